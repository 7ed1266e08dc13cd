#pragma once

#include "core/formats/record.h"
#include "core/formats/token.h"

namespace lowbit {

/// The cells that one line of text holds, however many, perhaps with a label or padding.
struct Row {
    Tokens tokens{};
    LineNumber line = 0;
    Layout layout = Layout::Grid; ///< What its punctuation suggests.
    bool framed = false;          ///< It starts with a bar.
    bool isSpaced = false;        ///< Its cells stand apart.
    bool isBarred = false;        ///< It has a bar somewhere.

    bool isAllBlank() const;
};

inline constexpr qsizetype longestRow = 100'000; ///< In characters.

/// Reads a line as bare, spaced, barred or delimited cells. Prose and borders give nothing.
///
/// It leans towards finding a row: a false row is reported, while a missed one could go unseen.
std::optional<Row> rowIn(QStringView line, LineNumber number);

/// A row's line up to the comment or the note in words that ends it, if it has one.
QStringView withoutComment(QStringView line);

/// Whether the character is a space, or punctuation that can stand between cells.
bool separatesWords(QChar character);

/// Splits at spaces and punctuation, and reads each word as a cell, or each character where the
/// cells are not spaced.
Tokens looseTokens(QStringView text);

/// Whether the tokens are cells, give or take a slip, and not words.
bool mostlyCells(const Tokens& tokens);

} // namespace lowbit
