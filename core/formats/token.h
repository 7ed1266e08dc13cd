#pragma once

#include "core/formats/record.h"

namespace lowbit {

/// What stands in one cell's place in a text.
struct Token {
    enum class Kind : std::uint8_t {
        Blank,
        Digits, ///< One digit, or several candidates.
        Entry,  ///< A player's digit: "u5" or "+5".
        Label,  ///< A row's name: "A" or "r1".
        Word,   ///< Anything else.
    };
    Kind kind = Kind::Blank;
    DigitSet digits{};
    QChar blank{};   ///< The character of a blank. It is null for an empty field.
    QString text{};  ///< The text, unless it is a single digit or blank.
    TextSpan span{}; ///< Where the token stood in the text that was split.

    bool isCell() const { return kind != Kind::Label && kind != Kind::Word; }
    bool isEmptyField() const { return kind == Kind::Blank && blank.isNull(); }
};

using Tokens = QList<Token>;

constexpr bool isDigit1To9(QChar character) {
    return character >= u'1' && character <= u'9';
}

constexpr bool isBlank(QChar character) {
    return std::u16string_view(u".0_-*?xX").find(character.unicode()) != std::u16string_view::npos;
}

Token tokenOf(QChar character);
/// Reads a word or a field, quoted or not.
Token tokenOf(QStringView word);
/// Reads a field that is a view into `line`, and records its span without padding or quotes.
Token tokenIn(QStringView line, QStringView field);
/// Takes tokens whose spans count from the start of `part`, and makes them count from `line`.
Tokens placedIn(QStringView line, QStringView part, Tokens tokens);

/// Replaces typographic, full-width and box-drawing characters with similar ASCII characters, and
/// removes invisible ones.
QString plainSpelling(QStringView line);

} // namespace lowbit
