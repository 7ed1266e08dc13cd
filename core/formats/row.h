#pragma once

#include "core/formats/record.h"
#include "core/formats/token.h"

namespace lowbit {

/// The pieces (see token.h) into which one line was split. There may be more or fewer than nine.
/// Some may be row labels, or empty spreadsheet fields beside the grid.
struct Row {
    Tokens tokens{};
    LineNumber line = 0;
    Layout layout = Layout::Grid; ///< The layout that the punctuation suggests.
    bool framed = false;          ///< The line starts with a bar ("|").
    bool isSpaced = false;        ///< The cells have separators between them.
    bool isBarred = false;        ///< The line contains a "|".

    bool isAllBlank() const;
};

inline constexpr qsizetype longestRow = 100'000; ///< In characters.

/// Reads a line as a row of cells. The cells may have nothing between them, or be separated by
/// spaces, bars ("|") or a delimiter such as a comma. Returns nothing for ordinary text and for
/// borders.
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

/// Splits the text at spaces and punctuation. If the cells are separated, as in
/// "5 3 . . 7 . . . .", each word becomes a token. If they are not, as in "53. .7. ...", each
/// character becomes a token.
Tokens looseTokens(QStringView text);

/// Whether the tokens are cells, apart from a few typing errors, and not the words of a sentence.
bool mostlyCells(const Tokens& tokens);

} // namespace lowbit
