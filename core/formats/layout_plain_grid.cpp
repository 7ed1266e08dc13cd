// The commonest grids, of just digits, dots, spaces and box rules. They need none of the weighing
// of labels, borders and padding, so a large file of them is read many times faster.

#include "core/formats/layouts.h"

#include <algorithm>
#include <span>

namespace lowbit {
namespace {

/// Reads a row of nine digits or dots, among spaces and up to four bars, into the block.
bool readPlainRow(const TextLine& line, Block& block, std::size_t row) {
    constexpr qsizetype longest = 40;
    const QStringView text = line.original();
    if (text.size() > longest)
        return false;
    // Branch-free, since nothing predicts which cells are blank.
    std::array<std::uint8_t, longest + 1> values{};
    unsigned cells = 0;
    unsigned words = 0;
    unsigned bars = 0;
    unsigned spaces = 0;
    unsigned inWord = 0;
    for (const QChar character : text) {
        const unsigned value = character.unicode() - unsigned{u'0'};
        const unsigned isCell = unsigned{value <= 9} | unsigned{character == u'.'};
        values[cells] = static_cast<std::uint8_t>(value * unsigned{value <= 9});
        cells += isCell;
        words += isCell & ~std::exchange(inWord, isCell);
        bars += unsigned{character == u'|'};
        spaces += unsigned{character == u' '};
    }
    if (cells != 9 || bars > 4 || cells + bars + spaces != text.size())
        return false;

    for (std::size_t column = 0; column < 9; ++column)
        block.cells[Cell(9 * row + column)] = DigitSet::fromMask(1U << values[column] >> 1);
    const Layout layout = bars == 0 && words == 9 ? Layout::Matrix : Layout::Grid;
    if (row == 0) {
        block.layout = layout;
        block.framed = bars > 0 && text.trimmed().startsWith(u'|');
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
    const TextLine* next = lines.peek(reading.roles.size());
    const QStringView after = next != nullptr ? next->trimmed() : QStringView();
    if (mayBeAnythingElse(block) || !(after.isEmpty() || isPlainBorder(after) || isComment(after) ||
                                      isDirective(after) || isPlainTitle(after)))
        return {};
    block.lines = {block.rows.front(), block.rows.back()};
    reading.finds.emplace_back(std::move(block));
    return reading;
}

} // namespace lowbit
