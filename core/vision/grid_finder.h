#pragma once

#include "core/scan/ruling.h"
#include "core/vision/pyramid.h"

namespace lowbit {

/// The grids that show in copies of the picture with these longer sides, the most prominent first.
std::vector<Placings> findGridsIn(const Pyramid& grey, std::initializer_list<int> sides);

/// The same for grids with any number of rows and columns.
std::vector<Ruling> findRulingsIn(const Pyramid& grey, std::initializer_list<int> sides);

} // namespace lowbit
