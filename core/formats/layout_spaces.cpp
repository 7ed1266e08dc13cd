// Reads nine rows of nine characters, or one line of 81 characters, with a space for each blank.

#include "core/formats/layouts.h"
#include "core/formats/one_line.h"

#include <algorithm>

namespace lowbit {
namespace {

bool isDigitsAndSpaces(const TextLine* line, qsizetype longest) {
    return line != nullptr && line->plain().size() <= longest &&
           std::ranges::all_of(line->plain(),
                               [](QChar one) { return isDigit1To9(one) || one == u' '; });
}

/// Returns the 81 characters of nine rows, or nothing if the next lines are not such a grid. A text
/// editor may have removed the spaces at the ends of the rows, and then it is harder to see where
/// the grid starts. In that case the first and last rows must not be empty, and no line that looks
/// like a row may stand directly above or below the grid.
std::optional<QString> nineRows(Lines& lines) {
    QString cells;
    bool isTrimmed = false;
    // True if a row has fewer than nine characters but ends in a space. An editor that trims lines
    // would have removed that space, so a cell must be missing.
    bool isCutShort = false;
    int gaps = 0; // The number of rows with a space before a clue.
    for (std::size_t row = 0; row < 9; ++row) {
        const TextLine* line = lines.peek(row);
        if (!isDigitsAndSpaces(line, 9))
            return std::nullopt;
        isTrimmed |= line->plain().size() < 9;
        isCutShort |= line->plain().size() < 9 && line->plain().endsWith(u' ');
        gaps += line->plain().startsWith(u' ') || line->trimmed().contains(u' ') ? 1 : 0;
        cells += line->plain().leftJustified(9);
    }

    const auto isRow = [](const TextLine* line) {
        return isDigitsAndSpaces(line, 9) && line->plain().contains(u' ');
    };
    const bool isLoose =
        lines.first().plain().isEmpty() || lines.peek(8)->plain().isEmpty() || isCutShort;
    // The number of further rows below. Another grid may follow without an empty line.
    std::size_t more = 0;
    while (!isTrimmed && more < 9 && isRow(lines.peek(9 + more)))
        ++more;
    const bool isAlone =
        isTrimmed ? !isRow(&lines.previous()) && !isRow(lines.peek(9)) : more % 9 == 0;
    // Two checks reject text that is not a grid. A list of numbers, one in each line, has no spaces
    // before its digits, so `gaps` is low. A title that is misread as a row usually makes clues
    // clash.
    const bool isValid =
        !isTrimmed ||
        bareLine(QString(cells).replace(u' ', u'.')).value_or(classic::Grid()).clashes().empty();
    return (isTrimmed && isLoose) || !isAlone || !isValid || gaps < 3 ? std::nullopt
                                                                      : std::optional(cells);
}

} // namespace

Reading readSpaces(Lines& lines) {
    const TextLine& first = lines.first();
    if (!isDigitsAndSpaces(&first, 81))
        return {};
    const bool isLine = first.plain().size() == 81 && first.plain().contains(u"  ") &&
                        first.plain().simplified().count(u' ') > 8;
    QString cells = isLine ? first.plain() : nineRows(lines).value_or(QString());
    if (std::ranges::count_if(cells, isDigit1To9) < fewestCluesOfAPuzzle)
        return {};

    RawGrid raw{.layout = isLine ? Layout::Line : Layout::Grid,
                .lines = {first.number(), first.number() + (isLine ? 0 : 8)}};
    for (const Cell cell : classic::allCells) {
        raw.cells[cell] = tokenOf(cells[static_cast<qsizetype>(cell.index())]).digits;
        raw.rows[cell.index() / 9] = first.number() + (isLine ? 0 : cell.row());
    }
    // A short first line such as "12" is ambiguous. It may be a row whose final spaces were
    // removed. It may also be the number of puzzles in the file, followed by a grid that has only
    // eight rows.
    if (first.plain().size() <= 4 && !first.plain().contains(u' ') &&
        !lines.isLayoutRequested(u"spaces"))
        raw.error = {ReadError::Cause::LooseGrid, first.number()};
    // One row of a grid of candidates, with its cells aligned by spaces, may also be 81 characters
    // long.
    if (isLine && first.row() && first.row()->tokens.size() == 9)
        return {};
    return Reading::of(isLine ? 1 : 9, isLine ? LineRole::Puzzle : LineRole::Row, raw);
}

} // namespace lowbit
