// Reads a grid that is written as lists in program code or JSON, from the opening bracket to the
// end of the grid.

#include "core/formats/code_scanner.h"
#include "core/formats/layouts.h"
#include "core/formats/one_line.h"

#include <algorithm>

namespace lowbit {
namespace {

bool isCommentInCode(QStringView text) {
    return isComment(text) || text.startsWith(u'%');
}

/// Adds the puzzles that the line holds as strings of 81 characters. One line of JSON may have such
/// strings before or after its lists.
void addStrings(Reading& reading, const TextLine& line) {
    const QStringView text = line.trimmed();
    std::vector<Record> strings = oneLinePuzzles(text, line.number());
    // The rest of the line is JSON, so it must not become the title. But if the word "solution"
    // stands just before the string, that word becomes the title, so that RecordBuilder can
    // recognise the grid as a solution.
    const bool isSolution =
        QStringView(text.begin(), puzzleString(text).begin()).right(16).contains(u"solution");
    for (Record& record : strings)
        record.puzzle.title = isSolution && strings.size() == 1 ? "solution" : "";
    const bool comeFirst = reading.roles.size() == 1 &&
                           !holdsLists(QStringView(text.begin(), puzzleString(text).begin()));
    reading.results.insert(comeFirst ? reading.results.begin() : reading.results.end(),
                           strings.begin(), strings.end());
}

} // namespace

Reading readArray(Lines& lines) {
    if (std::ranges::none_of(lines.first().plain(), opensList))
        return {};
    Reading reading;
    GridAssembler grids([&](RawGrid raw) { reading.results.emplace_back(std::move(raw)); });
    CodeScanner code(grids);
    bool hasStrings = false;
    std::size_t withCells = 0; // The number of lines up to the last one with cells.
    while (const TextLine* line = lines.at(reading.roles.size())) {
        const QStringView text = line->trimmed();
        const bool isCommentLine = isCommentInCode(text);
        const bool isString = !isCommentLine && !puzzleString(text).isEmpty();
        if ((isString && !holdsLists(text)) || announcesPuzzle(text))
            break;
        hasStrings = isString;
        const bool hasCells =
            (!isCommentLine && code.scan(line->plain(), line->number())) || hasStrings;
        const bool opensOnly = !code.hasFoundCells() && code.isInList();
        if (code.tooDeep())
            return Reading::stoppedBy(ReadError::Cause::NestedTooDeep, line->number());
        if (!hasCells && !opensOnly && !isCommentLine && line->hasLetterOrDigit())
            break;
        const LineRole otherwise = isCommentLine ? LineRole::Comment : LineRole::Code;
        reading.take(1, hasCells ? LineRole::Row : otherwise);
        withCells = hasCells ? reading.roles.size() : withCells;
        if (!hasCells || lines.isTyped())
            grids.endParagraph();
        const bool isBetweenGrids = grids.isIdle() && !code.hasPendingCells() && !opensOnly;
        if (hasStrings || isBetweenGrids || reading.roles.size() > withCells + mostLinesBetweenRows)
            break;
    }
    code.finish();
    grids.finish();
    if (hasStrings)
        addStrings(reading, *lines.at(withCells - 1));
    if (reading.results.empty())
        return {};
    reading.roles.resize(std::max<std::size_t>(withCells, 1));
    // If the lists were read without an error, no other layout needs to be tried. Any other layout
    // would have to treat the brackets as typing errors.
    reading.isCertain = !reading.isFaulty();
    return reading;
}

} // namespace lowbit
