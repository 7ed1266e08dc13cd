#pragma once

#include "core/scan/ruling.h"
#include "core/vision/pyramid.h"

namespace lowbit {

/// Returns the 9 by 9 grids in the picture, most prominent first. It searches one scaled copy for
/// each number in `sides`, which is the length of the copy's longer side in pixels.
std::vector<PossibleLattices> findGridsIn(const Pyramid& grey, std::initializer_list<int> sides);

/// Like findGridsIn(), for grids with any number of rows and columns.
std::vector<Ruling> findRulingsIn(const Pyramid& grey, std::initializer_list<int> sides);

} // namespace lowbit
