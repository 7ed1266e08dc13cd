#pragma once

#include "core/board/digit.h"
#include "core/board/unit.h"

#include <cassert>
#include <optional>
#include <string>
#include <string_view>

namespace lowbit {

/// 81 cells, each of which is blank or holds a digit. The grid does not enforce the rules, so two
/// peers may hold the same digit. That is called a clash.
class Grid {
public:
    /// One byte for each cell, in reading order: the cell's digit, or 0 for a blank.
    using Bytes = std::array<std::uint8_t, cellCount>;

    constexpr Grid() = default;
    constexpr explicit Grid(const Bytes& bytes) : bytes_(bytes) {}
    /// Reads exactly 81 characters, with '.' or '0' for a blank. Returns nothing for other text.
    static std::optional<Grid> fromLine(std::string_view line);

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
        bytes_[cell.index()] = static_cast<std::uint8_t>(digit ? digit->value() : 0);
    }
    constexpr void clear(Cell cell) { set(cell, std::nullopt); }
    /// Returns a copy of the grid in which one cell is set, or cleared.
    Grid with(Cell cell, std::optional<Digit> digit) const;

    CellSet filled() const;
    CellSet blanks() const { return CellSet::all() - filled(); }
    CellSet cellsWith(Digit digit) const;
    /// Returns the digits that the unit does not hold yet.
    DigitSet freeIn(Unit unit) const;
    /// Returns the digits that no peer of the cell holds. A filled cell has no candidates.
    DigitSet candidates(Cell cell) const;
    /// Returns the cells that hold the same digit as one of their peers.
    CellSet clashes() const;
    /// Returns whether every filled cell of `other` holds the same digit in this grid.
    bool extends(const Grid& other) const;

    constexpr const Bytes& bytes() const { return bytes_; }
    /// Returns the cells in reading order, with '.' for a blank.
    std::array<char, cellCount> characters() const;
    std::string toLine() const { return {characters().data(), cellCount}; }

    friend constexpr bool operator==(const Grid&, const Grid&) = default;

private:
    Bytes bytes_{};
};

} // namespace lowbit
