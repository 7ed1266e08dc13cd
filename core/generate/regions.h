#pragma once

#include "core/board/random.h"

namespace lowbit {

/// Returns a jigsaw with random regions, for one of the sizes of Board::sizesFor(Rules::Jigsaw).
/// The regions are connected and compact. None is a row or a column, and most are not boxes. The
/// jigsaw may have no solution.
Board randomJigsaw(int size, Random& random);

} // namespace lowbit
