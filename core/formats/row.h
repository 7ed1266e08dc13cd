#pragma once

#include "core/formats/record.h"
#include "core/formats/token.h"

namespace lowbit {

/// The tokens of one line. There may be more or fewer than nine, and some may be labels or padding.
struct Row {
    Tokens tokens{};
    LineNumber line = 0;
    Layout layout = Layout::Grid; ///< The layout that the punctuation suggests.
    bool framed = false;          ///< The line starts with a bar ("|").
    bool isSpaced = false;        ///< The cells have separators between them.
    bool isBarred = false;        ///< The line has a bar somewhere.

    bool isAllBlank() const;
};

inline constexpr qsizetype longestRow = 100'000; ///< In characters.

/// Reads a line as a row of cells. The cells may touch, or be separated by spaces, bars ("|") or a
/// delimiter such as a comma. Returns nothing for prose and for borders.
///
/// If in doubt, it returns a row. A line that is wrongly taken for a row causes an error message,
/// but a missed row could go unnoticed.
std::optional<Row> rowIn(QStringView line, LineNumber number);
/// Splits a line as rowIn() does, but removes no comment and does not check the result.
Row splitRow(QStringView line);

/// Returns the line without a comment ("# ..." or "// ...") or a note ("<- hard row") at its end.
QStringView withoutComment(QStringView line);

/// Whether the character is a space, or punctuation that can stand between cells.
bool separatesWords(QChar character);
QList<QStringView> wordsIn(QStringView text, bool (*isSeparator)(QChar) = separatesWords);

/// Splits at each delimiter that is not between a pair of `quotes`. The fields keep their quotes.
QList<QStringView> splitOutsideQuotes(QStringView text, QChar delimiter, QStringView quotes);

/// Splits at spaces and punctuation, and reads each word as a cell, or each character where the
/// cells are not spaced.
Tokens looseTokens(QStringView text);

/// Whether the tokens are cells, apart from a few typing errors, and not the words of a sentence.
bool mostlyCells(const Tokens& tokens);

} // namespace lowbit
