#pragma once

#include "core/board/digit.h"

#include <QList>
#include <QString>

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
    QChar blank{};  ///< How a blank was spelled; null for an empty field.
    QString text{}; ///< The spelling of anything but a lone digit or blank.

    bool isCell() const { return kind != Kind::Label && kind != Kind::Word; }
    bool isEmptyField() const { return kind == Kind::Blank && blank.isNull(); }
};

using Tokens = QList<Token>;

constexpr bool isClue(QChar character) {
    return character >= u'1' && character <= u'9';
}

constexpr bool isBlank(QChar character) {
    return std::u16string_view(u".0_-*?xX").find(character.unicode()) != std::u16string_view::npos;
}

Token tokenOf(QChar character);
/// Reads a word or a field, quoted or not.
Token tokenOf(QStringView word);

/// Respells typographic and full-width characters, and box drawings, as their ASCII likes.
QString plainSpelling(QStringView line);

} // namespace lowbit
