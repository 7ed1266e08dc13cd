// The commonest grids, of just digits, dots, spaces and box rules. They need none of the weighing
// of labels, borders and padding, so a large file of them is read many times faster.

#include "core/formats/layouts.h"

#include <algorithm>
#include <span>

namespace lowbit {
namespace {

/// What each ASCII character is in a plain row: a cell's digit, and these flags.
constexpr unsigned cellFlag = 0x10;
constexpr unsigned barFlag = 0x20;
constexpr unsigned strayFlag = 0x40;
constexpr auto plainCharacters = [] {
    std::array<std::uint8_t, 128> table{};
    table.fill(strayFlag);
    for (unsigned digit = 0; digit <= 9; ++digit)
        table['0' + digit] = static_cast<std::uint8_t>(cellFlag | digit);
    table['.'] = cellFlag;
    table['|'] = barFlag;
    table[' '] = 0;
    return table;
}();

/// Reads a row of nine digits or dots, among spaces and up to four bars, into the block.
bool readPlainRow(const TextLine& line, Block& block, std::size_t row) {
    constexpr qsizetype longest = 40;
    const QStringView text = line.original();
    if (text.size() > longest)
        return false;
    // Branch-free, since nothing predicts which cells are blank.
    std::array<std::uint8_t, longest + 1> values{};
    unsigned cells = 0;
    unsigned flags = 0;
    for (const QChar character : text) {
        const std::uint8_t kind = plainCharacters[std::min<char16_t>(character.unicode(), 127)];
        values[cells] = kind;
        cells += kind / cellFlag & 1U;
        flags |= kind;
    }
    const bool hasBars = (flags & barFlag) != 0;
    if (cells != 9 || (flags & strayFlag) != 0 ||
        (hasBars && std::count(text.utf16(), text.utf16() + text.size(), u'|') > 4))
        return false;

    for (std::size_t column = 0; column < 9; ++column)
        block.cells[Cell(9 * row + column)] =
            DigitSet::fromMask(1U << (values[column] & 0xFU) >> 1);
    const auto abut = [](QChar one, QChar next) { return one != u' ' && next != u' '; };
    const Layout layout = !hasBars && std::ranges::adjacent_find(text, abut) == text.end()
                              ? Layout::Matrix
                              : Layout::Grid;
    if (row == 0) {
        block.layout = layout;
        block.framed = hasBars && text.trimmed().startsWith(u'|');
    }
    block.rows[row] = line.number();
    return layout == block.layout;
}

bool isPlainBorder(QStringView text) {
    return std::ranges::all_of(text,
                               [](QChar one) {
                                   return one == u'-' || one == u'+' || one == u'|' || one == u' ';
                               }) &&
           text.contains(u'-');
}

/// Column labels are a full row, packed triples have no blank, and candidates stand in the columns
/// of their digits.
bool mayBeAnythingElse(const Block& block) {
    const std::span cells(block.cells.items);
    std::size_t index = 0;
    while (index < cellCount && (cells[index].mask() & ~(1U << index % 9)) == 0)
        ++index;
    return index == cellCount || std::ranges::count(cells.first(9), DigitSet{}) <= 1;
}

/// Where 0 is the blank, a row of dots may be a rule, and further rows still to come.
bool mayHaveDottedRules(Lines& lines, std::size_t count) {
    QString text;
    for (std::size_t offset = 0; offset < count; ++offset)
        text += lines.at(offset)->original();
    return text.contains(u'0') && text.contains(u'.');
}

} // namespace

Reading readPlainGrid(Lines& lines) {
    constexpr std::size_t mostLines = 20;
    Block block;
    if (!readPlainRow(lines.first(), block, 0))
        return {};
    Reading reading{.isCertain = true};
    reading.roles.reserve(mostLines);
    reading.roles.push_back(LineRole::Row);
    for (std::size_t row = 1; row < 9;) {
        const TextLine* line = lines.peek(reading.roles.size());
        const bool isRow = line != nullptr && readPlainRow(*line, block, row);
        if (!isRow && (line == nullptr || reading.roles.size() == mostLines ||
                       !isPlainBorder(line->original())))
            return {};
        reading.roles.push_back(isRow ? LineRole::Row : LineRole::Border);
        row += isRow ? 1 : 0;
    }
    const std::size_t taken = reading.roles.size();
    const bool endsHere = lines.pausesAfter(taken) && !mayHaveDottedRules(lines, taken);
    const TextLine* next = endsHere ? nullptr : lines.peek(taken);
    const QStringView after = next != nullptr ? next->trimmed() : QStringView();
    if (mayBeAnythingElse(block) || !(after.isEmpty() || isPlainBorder(after) || isComment(after) ||
                                      isDirective(after) || isPlainTitle(after)))
        return {};
    block.lines = {block.rows.front(), block.rows.back()};
    reading.finds.emplace_back(std::move(block));
    return reading;
}

} // namespace lowbit
