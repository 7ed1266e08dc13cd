#pragma once

#include "core/board/arrangement.h"

namespace lowbit::classic {

/// Returns the arrangement that makes the grid's 81 characters come first in dictionary order,
/// where a blank sorts before 1.
Arrangement canonicalArrangementOf(const Grid& grid);

/// Returns the grid's "canonical form": the grid after canonicalArrangementOf() has been applied to
/// it. Two grids have the same canonical form if and only if some Arrangement turns one grid into
/// the other.
inline Grid canonicalFormOf(const Grid& grid) {
    return canonicalArrangementOf(grid)(grid);
}

} // namespace lowbit::classic
