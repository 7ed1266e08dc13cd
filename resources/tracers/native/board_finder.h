#pragma once

#include "containers.h"

#include <array>

namespace lowbit::tracer {

/// The digit in each of the 81 cells, with 0 for a blank.
using Digits = std::array<std::uint8_t, 81>;

/// Says where the program keeps the cells of one board.
struct BoardLayout {
    std::array<Address, 9> rows{}; ///< The address of the first digit in each stored row.
    std::size_t stride = 0;        ///< The distance from one digit to the next in a stored row.
    std::size_t size = 0;          ///< The number of bytes in a digit.
    std::uint64_t one = 1;         ///< The number that stands for the digit 1.
    bool isTransposed = false;     ///< Each stored row holds a column of the puzzle.

    /// Turns the position of a digit in the stored rows into its cell, or the other way round.
    std::size_t flipped(std::size_t index) const {
        return isTransposed ? index % 9 * 9 + index / 9 : index;
    }
    Address addressOf(std::size_t cell) const {
        return rows[flipped(cell) / 9] + flipped(cell) % 9 * stride;
    }
    Range rowRange(std::size_t row) const { return {rows[row], rows[row] + 8 * stride + size}; }
    std::uint8_t digitAt(std::size_t cell) const {
        const std::uint64_t fromOne = load(addressOf(cell), size) - one;
        return fromOne < 9 ? static_cast<std::uint8_t>(fromOne + 1) : 0;
    }
};

/// Searches the program's values for boards, which are grids that hold all the clues.
class BoardFinder {
public:
    explicit BoardFinder(std::string_view clues);

    const Digits& clues() const { return clues_; }
    /// Returns the last cell that has a clue.
    std::size_t lastClue() const { return clueCells_.empty() ? 0 : clueCells_.back(); }
    bool holdsClues(const BoardLayout& layout) const;

    /// Starts to search for the board that holds the address `target`. With 0, it starts to search
    /// for all boards.
    void start(Address target);
    /// Searches the value, and the values that it holds or points to.
    void search(Value value) { search(value, 0); }
    const std::vector<BoardLayout>& found() const { return found_; }
    /// Returns whether the target is inside a grid, even if that grid does not hold the clues.
    bool isTargetInGrid() const { return isTargetInGrid_; }

private:
    void search(Value value, int depth);
    void searchElements(const Sequence& sequence, int depth);
    void testFlat(const Sequence& cells, bool isCounted);
    void testNested(const Sequence& rows, bool isCounted);
    bool testCells(BoardLayout layout, const Type& cell);
    bool testDigits(BoardLayout layout);

    Digits clues_{};
    std::vector<std::size_t> clueCells_;
    std::vector<BoardLayout> found_;
    Address target_ = 0;
    bool isTargetInGrid_ = false;
    bool isDone_ = false; ///< The grid that holds the target has been tested.
    int visitsLeft_ = 0;
};

} // namespace lowbit::tracer
