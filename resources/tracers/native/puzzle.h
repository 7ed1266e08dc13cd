#pragma once

#include <cstddef>

/// The shape of the puzzle that the program solves. It is set once, before the tracer is made.
namespace lowbit::tracer::puzzle {

inline constexpr std::size_t largestSize = 16;
inline constexpr std::size_t mostCells = largestSize * largestSize;

/// The number of rows, columns and digits. It is 9 or 16.
inline std::size_t size = 9;

inline std::size_t cellCount() {
    return size * size;
}

/// Returns the character for the digit 1. The characters of the other digits follow it.
inline unsigned char firstSymbol() {
    return size > 9 ? 'A' : '1';
}

} // namespace lowbit::tracer::puzzle
