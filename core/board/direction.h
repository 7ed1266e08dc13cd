#pragma once

#include <cstdint>

namespace lowbit {

/// Which way to move through a sequence. The value can be added to an index.
enum class Direction : std::int8_t { Backward = -1, Forward = 1 };

} // namespace lowbit
