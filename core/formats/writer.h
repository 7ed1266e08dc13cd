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
};

/// The puzzle as UTF-8 text that ends in a newline.
QByteArray write(const Puzzle& puzzle, Layout layout);

/// The same for bare digits, added to a text. A line takes no allocation.
void append(QByteArray& text, const Grid& grid, Layout layout);

/// What stands between two puzzles of one file.
inline QByteArrayView separatorFor(Layout layout) {
    return layout == Layout::Line ? "" : "\n";
}

/// What would be missing after a puzzle was written and read again.
struct Losses {
    bool entries = false;
    bool marks = false;
    bool title = false;
    bool clueStatus = false; ///< Clues could not be told from other single digits.

    bool any() const { return entries || marks || title || clueStatus; }
    Losses& operator|=(Losses other);
    friend bool operator==(Losses, Losses) = default;
};

Losses lossesOf(const Puzzle& puzzle, Layout layout);

} // namespace lowbit
