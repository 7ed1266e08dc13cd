// Reads the most common grids, which are made of only digits, dots, spaces and borders. readRows()
// can read these grids too, but it also looks for row labels, empty spreadsheet columns and so on.
// This code does not, so it reads a large file many times faster.

#include "core/formats/layouts.h"
#include "core/formats/sdk_reader.h"

#include <algorithm>
#include <span>

namespace lowbit {
namespace {

constexpr qsizetype longestPlainRow = 40;

/// `plainCharacters` maps each ASCII character to a byte. The low four bits hold the character's
/// digit. The flags below say whether the character is a cell, is a "|", or is not allowed in a
/// row.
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

/// Reads a row of nine digits or dots, which may have spaces and up to four bars ("|") among them.
/// Returns false for any other line, and for a row whose layout differs from that of the first row.
bool readPlainRow(const TextLine& line, RawGrid& raw, std::size_t row) {
    const QStringView text = line.original();
    if (text.size() > longestPlainRow)
        return false;
    // This loop has no `if`. The processor could not predict which characters are cells, and each
    // wrong prediction would cost time.
    std::array<std::uint8_t, longestPlainRow + 1> values{};
    unsigned cells = 0;
    unsigned flags = 0;
    unsigned bars = 0;
    unsigned touching = 0; // It has `cellFlag` if two cells have no space between them.
    for (unsigned previous = 0; const QChar character : text) {
        const std::uint8_t kind = plainCharacters[std::min<char16_t>(character.unicode(), 127)];
        values[cells] = kind;
        cells += kind / cellFlag & 1U;
        bars += kind / barFlag & 1U;
        flags |= kind;
        touching |= kind & std::exchange(previous, kind);
    }
    const bool hasBars = bars > 0;
    if (cells != 9 || (flags & strayFlag) != 0 || bars > 4)
        return false;

    static constexpr std::array<std::uint16_t, 16> masks{0, 1, 2, 4, 8, 16, 32, 64, 128, 256};
    for (std::size_t column = 0; column < 9; ++column)
        raw.cells.items[9 * row + column] = DigitSet::fromMask(masks[values[column] & 0xFU]);
    const Layout layout = hasBars || (touching & cellFlag) != 0 ? Layout::Grid : Layout::Matrix;
    if (row == 0) {
        raw.layout = layout;
        raw.framed = hasBars && text.trimmed().startsWith(u'|');
    }
    raw.rows[row] = line.number();
    return layout == raw.layout;
}

bool isPlainBorder(QStringView text) {
    return std::ranges::all_of(text,
                               [](QChar one) {
                                   return one == u'-' || one == u'+' || one == u'|' || one == u' ';
                               }) &&
           text.contains(u'-');
}

/// Whether the grid could also be read in another layout. A nearly full first row may be column
/// labels, or three clues that are each written as row, column and digit.
bool mayBeOtherLayout(const RawGrid& raw) {
    return mayBeSukaku(raw) ||
           std::ranges::count(std::span(raw.cells.items).first(9), DigitSet{}) <= 1;
}

/// Reads nine rows and the borders between them into `raw`. Returns LineRole::Row or
/// LineRole::Border for each of these lines. Returns an empty list if the lines are not a grid of
/// the simple kind that this file reads.
std::vector<LineRole> readNineRows(Lines& lines, std::size_t start, RawGrid& raw) {
    constexpr std::size_t mostLines = 20;
    std::vector<LineRole> roles;
    for (std::size_t row = 0; row < 9;) {
        const TextLine* line = lines.peek(start + roles.size());
        const bool isRow = line != nullptr && readPlainRow(*line, raw, row);
        if (!isRow && (row == 0 || line == nullptr || roles.size() == mostLines ||
                       !isPlainBorder(line->original())))
            return {};
        roles.reserve(mostLines);
        roles.push_back(isRow ? LineRole::Row : LineRole::Border);
        row += isRow ? 1 : 0;
    }
    return roles;
}

/// Whether the text after the nine rows shows that the grid has ended.
bool endsGrid(Lines& lines, const std::vector<LineRole>& roles) {
    const TextLine* next = lines.peek(roles.size());
    const QStringView after = next != nullptr ? next->trimmed() : QStringView();
    if (after.isEmpty() || isPlainBorder(after) || isComment(after) || isDirective(after) ||
        isPlainTitle(after))
        return true;
    RawGrid another; // A second grid with the same borders may follow without an empty line.
    return roles.size() > 9 && readNineRows(lines, roles.size(), another) == roles;
}

bool anyHas(Lines& lines, std::size_t count, QChar character) {
    for (std::size_t offset = 0; offset < count; ++offset)
        if (lines.at(offset)->original().contains(character))
            return true;
    return false;
}

/// When the input is a pipe, a grid is output as soon as its ninth row arrives, and its bottom
/// border may arrive later. This function consumes such a border, so that the border is not read as
/// an empty row of the next grid.
Reading readLateBorder(Lines& lines, bool dotsAreBlanks) {
    const TextLine& line = lines.first();
    const bool isBorder = line.row() && !line.hasLetterOrDigit() && line.trimmed().size() < 40 &&
                          !(dotsAreBlanks && line.trimmed().contains(u'.'));
    return isBorder ? Reading{.roles = {LineRole::Border}} : Reading{};
}

} // namespace

bool mayBeSukaku(const RawGrid& raw) {
    std::size_t index = 0;
    while (index < classic::cellCount && (raw.cells.items[index].mask() & ~(1U << index % 9)) == 0)
        ++index;
    return index == classic::cellCount;
}

Reading readPlainGrid(Lines& lines) {
    if (lines.first().original().size() > longestPlainRow)
        return {};
    RawGrid raw;
    Reading reading{.roles = readNineRows(lines, 0, raw), .isCertain = true};
    const std::size_t taken = reading.roles.size();
    if (taken == 0 || mayBeOtherLayout(raw))
        return {};
    // If the input pauses here, the grid is output without waiting. The exception is a grid with
    // both "0" and ".": a row of dots may then be a border, so more rows may still come.
    if (lines.pausesAfter(taken) && !(anyHas(lines, taken, u'0') && anyHas(lines, taken, u'.')))
        reading.continuation = [dots = anyHas(lines, taken, u'.')](Lines& rest) {
            return readLateBorder(rest, dots);
        };
    else if (!endsGrid(lines, reading.roles))
        return {};
    for (std::size_t offset = 0; lines.wantsSpans() && offset < taken; ++offset) {
        const QStringView text = lines.at(offset)->original();
        for (qsizetype at = 0; at < text.size(); ++at)
            if (text[at].isDigit() || text[at] == u'.')
                raw.spans.push_back({at, 1});
    }
    raw.lines = {raw.rows.front(), raw.rows.back()};
    reading.results.emplace_back(std::move(raw));
    return reading;
}

} // namespace lowbit
