#pragma once

#include "core/board/board.h"
#include "core/board/classic.h"

namespace lowbit {

/// The cells of a board, each of which is blank or holds a digit. A grid does not enforce the
/// rules, so two peers may hold the same digit. That is called a clash.
///
/// This is the part that Grid and classic::Grid have in common. `Self` is one of these two.
template <typename Self, typename BoardType>
class BasicGrid {
public:
    using CellSet = typename BoardType::CellSet;

    constexpr const BoardType& board() const { return board_; }

    constexpr std::optional<Digit> operator[](Cell cell) const {
        const int value = bytes_[cell.index()];
        return value == 0 ? std::nullopt : std::optional(Digit(value));
    }
    /// Returns the digit in a cell that the caller knows to be filled.
    constexpr Digit digitAt(Cell cell) const {
        assert(bytes_[cell.index()] != 0);
        return Digit(bytes_[cell.index()]);
    }
    constexpr void set(Cell cell, std::optional<Digit> digit) {
        assert(board_.contains(cell) && (!digit || board_.digits().contains(*digit)));
        bytes_[cell.index()] = static_cast<std::uint8_t>(digit ? digit->value() : 0);
    }
    constexpr void clear(Cell cell) { set(cell, std::nullopt); }
    /// Returns a copy of the grid in which one cell is set, or cleared.
    Self with(Cell cell, std::optional<Digit> digit) const;

    /// Returns whether every cell is blank.
    bool isEmpty() const { return bytes_ == Bytes{}; }
    CellSet filled() const;
    CellSet blanks() const { return board_.cellSet() - filled(); }
    CellSet cellsWith(Digit digit) const;
    /// Returns the digits that the unit does not hold yet.
    DigitSet freeIn(Unit unit) const;
    /// Returns the digits that no peer of the cell holds. A filled cell has no candidates.
    DigitSet candidates(Cell cell) const;
    /// Returns the cells that hold the same digit as one of their peers.
    CellSet clashes() const;
    /// Returns whether every filled cell of `other` holds the same digit in this grid.
    bool extends(const Self& other) const;

    friend bool operator==(const BasicGrid&, const BasicGrid&) = default;

protected:
    /// One byte for each Cell::index(): the cell's digit, or 0 for a blank.
    using Bytes = std::array<std::uint8_t, BoardType::mostCells>;

    constexpr BasicGrid() = default;
    constexpr explicit BasicGrid(BoardType board) : board_(std::move(board)) {}
    constexpr Bytes& storage() { return bytes_; }
    constexpr const Bytes& storage() const { return bytes_; }

private:
    Bytes bytes_{};
    [[no_unique_address]] BoardType board_{};
};

class Grid;

namespace classic {

/// A grid on the classic board. It has only 81 bytes.
class Grid : public BasicGrid<Grid, Board> {
public:
    using BasicGrid::Bytes;

    constexpr Grid() = default;
    constexpr explicit Grid(const Bytes& bytes) { storage() = bytes; }
    /// Returns the same cells, or nothing if the grid is on another board.
    static std::optional<Grid> from(const lowbit::Grid& grid);
    /// Reads exactly 81 characters, with '.' or '0' for a blank. Returns nothing for other text.
    static std::optional<Grid> fromLine(std::string_view line);

    /// Returns the cells in reading order, with 0 for a blank.
    constexpr const Bytes& bytes() const { return storage(); }
    /// Returns the cells in reading order, with '.' for a blank.
    std::array<char, cellCount> characters() const;
    std::string toLine() const { return {characters().data(), cellCount}; }
};

} // namespace classic

/// A grid on any board.
class Grid : public BasicGrid<Grid, Board> {
public:
    /// The cells in reading order: each cell's digit, or 0 for a blank.
    using Values = std::vector<std::uint8_t>;

    /// Makes an empty grid on the classic board.
    Grid() = default;
    explicit Grid(Board board) : BasicGrid(std::move(board)) {}
    /// `values` must have one item for each cell.
    Grid(Board board, std::span<const std::uint8_t> values);
    /// This constructor is not explicit, because every classic grid is a grid.
    Grid(const classic::Grid& grid) { std::ranges::copy(grid.bytes(), storage().begin()); }
    /// Reads what toLine() writes. A blank may also be '0', unless that is one of the board's
    /// symbols. Returns nothing for other text.
    static std::optional<Grid> fromLine(std::string_view line, const Board& board = {});

    /// Returns the same digits on another board. Cells and digits that do not fit are left out.
    Grid on(const Board& other) const;
    Values values() const;
    /// Returns the board's symbols in reading order, with '.' for a blank. Only Symbols::Numbers
    /// get spaces between them.
    std::string toLine() const;

private:
    friend class classic::Grid;
};

} // namespace lowbit
