#include "core/formats/token.h"

#include <QRegularExpression>

#include <algorithm>

namespace lowbit {
namespace {

bool isQuoted(QStringView word) {
    return word.size() >= 2 && word.front() == word.back() &&
           QStringView(u"\"'`*").contains(word.front());
}

std::optional<DigitSet> candidatesIn(QStringView word) {
    DigitSet digits;
    for (const QChar character : word) {
        if (!isDigit1To9(character) || digits.contains(Digit(character.digitValue())))
            return std::nullopt;
        digits.insert(Digit(character.digitValue()));
    }
    return digits;
}

QChar plainCharacter(QChar character) {
    if (QStringView(u"│┃║┆┇┊┋╎╏¦").contains(character))
        return u'|';
    if (character >= u'─' && character <= u'╿')
        return u'+';
    if (QStringView(u"·•∙⋅。・□☐○〇").contains(character))
        return u'.';
    if (QStringView(u"‘’“”„").contains(character))
        return u'"';
    if (character.category() == QChar::Punctuation_Dash || character == u'−')
        return u'-';
    if (character.isDigit())
        return QChar(u'0' + character.digitValue());
    return character;
}

} // namespace

Token tokenOf(QChar character) {
    if (isDigit1To9(character))
        return {Token::Kind::Digits, {Digit(character.digitValue())}};
    if (isBlank(character))
        return {.blank = character};
    return {.kind = Token::Kind::Word, .text = character};
}

Token tokenOf(QStringView word) {
    word = word.trimmed();
    while (isQuoted(word))
        word = word.sliced(1, word.size() - 2).trimmed();
    if (word.isEmpty())
        return {};
    if (word.size() == 1 && (isDigit1To9(word[0]) || isBlank(word[0])))
        return tokenOf(word[0]);
    if (const auto candidates = candidatesIn(word))
        return {.kind = Token::Kind::Digits, .digits = *candidates, .text = word.toString()};
    if (word.size() == 2 && QStringView(u"uU+").contains(word[0]) && isDigit1To9(word[1]))
        return {Token::Kind::Entry, {Digit(word[1].digitValue())}};

    constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;
    static const QRegularExpression nothing("^(-1|none|null|nil|nan|na|n/a|&nbsp;)$", anyCase);
    static const QRegularExpression decimal(R"(^\d[.,]0*$)");
    static const QRegularExpression label(R"(^([a-j]|r(ow)? ?\d)$)", anyCase);
    const QString text = word.toString();
    if (text.contains(nothing))
        return tokenOf(u'0');
    if (text.contains(decimal))
        return tokenOf(word[0]);
    return {.kind = text.contains(label) ? Token::Kind::Label : Token::Kind::Word, .text = text};
}

QStringView contentOfField(QStringView field) {
    QStringView content = field.trimmed();
    // If the field has only spaces, a new digit will replace the middle space. If the field has
    // just one space, the digit will go after that space.
    if (content.isEmpty())
        content = field.size() > 1 ? field.sliced(field.size() / 2, 1) : field.sliced(field.size());
    while (isQuoted(content))
        content = content.sliced(1, content.size() - 2);
    return content;
}

Token tokenIn(QStringView line, QStringView field) {
    const QStringView content = contentOfField(field);
    Token token = tokenOf(content);
    token.span = TextSpan::of(content, line);
    return token;
}

Tokens placedIn(QStringView line, QStringView part, Tokens tokens) {
    for (Token& token : tokens)
        token.span.start += TextSpan::of(part, line).start;
    return tokens;
}

QString plainSpelling(QStringView line) {
    QString text = line.toString();
    if (std::ranges::all_of(line, [](QChar character) { return character.unicode() < 0x80; }))
        return text;
    text.removeIf([](QChar character) { return character.category() == QChar::Other_Format; });
    // Unicode normalization turns characters such as the full-width "５" into ASCII. It would also
    // turn "²" into "2", so that a footnote's number became a clue. Therefore normalize one
    // character at a time, and skip such characters.
    QString plain;
    for (const QChar character : std::as_const(text)) {
        const bool keep = character.category() == QChar::Number_Other || character.isSurrogate();
        plain += keep ? character : QString(character).normalized(QString::NormalizationForm_KC);
    }
    std::ranges::transform(plain, plain.begin(), plainCharacter);
    return plain;
}

} // namespace lowbit
