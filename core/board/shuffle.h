#pragma once

#include "core/board/arrangement.h"
#include "core/board/random.h"

namespace lowbit {

Arrangement randomArrangement(Random& random);

/// Returns the same puzzle under a random Arrangement, so that it looks different.
inline Grid shuffled(const Grid& grid, Random& random) {
    return randomArrangement(random)(grid);
}

} // namespace lowbit
