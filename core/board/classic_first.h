#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace lowbit {

/// Numbers the places of a table with 16 columns, so that the places of the classic board come
/// first. Those places are the first 9 columns of the first `classicRows` rows. For cells:
///
///      0  1 ..  8 |  81 ..  87
///      9 10 .. 17 |  88 ..  94
///      :        : |   :      :
///     72 73 .. 80 | 137 .. 143
///     ------------+
///    144 ..               159
///      :                    :
///
/// The same Cell and Unit then serve every board, and code for the classic board still needs only
/// tables of 81 cells and 27 units.
template <int rows, int classicRows>
struct ClassicFirst {
    static constexpr int columns = 16;
    static constexpr std::size_t count = std::size_t{rows} * columns;

    /// Returns `row * 16 + column` for the place that has this number.
    static constexpr std::uint8_t placeOf(std::size_t number) { return tables.places[number]; }
    static constexpr std::uint8_t numberOf(int row, int column) {
        return isClassic(row, column) ? static_cast<std::uint8_t>(row * 9 + column)
                                      : numberOf(static_cast<std::size_t>(row) * columns +
                                                 static_cast<std::size_t>(column));
    }
    static constexpr std::uint8_t numberOf(std::size_t place) { return tables.numbers[place]; }

private:
    static constexpr bool isClassic(int row, int column) { return row < classicRows && column < 9; }

    struct Tables {
        std::array<std::uint8_t, count> places{};
        std::array<std::uint8_t, count> numbers{};
    };
    static constexpr Tables tables = [] {
        Tables made;
        std::size_t next = 0;
        for (const bool classic : {true, false}) {
            for (std::size_t place = 0; place < count; ++place) {
                if (isClassic(static_cast<int>(place) / columns,
                              static_cast<int>(place) % columns) != classic)
                    continue;
                made.places[next] = static_cast<std::uint8_t>(place);
                made.numbers[place] = static_cast<std::uint8_t>(next++);
            }
        }
        return made;
    }();
};

} // namespace lowbit
