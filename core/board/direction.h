#pragma once

#include <cstdint>

namespace lowbit {

enum class Direction : std::int8_t { Backward = -1, Forward = 1 };

} // namespace lowbit
