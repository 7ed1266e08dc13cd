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
    /// A permutation, in which `order[i]` is what `i` becomes.
    using Order = std::array<std::uint8_t, largestSize>;
    static constexpr Order unchanged{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};

    bool transposes = false; ///< Whether rows and columns swap before they are reordered.
    Order rows = unchanged;  ///< Row `i` becomes row `rows[i]`.
    Order columns = unchanged;
    Order digits = unchanged; ///< The digit with index `i` gets the index `digits[i]`.

    /// Returns the order that reverses the first `size` items.
    static Order reversed(int size);
    static Arrangement quarterTurn(int size) {
        return {.transposes = true, .columns = reversed(size)};
    }
    static Arrangement leftToRight(int size) { return {.columns = reversed(size)}; }
    static Arrangement topToBottom(int size) { return {.rows = reversed(size)}; }

    Cell operator()(Cell cell) const {
        const auto row = static_cast<std::size_t>(cell.row());
        const auto column = static_cast<std::size_t>(cell.column());
        return transposes ? Cell(rows[column], columns[row]) : Cell(rows[row], columns[column]);
    }
    Digit operator()(Digit digit) const { return Digit(digits[digit.index()] + 1); }
    Candidate operator()(Candidate candidate) const {
        return {(*this)(candidate.cell), (*this)(candidate.digit)};
    }
    /// The unit must be a unit of the classic board.
    Unit operator()(Unit unit) const;
    template <int side>
    CellMask<side> operator()(CellMask<side> cells) const {
        CellMask<side> moved;
        for (const Cell cell : cells)
            moved.insert((*this)(cell));
        return moved;
    }
    DigitSet operator()(DigitSet set) const;
    classic::Grid operator()(const classic::Grid& grid) const;
    /// The regions of a jigsaw move too. On other boards, the arrangement must suit() the board.
    Grid operator()(const Grid& grid) const;

    /// Returns whether every unit of the board becomes a unit again. For example, a quarter turn
    /// does not suit a board whose boxes are wider than high.
    bool suits(const Board& board) const;
    Arrangement inverse() const;
};

/// Returns the inverse permutation: if `order[i]` is `j`, then `inverted(order)[j]` is `i`.
Arrangement::Order inverted(const Arrangement::Order& order);

} // namespace lowbit
