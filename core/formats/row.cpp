#include "core/formats/row.h"

#include "core/formats/traced_text.h"

#include <algorithm>

namespace lowbit {
namespace {

constexpr qsizetype fewestCellsInARow = 4;

/// Splits at a delimiter. An empty field is a blank.
Tokens fieldTokens(QStringView line, QChar delimiter) {
    Tokens tokens;
    for (const QStringView field : line.tokenize(delimiter))
        tokens.append(tokenIn(line, field));
    // If the row writes its blanks as characters such as "0", an empty field is not a blank. It is
    // an unused column of a spreadsheet, and is removed.
    const auto spelled = std::ranges::count_if(tokens, std::not_fn(&Token::isEmptyField));
    const bool spellsBlanks =
        std::ranges::any_of(tokens, [](const Token& token) { return !token.blank.isNull(); });
    if (spellsBlanks && (spelled == 9 || spelled == 81))
        tokens.removeIf(std::mem_fn(&Token::isEmptyField));
    return tokens;
}

/// Splits a line that has a "|" on both sides of every cell, such as "| 5 | 3 |   |". Markdown
/// tables and drawn grids have such lines.
Tokens barredTokens(QStringView line) {
    static const QRegularExpression doubleBar(R"(\|\|)");
    TracedText single(line.toString());
    if (line.count(u'|') >= 12 && line.contains(u"||"))
        single.replace(doubleBar, u"|");
    QStringView inside = QStringView(single.text()).trimmed();
    if (inside.count(u'|') > 8) {
        inside = inside.chopped(inside.endsWith(u'|') ? 1 : 0);
        inside = inside.sliced(inside.startsWith(u'|') ? 1 : 0);
    }
    Tokens tokens = placedIn(single.text(), inside, fieldTokens(inside, u'|'));
    for (Token& token : tokens)
        token.span = single.sourceOf(token.span);
    return tokens;
}

/// Splits three framed boxes of equal width, whose blanks are spaces: "| 5 3   |   7   |       |".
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
            if (box[at] != u' ' && !(isSlot && isDigit1To9(box[at])))
                return std::nullopt;
            if (isSlot)
                tokens.emplace_back(tokenOf(box.sliced(at, 1))).span =
                    TextSpan::of(box.sliced(at, 1), line);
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
    const QStringView cells =
        fixed ? line : line.sliced(label.match(line.toString()).capturedLength());
    row.tokens = fixed ? *fixed : placedIn(line, cells, looseTokens(cells));
    row.isSpaced = wordsIn(line).size() >= 9;
    if (!line.contains(u'|') && row.isSpaced)
        row.layout = Layout::Matrix;
    return row;
}

/// Whether the line is a count, a puzzle's number or a date, any of which may stand above a puzzle.
bool isNumericHeading(QStringView line) {
    static const QRegularExpression heading(
        R"(^[\s"]*([1-9]\d{0,6}\.?|\d{4}([-./])\d\d?\2\d\d?|\d\d?([-./])\d\d?\3(19|20)\d\d)[\s"]*$)");
    return line.toString().contains(heading);
}

/// Removes a note such as "<- hard row" from the end of the line, if a whole row is left.
QStringView withoutNote(QStringView line) {
    static const QRegularExpression start(
        R"((?<=[\s,;|])(?:[(\[]|<-|(?:--?|=>|->) +(?=\p{L}{2})|(?!x+\b|none|null|nil\b|nan?\b|row ?\d)\p{L}{2}))",
        QRegularExpression::CaseInsensitiveOption);
    for (const QRegularExpressionMatch& note : start.globalMatch(line.left(500).toString())) {
        // The character before the note is left out too, because it may be a delimiter.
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
    static constexpr auto isPunctuation = [] {
        std::array<bool, 128> table{};
        for (const char16_t code : std::u16string_view(u"|!:+,;>/\\&\"'`"))
            table[code] = true;
        return table;
    }();
    return character.isSpace() ||
           (character.unicode() < isPunctuation.size() && isPunctuation[character.unicode()]);
}

QList<QStringView> wordsIn(QStringView text, bool (*isSeparator)(QChar)) {
    QList<QStringView> words;
    for (const QChar* start = text.begin(); start != text.end();) {
        const QChar* end = std::find_if(start, text.end(), isSeparator);
        if (end != start)
            words.append(QStringView(start, end));
        start = end == text.end() ? end : end + 1;
    }
    return words;
}

QList<QStringView> splitOutsideQuotes(QStringView text, QChar delimiter, QStringView quotes) {
    QList<QStringView> fields;
    QChar quote;
    qsizetype start = 0;
    for (qsizetype at = 0; at < text.size(); ++at) {
        if (quote.isNull() && text[at] == delimiter)
            fields << text.first(at).sliced(std::exchange(start, at + 1));
        else if (quote.isNull() ? quotes.contains(text[at]) : text[at] == quote)
            quote = quote.isNull() ? text[at] : QChar();
    }
    return fields << text.sliced(start);
}

bool Row::isAllBlank() const {
    return std::ranges::all_of(tokens,
                               [](const Token& token) { return token.kind == Token::Kind::Blank; });
}

Tokens looseTokens(QStringView text) {
    const QList<QStringView> words = wordsIn(text);
    Tokens byWord;
    byWord.reserve(words.size());
    qsizetype characters = 0;
    for (const QStringView word : words) {
        byWord.append(tokenIn(text, word));
        characters += word.size();
    }
    const bool wordsAreCells = std::ranges::all_of(byWord, &Token::isCell);
    if (words.size() >= 7 && characters != 9 && (characters != 81 || wordsAreCells))
        return byWord;
    Tokens byCharacter;
    byCharacter.reserve(characters);
    for (const QStringView word : words)
        for (const QChar& character : word)
            byCharacter.emplace_back(tokenOf(character)).span = {&character - text.begin(), 1};
    return byCharacter;
}

bool mostlyCells(const Tokens& tokens) {
    const auto words = std::ranges::count(tokens, Token::Kind::Word, &Token::kind);
    const auto labels = std::ranges::count(tokens, Token::Kind::Label, &Token::kind);
    const auto digits = std::ranges::count_if(tokens, [](const Token& token) {
        return !token.digits.empty() || token.blank == u'0' || token.blank == u'.';
    });
    // Nine tokens are also a row if the same unknown character stands for every blank, as in
    // "53oo7oooo".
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

Row splitRow(QStringView line) {
    if (line.size() <= 81 || !line.contains(u"-+-"))
        return split(line);
    // If a grid has lost its line ends, it is one long line with borders such as "---+---+---"
    // between its bands. Remove the borders before splitting the line.
    static const QRegularExpression border(R"(\+?-{3,}(\+-{3,}){2}\+?)");
    TracedText cells(line.toString());
    cells.replace(border, u" ");
    Row row = split(cells.text());
    for (Token& token : row.tokens)
        token.span = cells.sourceOf(token.span);
    return row;
}

std::optional<Row> rowIn(QStringView line, LineNumber number) {
    if (line.size() > longestRow)
        return std::nullopt;
    line = withoutComment(line);
    Row row = splitRow(line);
    row.isBarred = line.contains(u'|');
    row.line = number;
    if (!mostlyCells(row.tokens) || (row.tokens.size() != 9 && isNumericHeading(line)))
        return std::nullopt;

    if (std::ranges::none_of(line, [](QChar character) { return character.isLetterOrNumber(); })) {
        // This line has no letter or digit. It is an empty row if all its blanks are the same
        // character. It is also a row if it has only stars and dots, as in "*..*.....", which
        // puzzle makers use to show where clues will go. Any other such line is a border.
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
