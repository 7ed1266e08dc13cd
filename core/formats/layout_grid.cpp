// Nine rows, bare, spaced or framed, with or without labels.

#include "core/formats/layouts.h"
#include "core/formats/row_run.h"

#include <algorithm>
#include <span>

namespace lowbit {
namespace {

/// Reads a row of just nine digits or dots, among spaces and up to four bars, into the block.
bool readPlainRow(const TextLine& line, Block& block, std::size_t row) {
    std::size_t cells = 0;
    int words = 0;
    int bars = 0;
    bool inWord = false;
    for (const QChar character : line.original()) {
        const bool isCell = character == u'.' || (character >= u'0' && character <= u'9');
        if (isCell ? cells == 9 : character != u' ' && character != u'|')
            return false;
        if (isCell)
            block.cells[Cell(9 * row + cells++)] =
                isClue(character) ? DigitSet{Digit(character.unicode() - u'0')} : DigitSet{};
        words += isCell && !inWord ? 1 : 0;
        bars += character == u'|' ? 1 : 0;
        inWord = isCell;
    }
    const Layout layout = bars == 0 && words == 9 ? Layout::Matrix : Layout::Grid;
    if (row == 0) {
        block.layout = layout;
        block.framed = QStringView(line.original()).trimmed().startsWith(u'|');
    }
    block.rows[row] = line.number();
    return cells == 9 && bars <= 4 && layout == block.layout;
}

bool isPlainBorder(QStringView text) {
    return text.contains(u'-') && std::ranges::all_of(text, [](QChar one) {
               return one == u'-' || one == u'+' || one == u'|' || one == u' ';
           });
}

/// The commonest grids, which need none of the weighing of labels, borders and padding.
Reading readPlainGrid(Lines& lines) {
    Reading reading;
    reading.roles.reserve(11);
    Block block;
    for (std::size_t row = 0; row < 9;) {
        const TextLine* line = lines.peek(reading.roles.size());
        const bool isBorder = line != nullptr && row > 0 && reading.roles.size() < 20 &&
                              isPlainBorder(line->original());
        if (!isBorder && (line == nullptr || !readPlainRow(*line, block, row++)))
            return {};
        reading.roles.push_back(isBorder ? LineRole::Border : LineRole::Row);
    }
    const bool mayBeLabels =
        std::ranges::count_if(std::span(block.cells.items).first(9), &DigitSet::empty) <= 1;
    const TextLine* next = lines.peek(reading.roles.size());
    const QStringView after = next != nullptr ? next->trimmed() : QStringView();
    if (mayBeLabels || !(after.isEmpty() || isPlainBorder(after) || isComment(after) ||
                         isDirective(after) || isPlainTitle(after)))
        return {};
    block.lines = {block.rows.front(), block.rows.back()};
    reading.finds.emplace_back(block);
    return reading;
}

} // namespace

Reading readGrid(Lines& lines) {
    if (Reading plain = readPlainGrid(lines); plain.applies())
        return plain;
    const std::optional<Layout> layout = layoutOfFirstRow(lines);
    return layout == Layout::Grid || layout == Layout::Matrix ? readRows(lines) : Reading{};
}

} // namespace lowbit
