#pragma once

#include "core/board/random.h"

namespace lowbit {

/// The same puzzle with its digits, lines, bands and axes permuted.
Grid shuffled(const Grid& grid, Random& random);

} // namespace lowbit
