#pragma once

#include "core/scan/reading.h"

#include <algorithm>

namespace lowbit {

inline float lightnessOf(const Rgb& colour) {
    return (colour[0] + colour[1] + colour[2]) / 3;
}

/// Returns the colour without its lightness, so that every grey gives 0, 0, 0.
inline Rgb tintOf(const Rgb& colour) {
    const float lightness = lightnessOf(colour);
    return {colour[0] - lightness, colour[1] - lightness, colour[2] - lightness};
}

/// Returns 0 for a grey, and less the more colourful the colour is.
inline float plainnessOf(const Rgb& colour) {
    return -distance(tintOf(colour), {});
}

/// Returns true for red and pink, but not for orange or purple.
inline bool isRed(const Rgb& colour) {
    constexpr float leastRedness = 22;
    const auto [red, green, blue] = colour;
    return red - green > std::max({leastRedness, 1.5F * (green - blue), blue - red});
}

inline bool isGreen(const Rgb& colour) {
    const auto [red, green, blue] = colour;
    return green - std::max(red, blue) > 40;
}

} // namespace lowbit
