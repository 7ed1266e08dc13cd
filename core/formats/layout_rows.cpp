// Reads a grid of nine rows. A row may look like "53..7....", "5 3 . | . 7 . | . . .",
// "5,3,,,7,,,," or "|5|3| | |7| | | | |". These forms differ only in how rowIn() splits a line.

#include "core/formats/grid_assembler.h"
#include "core/formats/grid_margins.h"
#include "core/formats/layouts.h"
#include "core/formats/one_line.h"
#include "core/formats/sdk_reader.h"

#include <QRegularExpression>

namespace lowbit {
namespace {

/// Reads a spreadsheet's row that holds only its row number and nine empty fields. rowIn() does not
/// accept such a line, because a lone number looks like a title. Here it is accepted if the line
/// above or below has the neighbouring number.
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
    return Row{splitRow(line.plain()).tokens, line.number(), Layout::Csv};
}

std::optional<Row> rowAt(Lines& lines, std::size_t offset) {
    const TextLine& line = *lines.at(offset);
    const QStringView text = line.trimmed();
    if (isDirective(text) || closesInput(text) || !puzzleString(text).isEmpty())
        return std::nullopt;
    // In a spreadsheet with one puzzle in each row, an empty row is not a puzzle.
    if (line.row() && line.row()->tokens.size() >= 81 && isPadding(*line.row()))
        return std::nullopt;
    return line.row() ? line.row() : numberedEmptyRow(lines, offset);
}

/// Some lines look like rows but become part of no grid. This function changes their role from
/// LineRole::Row to LineRole::Labels or LineRole::Border.
void relabelUnusedRows(Reading& reading, Lines& lines) {
    std::vector<bool> used(reading.roles.size());
    for (const Reading::Result& result : reading.results) {
        const auto& raw = std::get<RawGrid>(result);
        if (raw.error)
            return;
        for (const LineNumber row : raw.rows)
            used[static_cast<std::size_t>(row - lines.first().number())] = true;
    }
    for (std::size_t index = 0; index < used.size(); ++index)
        if (reading.roles[index] == LineRole::Row && !used[index])
            reading.roles[index] =
                lines.at(index)->hasLetterOrDigit() ? LineRole::Labels : LineRole::Border;
}

/// Reads rows if the first row's punctuation suggests one of these layouts.
Reading readRowsIn(std::initializer_list<Layout> layouts, Lines& lines) {
    const std::optional<Row> row = rowAt(lines, 0);
    return row && std::ranges::count(layouts, row->layout) > 0 ? readRows(lines) : Reading{};
}

} // namespace

Reading readSheet(Lines& lines) {
    return readRowsIn({Layout::Csv}, lines);
}

Reading readTable(Lines& lines) {
    return readRowsIn({Layout::Markdown}, lines);
}

Reading readGrid(Lines& lines) {
    return readRowsIn({Layout::Grid, Layout::Matrix}, lines);
}

Reading readRows(Lines& lines) {
    constexpr std::size_t mostLines = 50'000;
    Reading reading;
    GridAssembler grids([&](RawGrid raw) { reading.results.emplace_back(std::move(raw)); });
    std::size_t withRows = 0; // The number of lines up to the last row.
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
    relabelUnusedRows(reading, lines);
    return reading;
}

} // namespace lowbit
