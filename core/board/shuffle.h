#pragma once

#include "core/board/arrangement.h"
#include "core/board/random.h"

namespace lowbit {

Arrangement randomArrangement(Random& random);

/// The same puzzle with its digits, lines, bands and axes permuted.
inline Grid shuffled(const Grid& grid, Random& random) {
    return randomArrangement(random)(grid);
}

} // namespace lowbit
