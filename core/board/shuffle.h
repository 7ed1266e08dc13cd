#pragma once

#include "core/board/arrangement.h"
#include "core/board/random.h"

namespace lowbit {

Arrangement randomArrangement(Random& random);

/// Returns the puzzle with its rows, columns and digits rearranged at random. It looks different,
/// but it is solved by the same deductions.
inline Grid shuffled(const Grid& grid, Random& random) {
    return randomArrangement(random)(grid);
}

} // namespace lowbit
