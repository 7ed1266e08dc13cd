#pragma once

#include "core/formats/record.h"

#include <QByteArray>

namespace lowbit {

struct LayoutName {
    Layout layout;
    const char* name;   ///< As `--format` takes it.
    const char* suffix; ///< For a new file.
};

inline constexpr std::array writableLayouts{
    LayoutName{Layout::Line, "line", "txt"},        LayoutName{Layout::Grid, "grid", "txt"},
    LayoutName{Layout::Matrix, "matrix", "txt"},    LayoutName{Layout::Csv, "csv", "csv"},
    LayoutName{Layout::Markdown, "markdown", "md"}, LayoutName{Layout::Array, "array", "json"},
    LayoutName{Layout::Marks, "marks", "txt"},      LayoutName{Layout::Sdk, "sdk", "sdk"},
    LayoutName{Layout::Sdx, "sdx", "sdx"},          LayoutName{Layout::Hodoku, "hodoku", "txt"},
};

/// The puzzle as UTF-8 text that ends in a newline. Only an .sdk record has room for the rules of a
/// Sukaku, so in any other layout a Sukaku is written as a line of 729 places.
QByteArray write(const Puzzle& puzzle, Layout layout);

/// The same for bare digits, added to a text. A line takes no allocation.
void append(QByteArray& text, const Grid& grid, Layout layout);

// The pieces of those layouts, for changing a text without writing all of it again.

/// Each cell's digit, or none.
PerCell<DigitSet> digitSetsOf(const Grid& grid);
/// What a pencil-mark grid shows in each cell.
PerCell<DigitSet> pencilCells(const Position& position);
/// What an .sdx grid shows in each cell. It has no way to show a lone mark.
PerCell<DigitSet> sdxCells(const Position& position);
/// An .sdk record's `#D` line, without its line end.
QByteArray titleField(const QString& title);
/// An .sdk record's `seconds=` line, without its line end.
QByteArray secondsField(std::chrono::seconds played);
/// The line that names the .sdk section for a part.
QByteArray sectionHeader(Part::Kind kind);
/// That line and the nine rows of a grid.
QByteArray section(Part::Kind kind, const PerCell<DigitSet>& cells);

/// What stands between two puzzles of one file.
inline QByteArrayView separatorFor(Layout layout) {
    return layout == Layout::Line || layout == Layout::Hodoku ? "" : "\n";
}

/// What would be missing after a puzzle was written and read again.
struct Losses {
    bool entries = false;
    bool marks = false;
    bool title = false;
    bool clueStatus = false;     ///< Clues could not be told from other single digits.
    bool unmodelledText = false; ///< Text of the source that no Puzzle holds, such as `[Colours]`.

    bool notes = false; ///< Corner marks, colours, links or bookmarks.

    bool any() const { return *this != Losses{}; }
    Losses& operator|=(Losses other);
    friend bool operator==(Losses, Losses) = default;
};

Losses lossesOf(const Puzzle& puzzle, Layout layout);

} // namespace lowbit
