#pragma once

#include "core/board/candidate.h"
#include "core/board/grid.h"

namespace lowbit {

/// A way to transpose the board (swap its rows with its columns), reorder its rows and columns, and
/// relabel its digits. Every unit becomes a unit again, so a puzzle keeps its deductions and its
/// number of solutions.
///
/// An arrangement is called like a function: `arrangement(cell)` is where the cell goes.
struct Arrangement {
    /// A permutation of 0 to 8, in which `order[i]` is what `i` becomes.
    using Order = std::array<std::uint8_t, 9>;
    static constexpr Order unchanged{0, 1, 2, 3, 4, 5, 6, 7, 8};
    static constexpr Order reversed{8, 7, 6, 5, 4, 3, 2, 1, 0};

    bool transposes = false; ///< Whether rows and columns swap before they are reordered.
    Order rows = unchanged;  ///< Row `i` becomes row `rows[i]`.
    Order columns = unchanged;
    Order digits = unchanged; ///< The digit with index `i` gets the index `digits[i]`.

    static Arrangement quarterTurn() { return {.transposes = true, .columns = reversed}; }
    static Arrangement leftToRight() { return {.columns = reversed}; }
    static Arrangement topToBottom() { return {.rows = reversed}; }

    Cell operator()(Cell cell) const {
        const std::size_t row = cell.index() / 9;
        const std::size_t column = cell.index() % 9;
        return transposes ? Cell(rows[column], columns[row]) : Cell(rows[row], columns[column]);
    }
    Digit operator()(Digit digit) const { return Digit(digits[digit.index()] + 1); }
    Candidate operator()(Candidate candidate) const {
        return {(*this)(candidate.cell), (*this)(candidate.digit)};
    }
    Unit operator()(Unit unit) const;
    CellSet operator()(CellSet cells) const;
    DigitSet operator()(DigitSet set) const;
    Grid operator()(const Grid& grid) const;

    Arrangement inverse() const;
};

/// Returns the inverse permutation: if `order[i]` is `j`, then `inverted(order)[j]` is `i`.
Arrangement::Order inverted(const Arrangement::Order& order);

} // namespace lowbit
