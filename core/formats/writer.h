#pragma once

#include "core/formats/record.h"

#include <QByteArray>

namespace lowbit {

/// The names of a layout that Lowbit can write.
struct LayoutName {
    Layout layout;
    const char* name;   ///< The name for `--format`.
    const char* suffix; ///< The suffix for a new file.
};

inline constexpr std::array writableLayouts{
    LayoutName{Layout::Line, "line", "txt"},        LayoutName{Layout::Grid, "grid", "txt"},
    LayoutName{Layout::Matrix, "matrix", "txt"},    LayoutName{Layout::Csv, "csv", "csv"},
    LayoutName{Layout::Markdown, "markdown", "md"}, LayoutName{Layout::Array, "array", "json"},
    LayoutName{Layout::Marks, "marks", "txt"},      LayoutName{Layout::Sdk, "sdk", "sdk"},
    LayoutName{Layout::Sdx, "sdx", "sdx"},          LayoutName{Layout::Hodoku, "hodoku", "txt"},
};

/// Returns the puzzle as UTF-8 text that ends in a newline. In Layout::Sdk, a Sukaku gets a section
/// that lists the forbidden digits. In any other layout, a Sukaku is written as one line with nine
/// characters for each cell, such as "1..4....9" for a cell that allows 1, 4 and 9. A jigsaw's
/// regions follow its cells. Only Layout::Sdk can say that a board is diagonal or a windoku.
QByteArray write(const Puzzle& puzzle, Layout layout);

/// Returns the layout that write() really uses on this board. The layouts with candidates need 9 by
/// 9 cells and have no place for regions, so other boards get a layout with only the clues.
Layout layoutOn(const Board& board, Layout layout);

/// Returns Layout::Line, or Layout::Sdk if a line could not say which rules the board has.
inline Layout lineLayoutFor(const Board& board) {
    const bool hasExtraUnits = board.rules() == Rules::Diagonal || board.rules() == Rules::Windoku;
    return hasExtraUnits ? Layout::Sdk : Layout::Line;
}

/// Appends an answer to a text. It is written as write() would write it, but a jigsaw's regions are
/// repeated only in Layout::Sdk.
void append(QByteArray& text, const Grid& grid, Layout layout);
/// For Layout::Line this is much faster, because it makes no temporary string.
void append(QByteArray& text, const classic::Grid& grid, Layout layout);

/// Returns one line for each row, with no borders, and with spaces only between Symbols::Numbers.
QByteArray bareRows(const Grid& grid);

// The functions below each write one piece of a layout, so that a text can be changed without
// writing all of it again.

/// Returns the digits in rising order, such as "147". The digits past 9 are A to G.
QByteArray textOf(DigitSet digits);
/// Returns each cell's digit as a set, which is empty for a blank.
PerCell<DigitSet> digitSetsOf(const Grid& grid);
/// Returns what a pencil-mark grid shows in each cell.
PerCell<DigitSet> pencilCells(const Position& position);
/// Returns the digits that an .sdx file shows in each cell. If a cell has only one pencil mark,
/// that mark is left out, because it would be read back as a clue.
PerCell<DigitSet> sdxCells(const Position& position);
/// Returns the line that holds the title in an .sdk file, such as `#D Evening puzzle`, without its
/// line end.
QByteArray titleField(const QString& title);
/// Returns the line that holds the playing time in an .sdk file, such as `seconds=754`, without its
/// line end.
QByteArray secondsField(std::chrono::seconds played);
/// Returns the line that starts the .sdk section for this kind of data, such as `[State]`, with its
/// line end.
QByteArray sectionHeader(Part::Kind kind);
/// Returns a whole .sdk section: its name and the nine rows of a classic grid.
QByteArray section(Part::Kind kind, const PerCell<DigitSet>& cells);

/// Returns the text that goes between two puzzles of one file.
inline QByteArrayView separatorFor(Layout layout) {
    return layout == Layout::Line || layout == Layout::Hodoku ? "" : "\n";
}

/// What would be missing after a puzzle was written and read again.
struct Losses {
    bool entries = false;
    bool marks = false;
    bool title = false;
    /// Entries, or blanks with only one candidate, would be read back as clues.
    bool clueStatus = false;
    bool extraText = false; ///< Other text of the old file, such as a `[Colours]` section.

    bool notes = false; ///< Corner marks, colours, links or bookmarks.
    /// The puzzle would be read back with other rules, regions or symbols, or not at all.
    bool board = false;

    bool any() const { return *this != Losses{}; }
    Losses& operator|=(Losses other);
    friend bool operator==(Losses, Losses) = default;
};

Losses lossesOf(const Puzzle& puzzle, Layout layout);

} // namespace lowbit
