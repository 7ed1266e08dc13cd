#include "core/formats/row.h"

#include <QRegularExpression>

#include <algorithm>

namespace lowbit {
namespace {

constexpr qsizetype fewestCellsInARow = 4;

QList<QStringView> wordsIn(QStringView text) {
    QList<QStringView> words;
    qsizetype start = 0;
    for (qsizetype at = 0; at <= text.size(); ++at) {
        if (at < text.size() && !separatesWords(text[at]))
            continue;
        if (at > start)
            words.append(text.sliced(start, at - start));
        start = at + 1;
    }
    return words;
}

/// Cells between delimiters, where a blank may be an empty field.
Tokens fieldTokens(QStringView line, QChar delimiter) {
    Tokens tokens;
    for (const QStringView field : line.tokenize(delimiter))
        tokens.append(tokenOf(field));
    // Where the blanks are spelled out, an empty field can only be padding.
    const auto spelled = std::ranges::count_if(tokens, std::not_fn(&Token::isEmptyField));
    const bool spellsBlanks =
        std::ranges::any_of(tokens, [](const Token& token) { return !token.blank.isNull(); });
    if (spellsBlanks && (spelled == 9 || spelled == 81))
        tokens.removeIf(std::mem_fn(&Token::isEmptyField));
    return tokens;
}

/// A bar around every cell, as in Markdown and box drawings.
Tokens barredTokens(QStringView line) {
    QString text = line.trimmed().toString();
    if (text.count(u'|') >= 12)
        text.replace("||", "|");
    QStringView inside = text;
    if (text.count(u'|') > 8) {
        inside = inside.chopped(inside.endsWith(u'|') ? 1 : 0);
        inside = inside.sliced(inside.startsWith(u'|') ? 1 : 0);
    }
    return fieldTokens(inside, u'|');
}

/// Three framed boxes of one width, whose blanks are spaces: "| 5 3   |   7   |       |".
std::optional<Tokens> fixedWidthTokens(QStringView line) {
    const QList<QStringView> boxes = line.trimmed().split(u'|');
    if (boxes.size() != 5 || !boxes[0].isEmpty() || !boxes[4].isEmpty())
        return std::nullopt;
    const qsizetype width = boxes[1].size();
    const qsizetype stride = (width + 1) / 3;
    const qsizetype margin = (width - 2 * stride - 1) / 2;
    if (width < 3 || width % 2 == 0 || boxes[2].size() != width || boxes[3].size() != width)
        return std::nullopt;

    Tokens tokens;
    for (const QStringView box : boxes.sliced(1, 3)) {
        for (qsizetype at = 0; at < width; ++at) {
            const bool isSlot = at >= margin && at < width - margin && (at - margin) % stride == 0;
            if (box[at] != u' ' && !(isSlot && isClue(box[at])))
                return std::nullopt;
            if (isSlot)
                tokens.append(tokenOf(box.sliced(at, 1)));
        }
    }
    return tokens;
}

Row split(QStringView line) {
    for (const char16_t delimiter : {u'\t', u';', u','})
        if (line.count(delimiter) >= 8)
            return {.tokens = fieldTokens(line, delimiter), .layout = Layout::Csv};
    if (line.count(u'|') >= 8)
        if (Tokens tokens = barredTokens(line); mostlyCells(tokens))
            return {.tokens = std::move(tokens), .layout = Layout::Markdown};

    Row row{.framed = line.trimmed().startsWith(u'|')};
    static const QRegularExpression label(R"(^\s*(r(ow)? ?\d\b|[a-j](?=[\s|:])|\d[):](?= )))",
                                          QRegularExpression::CaseInsensitiveOption);
    const auto fixed = fixedWidthTokens(line);
    row.tokens = fixed ? *fixed : looseTokens(line.toString().remove(label));
    row.isSpaced = wordsIn(line).size() >= 9;
    if (!line.contains(u'|') && row.isSpaced)
        row.layout = Layout::Matrix;
    return row;
}

/// A count, a puzzle's number or a date, any of which may stand above a puzzle.
bool isNumericHeading(QStringView line) {
    static const QRegularExpression heading(
        R"(^[\s"]*([1-9]\d{0,6}\.?|\d{4}([-./])\d\d?\2\d\d?|\d\d?([-./])\d\d?\3(19|20)\d\d)[\s"]*$)");
    return line.toString().contains(heading);
}

/// The line without the note in words after its cells, if what is left is a whole row.
QStringView withoutNote(QStringView line) {
    static const QRegularExpression start(
        R"((?<=[\s,;|])(?:[(\[]|<-|(?:--?|=>|->) +(?=\p{L}{2})|(?!x+\b|none|null|nil\b|nan?\b|row ?\d)\p{L}{2}))",
        QRegularExpression::CaseInsensitiveOption);
    for (const QRegularExpressionMatch& note : start.globalMatch(line.left(500).toString())) {
        // Without the one character that sets the note off, which may be a delimiter.
        const QStringView cells = line.first(note.capturedStart() - 1);
        const Row row = split(cells);
        const auto strays = std::ranges::count_if(row.tokens, std::not_fn(&Token::isCell));
        const bool isWhole = row.tokens.size() == 9 ? strays == 0
                                                    : row.tokens.size() == 10 && strays <= 1 &&
                                                          wordsIn(cells).size() > 3;
        const bool drawsLine = row.isAllBlank() && !cells.contains(u'.') && !cells.contains(u'0');
        if (isWhole && !drawsLine && !isNumericHeading(cells))
            return cells;
        if (note.capturedView().back().isLetter())
            break;
    }
    return line;
}

} // namespace

bool separatesWords(QChar character) {
    return character.isSpace() || QStringView(u"|!:+,;>/\\&\"'`").contains(character);
}

bool Row::isAllBlank() const {
    return std::ranges::all_of(tokens,
                               [](const Token& token) { return token.kind == Token::Kind::Blank; });
}

Tokens looseTokens(QStringView text) {
    const QList<QStringView> words = wordsIn(text);
    Tokens byWord;
    Tokens byCharacter;
    for (const QStringView word : words) {
        byWord.append(tokenOf(word));
        for (const QChar character : word)
            byCharacter.append(tokenOf(character));
    }
    const bool wordsAreCells = std::ranges::all_of(byWord, &Token::isCell);
    const bool unspaced =
        words.size() < 7 || byCharacter.size() == 9 || (byCharacter.size() == 81 && !wordsAreCells);
    return unspaced ? byCharacter : byWord;
}

bool mostlyCells(const Tokens& tokens) {
    const auto words = std::ranges::count(tokens, Token::Kind::Word, &Token::kind);
    const auto labels = std::ranges::count(tokens, Token::Kind::Label, &Token::kind);
    const auto digits = std::ranges::count_if(tokens, [](const Token& token) {
        return !token.digits.empty() || token.blank == u'0' || token.blank == u'.';
    });
    // Nine cells with one strange character for every blank are a row too.
    const auto stray = std::ranges::find_if_not(tokens, &Token::isCell);
    if (tokens.size() == 9 && digits > 0 && stray != tokens.end() && stray->text.size() == 1 &&
        std::ranges::count(tokens, stray->text, &Token::text) + digits == 9)
        return true;
    const auto strays = words + std::max<qsizetype>(labels - 1, 0);
    return tokens.size() >= fewestCellsInARow && 4 * strays <= tokens.size() && strays <= digits;
}

QStringView withoutComment(QStringView line) {
    for (const QStringView comment : {QStringView(u" #"), QStringView(u"//")})
        if (const qsizetype start = line.indexOf(comment); start >= 0 && line.count(u'#') < 2)
            line.truncate(start);
    return withoutNote(line);
}

std::optional<Row> rowIn(QStringView line, LineNumber number) {
    if (line.size() > longestRow)
        return std::nullopt;
    line = withoutComment(line);
    // A framed grid that has lost its line ends still has its rules.
    static const QRegularExpression rule(R"(\+?-{3,}(\+-{3,}){2}\+?)");
    const bool hasRules = line.size() > 81 && line.contains(u"-+-");
    Row row = hasRules ? split(line.toString().replace(rule, " ")) : split(line);
    row.isBarred = line.contains(u'|');
    row.line = number;
    if (!mostlyCells(row.tokens) || (row.tokens.size() != 9 && isNumericHeading(line)))
        return std::nullopt;

    if (std::ranges::none_of(line, [](QChar character) { return character.isLetterOrNumber(); })) {
        // Only an even run of blanks is an empty row, and stars among dots are a row of a pattern.
        // The rest are borders.
        const bool even = std::ranges::all_of(row.tokens, [&](const Token& token) {
            return token.isCell() && token.blank == row.tokens.front().blank;
        });
        const bool isPattern = std::ranges::all_of(row.tokens, [](const Token& token) {
            return token.blank == u'*' || token.blank == u'.';
        });
        const bool fits = row.tokens.size() == 9 || row.tokens.front().isEmptyField();
        if (!(even || isPattern) || !fits || line.contains(u'+'))
            return std::nullopt;
    }
    return row;
}

} // namespace lowbit
