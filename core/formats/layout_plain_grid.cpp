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

/// Reads nine rows, and the rules between them, into the block. Returns a role for each of those
/// lines, or none if they are anything else.
std::vector<LineRole> readNineRows(Lines& lines, std::size_t start, Block& block) {
    constexpr std::size_t mostLines = 20;
    std::vector<LineRole> roles;
    for (std::size_t row = 0; row < 9;) {
        const TextLine* line = lines.peek(start + roles.size());
        const bool isRow = line != nullptr && readPlainRow(*line, block, row);
        if (!isRow && (row == 0 || line == nullptr || roles.size() == mostLines ||
                       !isPlainBorder(line->original())))
            return {};
        roles.reserve(mostLines);
        roles.push_back(isRow ? LineRole::Row : LineRole::Border);
        row += isRow ? 1 : 0;
    }
    return roles;
}

/// Whether what follows the rows shows that no more belong to them.
bool endsGrid(Lines& lines, const std::vector<LineRole>& roles) {
    const TextLine* next = lines.peek(roles.size());
    const QStringView after = next != nullptr ? next->trimmed() : QStringView();
    if (after.isEmpty() || isPlainBorder(after) || isComment(after) || isDirective(after) ||
        isPlainTitle(after))
        return true;
    Block another; // Two grids may abut, and their rules then tell where.
    return roles.size() > 9 && readNineRows(lines, roles.size(), another) == roles;
}

bool anyHas(Lines& lines, std::size_t count, QChar character) {
    for (std::size_t offset = 0; offset < count; ++offset)
        if (lines.at(offset)->original().contains(character))
            return true;
    return false;
}

/// A grid that was ended early may yet get a rule under it, which could pass for an empty row.
Reading readLateRule(Lines& lines, bool dotsAreBlanks) {
    const TextLine& line = lines.first();
    const bool isRule = line.row() && !line.hasLetterOrDigit() && line.trimmed().size() < 40 &&
                        !(dotsAreBlanks && line.trimmed().contains(u'.'));
    return isRule ? Reading{.roles = {LineRole::Border}} : Reading{};
}

} // namespace

Reading readPlainGrid(Lines& lines) {
    Block block;
    Reading reading{.roles = readNineRows(lines, 0, block), .isCertain = true};
    const std::size_t taken = reading.roles.size();
    if (taken == 0 || mayBeAnythingElse(block))
        return {};
    // Where 0 is the blank, a row of dots may be a rule, and further rows still to come.
    if (lines.pausesAfter(taken) && !(anyHas(lines, taken, u'0') && anyHas(lines, taken, u'.')))
        reading.sequel = [dots = anyHas(lines, taken, u'.')](Lines& rest) {
            return readLateRule(rest, dots);
        };
    else if (!endsGrid(lines, reading.roles))
        return {};
    block.lines = {block.rows.front(), block.rows.back()};
    reading.finds.emplace_back(std::move(block));
    return reading;
}

} // namespace lowbit
