// Program code and JSON, from an opening bracket to the end of a grid.

#include "core/formats/code_scanner.h"
#include "core/formats/layouts.h"
#include "core/formats/one_line.h"

#include <algorithm>

namespace lowbit {
namespace {

bool isRemarkInCode(QStringView text) {
    return isComment(text) || text.startsWith(u'%');
}

Reading nestedTooDeep(LineNumber line) {
    Reading reading =
        Reading::of(1, LineRole::Code, Record::unreadable({ReadError::Cause::NestedTooDeep, line}));
    reading.isCertain = reading.endsText = true;
    return reading;
}

/// One line of JSON may hold puzzles as strings too, before its lists or after them.
void addStrings(Reading& reading, const TextLine& line) {
    const QStringView text = line.trimmed();
    std::vector<Record> strings = oneLinePuzzles(text, line.number());
    // The rest of the line is no title, but a key that calls a string the solution tells what it
    // is.
    const bool isSolution =
        QStringView(text.begin(), puzzleString(text).begin()).right(16).contains(u"solution");
    for (Record& record : strings)
        record.puzzle.title = isSolution && strings.size() == 1 ? "solution" : "";
    const bool comeFirst = reading.roles.size() == 1 &&
                           !holdsLists(QStringView(text.begin(), puzzleString(text).begin()));
    reading.finds.insert(comeFirst ? reading.finds.begin() : reading.finds.end(), strings.begin(),
                         strings.end());
}

} // namespace

Reading readArray(Lines& lines) {
    if (std::ranges::none_of(lines.first().plain(), opensList))
        return {};
    Reading reading;
    GridAssembler grids([&](Block block) { reading.finds.emplace_back(std::move(block)); });
    CodeScanner code(grids);
    bool hasStrings = false;
    std::size_t withCells = 0; // The lines up to the last that had any.
    while (const TextLine* line = lines.at(reading.roles.size())) {
        const QStringView text = line->trimmed();
        const bool isRemark = isRemarkInCode(text);
        const bool isString = !isRemark && !puzzleString(text).isEmpty();
        if ((isString && !holdsLists(text)) || announcesPuzzle(text))
            break;
        hasStrings = isString;
        const bool hasCells = (!isRemark && code.scan(text, line->number())) || hasStrings;
        const bool opensOnly = !code.hasFoundCells() && code.isInList();
        if (code.tooDeep())
            return nestedTooDeep(line->number());
        if (!hasCells && !opensOnly && !isRemark && line->hasLetterOrDigit())
            break;
        const LineRole otherwise = isRemark ? LineRole::Comment : LineRole::Code;
        reading.take(1, hasCells ? LineRole::Row : otherwise);
        withCells = hasCells ? reading.roles.size() : withCells;
        if (!hasCells || lines.isTyped())
            grids.endParagraph();
        const bool isBetweenGrids = grids.isIdle() && !code.hasCellsInHand() && !opensOnly;
        if (hasStrings || isBetweenGrids || reading.roles.size() > withCells + mostLinesBetweenRows)
            break;
    }
    code.finish();
    grids.finish();
    if (hasStrings)
        addStrings(reading, *lines.at(withCells - 1));
    if (reading.finds.empty())
        return {};
    reading.roles.resize(std::max<std::size_t>(withCells, 1));
    // To another layout, the brackets around sound rows could only be slips.
    reading.isCertain = !reading.isFaulty();
    return reading;
}

} // namespace lowbit
