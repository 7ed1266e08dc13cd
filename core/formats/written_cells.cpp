#include "core/formats/written_cells.h"

#include <algorithm>
#include <cmath>

namespace lowbit {
namespace {

Split splitIntoFields(const TextLine& line, QStringView text, QChar delimiter, Layout layout) {
    Split split{.layout = layout};
    for (const QStringView field : text.tokenize(delimiter))
        split.cells.push_back(WrittenCell::in(line, contentOfField(field)));
    return split;
}

std::vector<Split> splitsOfSheetRow(const TextLine& line, QStringView text, QChar delimiter) {
    std::vector splits{splitIntoFields(line, text, delimiter, Layout::Csv)};
    // A delimiter may also stand after the last cell. Nine fields are always a classic row.
    Split shorter = splits.front();
    shorter.cells.pop_back();
    shorter.endsInDelimiter = true;
    if (splits.front().cells.back().text.isEmpty() && splits.front().size() != 9)
        splits.push_back(std::move(shorter));
    return splits;
}

/// Returns the value for Split::boxWidth, if each of the words is a cell.
int widthBetweenBars(const QList<QStringView>& words) {
    std::vector widths{1};
    for (qsizetype index = 1; index < words.size(); ++index) {
        if (QStringView(words[index - 1].end(), words[index].begin()).contains(u'|'))
            widths.push_back(0);
        ++widths.back();
    }
    if (std::ranges::min(widths) != std::ranges::max(widths))
        return Split::unevenBoxes;
    return widths.size() == 1 || widths.front() == 1 ? 0 : widths.front();
}

std::vector<Split> splitsOfWords(const TextLine& line, QStringView text) {
    const QList<QStringView> words = wordsIn(text);
    if (words.isEmpty())
        return {};
    Split byWord{{}, text.contains(u'|') ? Layout::Grid : Layout::Matrix, widthBetweenBars(words)};
    for (const QStringView word : words)
        byWord.cells.push_back(WrittenCell::in(line, word));
    std::vector splits{std::move(byWord)};

    const qsizetype width = words.front().size();
    if (width == 1 || std::ranges::count(words, width, &QStringView::size) != words.size())
        return splits;
    Split& byCharacter = splits.emplace_back();
    byCharacter.boxWidth = words.size() > 1 ? static_cast<int>(width) : 0;
    for (const QStringView word : words)
        std::ranges::copy(charactersIn(line, word), std::back_inserter(byCharacter.cells));
    return splits;
}

} // namespace

WrittenCell WrittenCell::of(QStringView text) {
    text = text.trimmed();
    const auto isNumeral = [](QChar one) { return one == u'0' || isDigit1To9(one); };
    if (text.isEmpty() || text == u".." || text == u"--" || text == u"__")
        return {Kind::Blank, 0, text};
    if (text.size() <= 2 && std::ranges::all_of(text, isNumeral))
        return {Kind::Number, text.size() == 1 ? text[0].digitValue() : text.toInt(), text};
    if (text.size() == 1) {
        const int letter = text[0].toUpper().unicode() - u'A';
        if (isBlank(text[0]))
            return {Kind::Blank, 0, text};
        return {letter >= 0 && letter < 26 ? Kind::Letter : Kind::Other, letter, text};
    }
    if (text.endsWith(u".0") && isNumeral(text[0]) && text.size() <= 4)
        return of(text.chopped(2));
    // tokenOf() knows the words for a blank, such as "null".
    const bool isNothing =
        text.size() <= 6 && !isNumeral(text[0]) && tokenOf(text).kind == Token::Kind::Blank;
    return {isNothing ? Kind::Blank : Kind::Other, 0, text};
}

WrittenCell WrittenCell::in(const TextLine& line, QStringView text) {
    WrittenCell cell = of(text);
    cell.line = line.number();
    cell.span = TextSpan::of(text, line.plain());
    return cell;
}

bool WrittenCell::suitsSize(int size) const {
    return kind == Kind::Blank || (kind == Kind::Number && value <= size) ||
           (kind == Kind::Letter && size > 9 && value < size);
}

std::optional<DigitSet> WrittenCell::digitsOn(const Board& board) const {
    const Symbols symbols = board.symbols();
    if (kind == Kind::Blank || (isZero() && symbols != Symbols::Hex))
        return DigitSet{};
    // The digits that "1" and "A" stand for, in the order of Symbols. 0 means no digit.
    constexpr std::array digitOfOne{1, 0, 2, 1};
    constexpr std::array digitOfA{10, 1, 11, 0};
    const int start =
        (kind == Kind::Letter ? digitOfA : digitOfOne).at(static_cast<std::size_t>(symbols));
    const int digit = start + value - (kind == Kind::Letter ? 0 : 1);
    if (kind == Kind::Other || start == 0 || digit > board.size() ||
        (kind == Kind::Number && value > 9 && symbols != Symbols::Numbers))
        return std::nullopt;
    return DigitSet{Digit(digit)};
}

WrittenCells charactersIn(const TextLine& line, QStringView text) {
    WrittenCells cells;
    cells.reserve(static_cast<std::size_t>(text.size()));
    for (qsizetype at = 0; at < text.size(); ++at)
        cells.push_back(WrittenCell::in(line, text.sliced(at, 1)));
    return cells;
}

std::vector<Split> splitsOf(const TextLine& line) {
    constexpr qsizetype longest = 6000;
    QStringView text = line.plain();
    for (const QStringView comment : {QStringView(u" #"), QStringView(u"//")})
        if (const qsizetype start = text.indexOf(comment); start >= 0)
            text.truncate(start);
    if (text.size() > longest)
        return {};
    for (const char16_t delimiter : {u'\t', u';', u','})
        if (text.count(delimiter) >= 3)
            return splitsOfSheetRow(line, text, delimiter);
    if (const QStringView row = text.trimmed();
        row.count(u'|') >= 5 && row.startsWith(u'|') && row.endsWith(u'|')) {
        Split table = splitIntoFields(line, row.sliced(1, row.size() - 2), u'|', Layout::Markdown);
        if (std::ranges::count(table.cells, WrittenCell::Kind::Other, &WrittenCell::kind) <= 1)
            return {std::move(table)};
    }
    return splitsOfWords(line, text);
}

int sizeWithCells(std::size_t count) {
    const auto size = static_cast<std::size_t>(std::lround(std::sqrt(count)));
    return size * size == count ? static_cast<int>(size) : 0;
}

} // namespace lowbit
