#pragma once

#include "core/vision/pyramid.h"

namespace lowbit {

/// Finds places where digit-sized shapes stand in 9 rows and 9 columns, without looking at any
/// lines. Some apps draw few lines or none, and a terminal draws them with dashes. The rows must be
/// level, as in a screenshot. The likeliest lattices come first.
std::vector<Lattice> latticesOfDigitsIn(const Pyramid& colour);

} // namespace lowbit
