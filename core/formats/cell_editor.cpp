#include "core/formats/cell_editor.h"

#include "core/formats/cell_finder.h"
#include "core/formats/token.h"

#include <QRegularExpression>

#include <algorithm>

namespace lowbit {
namespace {

/// A line that holds one or more rows of a grid.
struct GridLine {
    LineNumber number = 0;
    Cell first;
    bool isUtf8 = true; ///< Other bytes are taken for Latin-1, which gives them back unchanged.
    QString text{};
    std::vector<CellMatch> matches{};
    std::vector<CellSpan> cells{}; ///< Of the match that was chosen.

    Cell cellAt(std::size_t place) const { return Cell(first.index() + place); }
    qsizetype spacesAfter(CellSpan span) const {
        const qsizetype end = span.start + span.size;
        return std::find_if(text.begin() + end, text.end(), [](QChar c) { return c != u' '; }) -
               text.begin() - end;
    }
};

/// The plain spelling, with every character left in its place.
QString plainInPlace(QString text) {
    for (QChar& character : text) {
        if (character.unicode() < 0x80)
            continue;
        if (const QString plain = plainSpelling(QStringView(&character, 1)); plain.size() == 1)
            character = plain.front();
    }
    return text;
}

GridLine gridLine(LineEditor& lines, const Part& grid, std::size_t firstRow, std::size_t rows) {
    GridLine line{grid.rows[firstRow], Cell(9 * firstRow)};
    const QByteArray bytes = lines.at(line.number);
    line.text = QString::fromUtf8(bytes);
    line.isUtf8 = line.text.toUtf8() == bytes;
    if (!line.isUtf8)
        line.text = QString::fromLatin1(bytes);
    line.matches = findCells(plainInPlace(line.text), grid, line.first, 9 * rows);
    if (line.matches.empty()) { // A word processor makes one character of three blanks.
        line.text.replace(u'…', "...");
        line.matches = findCells(plainInPlace(line.text), grid, line.first, 9 * rows);
    }
    return line;
}

/// Where a line leaves its cells in doubt, they stand as they do in most of the other lines.
std::optional<std::vector<GridLine>> gridLines(LineEditor& lines, const Part& grid) {
    std::vector<GridLine> found;
    std::map<decltype(CellMatch::method), int> uses;
    for (std::size_t row = 0; row < 9;) {
        const auto rows = static_cast<std::size_t>(std::ranges::count(grid.rows, grid.rows[row]));
        found.push_back(gridLine(lines, grid, row, rows));
        if (found.back().matches.empty())
            return std::nullopt;
        for (const CellMatch& match : found.back().matches)
            ++uses[match.method];
        row += rows;
    }
    for (GridLine& line : found)
        line.cells = std::ranges::max_element(line.matches, {}, [&](const CellMatch& match) {
                         return uses[match.method];
                     })->cells;
    return found;
}

QString blankOf(const std::vector<GridLine>& lines, const Part& grid) {
    for (const GridLine& line : lines)
        for (std::size_t place = 0; place < line.cells.size(); ++place)
            if (grid.cells[line.cellAt(place)].empty())
                return line.text.sliced(line.cells[place].start, line.cells[place].size);
    const bool hasCandidates = std::ranges::any_of(grid.cells.items, &DigitSet::hasSeveral);
    return lines.front().text.contains(u',') || hasCandidates ? "0" : ".";
}

/// Whether cells are padded with spaces to stand in columns.
bool isPadded(const GridLine& line) {
    return std::any_of(line.cells.begin(), line.cells.end() - 1,
                       [&](CellSpan span) { return line.spacesAfter(span) > 1; });
}

void respell(GridLine& line, CellSpan span, QString spelling, bool padded) {
    if (const qsizetype spaces = line.spacesAfter(span); padded && spaces > 0) {
        span.size += spaces;
        spelling = (spelling + u' ').leftJustified(span.size);
    }
    line.text.replace(span.start, span.size, spelling);
}

} // namespace

bool replaceCells(LineEditor& lines, const Part& grid, const PerCell<DigitSet>& wanted,
                  CellSet entered) {
    if (grid.cells == wanted && grid.entered == entered)
        return true;
    auto found = gridLines(lines, grid);
    if (!found)
        return false;
    const QString blank = blankOf(*found, grid);
    const bool isFullWidth = found->front().text.contains(QRegularExpression("[０-９]"));
    const QChar zero = isFullWidth ? u'０' : u'0';
    const bool padded = std::ranges::any_of(*found, isPadded);
    for (GridLine& line : *found) {
        bool changed = false;
        // From the right, so that the spans still to be used do not move.
        for (std::size_t place = line.cells.size(); place-- > 0;) {
            const Cell cell = line.cellAt(place);
            if (wanted[cell] == grid.cells[cell] &&
                grid.entered.contains(cell) == entered.contains(cell))
                continue;
            QString digits = entered.contains(cell) ? "u" : "";
            for (const Digit digit : wanted[cell])
                digits += QChar(zero.unicode() + digit.value());
            respell(line, line.cells[place], digits.isEmpty() ? blank : digits, padded);
            changed = true;
        }
        if (changed)
            lines.replace(line.number, line.isUtf8 ? line.text.toUtf8() : line.text.toLatin1());
    }
    return true;
}

} // namespace lowbit
