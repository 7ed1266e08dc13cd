// Nine rows: bare, spaced or framed, in a spreadsheet, or in a table with a bar around every cell.
// These differ only in how `rowIn` splits a line.

#include "core/formats/grid_assembler.h"
#include "core/formats/layouts.h"
#include "core/formats/one_line.h"
#include "core/formats/trimming.h"

#include <QRegularExpression>

namespace lowbit {
namespace {

/// A sheet's empty row behind its number looks like a number above a puzzle.
std::optional<Row> numberedEmptyRow(Lines& lines, std::size_t offset) {
    static const QRegularExpression shape(R"(^\d\t{9}$)");
    const TextLine& line = *lines.at(offset);
    if (line.plain().size() != 10 || !line.plain().contains(shape))
        return std::nullopt;
    const auto isNumbered = [&](const TextLine* other, int step) {
        return other != nullptr &&
               other->plain().startsWith(QString::number(line.plain()[0].digitValue() + step) +
                                         u'\t');
    };
    if (!isNumbered(lines.peek(offset + 1), 1) &&
        (offset == 0 || !isNumbered(lines.at(offset - 1), -1)))
        return std::nullopt;
    Row row{Tokens(10), line.number(), Layout::Csv};
    row.tokens.first() = tokenOf(line.plain()[0]);
    return row;
}

std::optional<Row> rowAt(Lines& lines, std::size_t offset) {
    const TextLine& line = *lines.at(offset);
    const QStringView text = line.trimmed();
    if (isDirective(text) || closesInput(text) || !puzzleString(text).isEmpty())
        return std::nullopt;
    // In a sheet with a puzzle to each row, an empty row is no puzzle.
    if (line.row() && line.row()->tokens.size() >= 81 && isPadding(*line.row()))
        return std::nullopt;
    return line.row() ? line.row() : numberedEmptyRow(lines, offset);
}

/// Rows that went into no grid were labels, borders or padding.
void nameSpareRows(Reading& reading, Lines& lines) {
    std::vector<bool> used(reading.roles.size());
    for (const Reading::Find& find : reading.finds) {
        const auto& block = std::get<Block>(find);
        if (block.error)
            return;
        for (const LineNumber row : block.rows)
            used[static_cast<std::size_t>(row - lines.first().number())] = true;
    }
    for (std::size_t index = 0; index < used.size(); ++index)
        if (reading.roles[index] == LineRole::Row && !used[index])
            reading.roles[index] =
                lines.at(index)->hasLetterOrDigit() ? LineRole::Labels : LineRole::Border;
}

bool startsAs(Layout layout, Lines& lines) {
    const std::optional<Row> row = rowAt(lines, 0);
    return row && row->layout == layout;
}

} // namespace

Reading readSheet(Lines& lines) {
    return startsAs(Layout::Csv, lines) ? readRows(lines) : Reading{};
}

Reading readTable(Lines& lines) {
    return startsAs(Layout::Markdown, lines) ? readRows(lines) : Reading{};
}

Reading readGrid(Lines& lines) {
    return startsAs(Layout::Grid, lines) || startsAs(Layout::Matrix, lines) ? readRows(lines)
                                                                            : Reading{};
}

Reading readRows(Lines& lines) {
    constexpr std::size_t mostLines = 50'000;
    Reading reading;
    GridAssembler grids([&](Block block) { reading.finds.emplace_back(std::move(block)); });
    std::size_t withRows = 0; // The lines up to the last row.
    do {
        const TextLine* line = lines.at(reading.roles.size());
        if (line == nullptr || announcesPuzzle(line->trimmed()))
            break;
        if (isComment(line->trimmed())) {
            reading.take(1, LineRole::Comment);
        } else if (std::optional<Row> row = rowAt(lines, reading.roles.size())) {
            grids.add(std::move(*row));
            withRows = reading.take(1, LineRole::Row).roles.size();
        } else if (!line->hasLetterOrDigit() && puzzleString(line->trimmed()).isEmpty()) {
            reading.take(1, line->trimmed().isEmpty() ? LineRole::Empty : LineRole::Border);
        } else {
            break;
        }
        if (reading.roles.back() != LineRole::Row || lines.isTyped())
            grids.endParagraph();
    } while (!grids.isIdle() &&
             reading.roles.size() < std::min(mostLines, withRows + mostLinesBetweenRows));
    grids.finish();
    reading.roles.resize(withRows);
    nameSpareRows(reading, lines);
    return reading;
}

} // namespace lowbit
