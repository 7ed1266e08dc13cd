#pragma once

#include "core/board/digit.h"
#include "core/board/unit.h"

#include <cassert>
#include <optional>
#include <string>
#include <string_view>

namespace lowbit {

/// 81 cells, each blank or holding a digit. The digits may clash.
class Grid {
public:
    /// One byte a cell in reading order: its digit, or 0 for a blank.
    using Bytes = std::array<std::uint8_t, cellCount>;

    constexpr Grid() = default;
    constexpr explicit Grid(const Bytes& bytes) : bytes_(bytes) {}
    /// Reads exactly 81 characters, with '.' or '0' for a blank.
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
    /// A copy that differs in one cell.
    Grid with(Cell cell, std::optional<Digit> digit) const;

    CellSet filled() const;
    CellSet blanks() const { return CellSet::all() - filled(); }
    CellSet cellsWith(Digit digit) const;
    /// The digits that the unit does not hold yet.
    DigitSet freeIn(Unit unit) const;
    /// The digits that no peer holds; none for a filled cell.
    DigitSet candidates(Cell cell) const;
    /// The cells whose digit stands in one of their peers too.
    CellSet clashes() const;
    /// Whether every digit of the other grid stands in this one.
    bool extends(const Grid& other) const;

    constexpr const Bytes& bytes() const { return bytes_; }
    /// 81 characters, with '.' for a blank.
    std::array<char, cellCount> characters() const;
    std::string toLine() const { return {characters().data(), cellCount}; }

    friend constexpr bool operator==(const Grid&, const Grid&) = default;

private:
    Bytes bytes_{};
};

} // namespace lowbit
