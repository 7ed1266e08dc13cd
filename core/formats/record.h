#pragma once

#include "core/board/position.h"

#include <QString>

#include <chrono>

namespace lowbit {

/// Everything that a file can say about one puzzle.
struct Puzzle {
    Position position{};
    QString title{};
    std::chrono::seconds played{};

    friend bool operator==(const Puzzle&, const Puzzle&) = default;
};

/// A way to set a puzzle out as text. All but Xml can be written.
enum class Layout : std::uint8_t { Line, Grid, Matrix, Csv, Markdown, Array, Marks, Sdk, Xml };

/// Counts from 1.
using LineNumber = std::int64_t;

inline constexpr qsizetype longestLine = 1'000'000; ///< In characters. XML is exempt.
inline constexpr int deepestNesting = 64;           ///< Of brackets or XML elements.

struct ReadError {
    enum class Cause : std::uint8_t {
        NoPuzzle,      ///< The whole input held none.
        CellsInLine,   ///< `count` cells where 81 belong.
        CellsInRow,    ///< `count` cells where 9 belong.
        RowsInGrid,    ///< `count` rows where 9 belong.
        NotACell,      ///< `text` stands where a cell belongs.
        LooseGrid,     ///< Empty rows or columns leave open where the grid starts.
        StrayState,    ///< Progress that does not fit the puzzle before it.
        UnknownCode,   ///< A long string in no known encoding.
        NotText,       ///< Binary data, or text in another encoding than the rest.
        RoundedNumber, ///< A spreadsheet took 81 digits for a number.
        NotClassic,    ///< A variant, named by `text`.
        BadXml,        ///< `text` is the parser's complaint.
        LineTooLong,   ///< Reading stopped here.
        NestedTooDeep, ///< Reading stopped here.
        TagTooLong,    ///< Reading stopped here.
    };
    Cause cause = Cause::NoPuzzle;
    LineNumber line = 1;
    qsizetype count = 0;
    QString text{};
};

/// The lines from `first` to `last`.
struct LineSpan {
    LineNumber first = 0;
    LineNumber last = 0;
};

/// One puzzle of an input, or the reason why the text in its place is unreadable.
struct Record {
    Puzzle puzzle{};
    Layout layout = Layout::Line;
    LineSpan lines{};
    LineNumber titleLine = 0; ///< Where the title stands, if it has a line of its own.
    std::optional<ReadError> error{};

    static Record unreadable(ReadError error, Layout layout = Layout::Line) {
        return {.layout = layout, .lines = {error.line, error.line}, .error = std::move(error)};
    }
};

} // namespace lowbit
