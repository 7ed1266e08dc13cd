#pragma once

#include "core/board/arrangement.h"

namespace lowbit {

/// The arrangement that makes the grid's 81 characters smallest, with a blank before 1. Two grids
/// are the same puzzle in disguise exactly if theirs make them equal.
Arrangement canonicalArrangementOf(const Grid& grid);

inline Grid canonicalFormOf(const Grid& grid) {
    return canonicalArrangementOf(grid)(grid);
}

} // namespace lowbit
