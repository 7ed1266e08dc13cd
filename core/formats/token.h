#pragma once

#include "core/formats/record.h"

namespace lowbit {

/// A piece of a line that stands where a cell is expected, such as "5", "." or "147".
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
    /// The character that stands for a blank, such as ".". It is null for an empty field, as in
    /// "1,,2".
    QChar blank{};
    QString text{};  ///< The token's text. It is empty for a blank, a lone digit or an entry.
    TextSpan span{}; ///< Where the token stood in the text that was split.

    bool isCell() const { return kind != Kind::Label && kind != Kind::Word; }
    bool isEmptyField() const { return kind == Kind::Blank && blank.isNull(); }
};

using Tokens = QList<Token>;

constexpr bool isDigit1To9(QChar character) {
    return character >= u'1' && character <= u'9';
}

constexpr bool isBlank(QChar character) {
    const char16_t code = character.unicode();
    return code == u'.' || code == u'0' || code == u'_' || code == u'-' || code == u'*' ||
           code == u'?' || code == u'x' || code == u'X';
}

Token tokenOf(QChar character);
/// Reads a word or a field, quoted or not.
Token tokenOf(QStringView word);
/// Returns the field without the spaces and quotes around it. For a field of only spaces, returns
/// the place where saving will write a digit.
QStringView contentOfField(QStringView field);
/// Reads a field that is a view into `line`. The token's `span` is the position of the field's
/// content in `line`, without the spaces and quotes around it.
Token tokenIn(QStringView line, QStringView field);
/// `part` is a view into `line`, and the tokens' spans are positions in `part`. Returns the tokens
/// with their spans changed to positions in `line`.
Tokens placedIn(QStringView line, QStringView part, Tokens tokens);

/// Replaces typographic, full-width and box-drawing characters with similar ASCII characters, and
/// removes invisible ones.
QString plainSpelling(QStringView line);

} // namespace lowbit
