#pragma once

#include <cstdint>

namespace lowbit {

enum class Appearance : std::uint8_t { System, Light, Dark };

/// Dresses the whole application in a theme, at once.
void applyAppearance(Appearance appearance);

} // namespace lowbit
