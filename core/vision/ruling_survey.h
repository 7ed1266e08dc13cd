#pragma once

#include "core/scan/ruling.h"
#include "core/vision/pyramid.h"

namespace lowbit {

/// Counts the rows and columns of the real grid at the position `lattice` in the picture, and finds
/// the cells that cannot be seen.
Ruling surveyRuling(const Pyramid& grey, const Lattice& lattice);

} // namespace lowbit
