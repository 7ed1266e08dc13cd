#pragma once

#include "core/scan/ruling.h"
#include "core/vision/pyramid.h"

namespace lowbit {

/// Returns the 9 by 9 grids in the picture. Large grids with clear lines come first. For each
/// number in `sides`, the function searches a copy of the picture that is scaled down until its
/// longer side has at most that many pixels.
std::vector<PossibleLattices> findGridsIn(const Pyramid& grey, std::initializer_list<int> sides);

/// Like findGridsIn(), for grids with any number of rows and columns.
std::vector<Ruling> findRulingsIn(const Pyramid& grey, std::initializer_list<int> sides);

} // namespace lowbit
