#pragma once

// The first step in reading a grid whose size is not known yet: cut a line into cells, without
// deciding which digit each cell stands for. sized_grid.h takes the next step.

#include "core/formats/lines.h"

namespace lowbit {

/// The text of one cell, such as ".", "12" or "C". The board's symbols decide what it means: "C" is
/// the digit 3, 12 or 13, and "0" is a blank or the digit 1.
struct WrittenCell {
    enum class Kind : std::uint8_t { Blank, Number, Letter, Other };
    Kind kind = Kind::Blank;
    int value = 0;      ///< The number, or the letter's place in the alphabet, counting from 0.
    QStringView text{}; ///< A view into the line. It is valid until that line is dropped.
    LineNumber line = 0;
    TextSpan span{};

    static WrittenCell of(QStringView text);
    /// `text` must be a view into `line.plain()`.
    static WrittenCell in(const TextLine& line, QStringView text);

    bool isZero() const { return kind == Kind::Number && value == 0; }
    /// Whether no 9 by 9 puzzle has this symbol.
    bool isPastNine() const { return kind == Kind::Letter || (kind == Kind::Number && value > 9); }
    /// Whether some alphabet of a board of this size has this symbol.
    bool suitsSize(int size) const;
    /// Returns a set with the cell's digit, or an empty set for a blank. Returns nothing if the
    /// board has no such symbol.
    std::optional<DigitSet> digitsOn(const Board& board) const;
};

using WrittenCells = std::vector<WrittenCell>;

/// Returns one cell for each character of `text`, which must be a view into `line.plain()`.
WrittenCells charactersIn(const TextLine& line, QStringView text);

/// One way to cut a line into cells.
struct Split {
    static constexpr int unevenBoxes = -1;

    WrittenCells cells{};
    Layout layout = Layout::Grid;
    /// How many cells stand between two bars, as in "1 2 | 3 4", or in one group, as in "12 34".
    /// It is 0 if the line shows no boxes, and `unevenBoxes` if the boxes differ in width.
    int boxWidth = 0;
    bool endsInDelimiter = false; ///< The last delimiter has no cell after it.

    int size() const { return static_cast<int>(cells.size()); }
};

/// Returns the ways to cut the line into cells. For example, "12 .. .. 34" has four cells or eight.
std::vector<Split> splitsOf(const TextLine& line);

/// Returns the size of a board with this many cells, or 0 if the number is not a square.
int sizeWithCells(std::size_t count);

} // namespace lowbit
