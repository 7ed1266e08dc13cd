#pragma once

#include "containers.h"

#include <array>

namespace lowbit::tracer {

/// The digit in each cell, with 0 for a blank. Only the first puzzle::cellCount() items are used.
using Digits = std::array<std::uint8_t, puzzle::mostCells>;

/// Says where the program keeps the cells of one board.
///
/// The cells are stored in parts, in each of which the cells are evenly spaced. Usually each row is
/// a part. If the board holds pointers to its cells, each cell is a part.
struct BoardLayout {
    std::array<Address, puzzle::mostCells> parts; ///< The address of the first cell of each part.
    bool hasRows = true;
    std::size_t stride = 0;    ///< The size of a cell.
    std::size_t offset = 0;    ///< The distance from the start of a cell to its digit.
    std::size_t size = 0;      ///< The size of a digit.
    std::uint64_t one = 1;     ///< The number that stands for the digit 1.
    bool isTransposed = false; ///< The cells are stored column by column.

    std::size_t partCount() const { return hasRows ? puzzle::size : puzzle::cellCount(); }
    std::size_t partLength() const { return hasRows ? puzzle::size : 1; }
    /// Returns the memory from the first digit of the part to its last digit.
    Range partRange(std::size_t part) const {
        const Address start = parts[part] + offset;
        return {start, start + (partLength() - 1) * stride + size};
    }
    /// Turns the position at which a cell is stored into the cell's number, or the other way round.
    std::size_t flipped(std::size_t index) const {
        return isTransposed ? index % puzzle::size * puzzle::size + index / puzzle::size : index;
    }
    Address addressOf(std::size_t cell) const {
        const std::size_t index = flipped(cell);
        return offset + (hasRows ? parts[index / puzzle::size] + index % puzzle::size * stride
                                 : parts[index]);
    }
    std::uint8_t digitAt(std::size_t cell) const {
        const std::uint64_t fromOne = load(addressOf(cell), size) - one;
        return fromOne < puzzle::size ? static_cast<std::uint8_t>(fromOne + 1) : 0;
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
    void testMap(Value map);
    bool testCells(BoardLayout& layout, const Type& cell);
    bool testPointedCells(const BoardLayout& pointers, const Type& cell);
    bool testScatteredCells(BoardLayout& layout, const Type& cell);
    bool testDigits(BoardLayout& layout);

    Digits clues_{};
    std::vector<std::size_t> clueCells_;
    std::vector<BoardLayout> found_;
    Address target_ = 0;
    bool isTargetInGrid_ = false;
    bool isDone_ = false; ///< The grid that holds the target has been tested.
    int visitsLeft_ = 0;
};

} // namespace lowbit::tracer
