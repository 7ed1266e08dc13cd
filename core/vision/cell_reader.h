#pragma once

#include "core/scan/photo.h"
#include "core/vision/pyramid.h"

namespace lowbit {

/// Finds which way up the grid is, and runs the model on each of its cells.
/// resources/scan/train.py makes the model, and says what it gives.
Sighting readCells(const Pyramid& colour, const Lattice& lattice);

} // namespace lowbit
