#pragma once

#include "core/scan/ruling.h"
#include "core/vision/pyramid.h"

namespace lowbit {

/// Counts the rows and columns of the grid under the lattice, and finds the cells that cannot be
/// seen.
Ruling surveyRuling(const Pyramid& grey, const Lattice& lattice);

} // namespace lowbit
