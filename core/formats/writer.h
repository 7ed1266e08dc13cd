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

/// Returns the puzzle as UTF-8 text that ends in a newline. Only an .sdk record has a section for
/// the rules of a Sukaku. In any other layout, a Sukaku is written as one line with nine characters
/// for each cell.
QByteArray write(const Puzzle& puzzle, Layout layout);

/// Appends a grid to a text, as write() would write it. Layout::Line needs no temporary string.
void append(QByteArray& text, const Grid& grid, Layout layout);

// The functions below each write one piece of a layout, so that a text can be changed without
// writing all of it again.

/// Returns the digits in rising order, such as "147".
QByteArray textOf(DigitSet digits);
/// Returns each cell's digit as a set, which is empty for a blank.
PerCell<DigitSet> digitSetsOf(const Grid& grid);
/// Returns what a pencil-mark grid shows in each cell.
PerCell<DigitSet> pencilCells(const Position& position);
/// Returns what an .sdx grid shows in each cell. A single pencil mark is left out, because it would
/// be read back as a clue.
PerCell<DigitSet> sdxCells(const Position& position);
/// Returns an .sdk record's `#D` line, without its line end.
QByteArray titleField(const QString& title);
/// Returns an .sdk record's `seconds=` line, without its line end.
QByteArray secondsField(std::chrono::seconds played);
/// Returns the line that names a part's .sdk section, with its line end.
QByteArray sectionHeader(Part::Kind kind);
/// Returns a whole .sdk section: its name and the nine rows of its grid.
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
    bool clueStatus = false; ///< Clues could not be told apart from other cells with one digit.
    bool extraText = false;  ///< Text of the source that no Puzzle holds, such as `[Colours]`.

    bool notes = false; ///< Corner marks, colours, links or bookmarks.

    bool any() const { return *this != Losses{}; }
    Losses& operator|=(Losses other);
    friend bool operator==(Losses, Losses) = default;
};

Losses lossesOf(const Puzzle& puzzle, Layout layout);

} // namespace lowbit
