// Program code and JSON, from an opening bracket to the end of a grid.

#include "core/formats/code_scanner.h"
#include "core/formats/layouts.h"
#include "core/formats/one_line.h"

#include <algorithm>

namespace lowbit {

Reading readArray(Lines& lines) {
    if (std::ranges::none_of(lines.first().plain(), opensList))
        return {};
    Reading reading;
    GridAssembler grids([&](Block block) { reading.finds.emplace_back(std::move(block)); });
    CodeScanner code(grids);
    std::vector<Record> strings;
    bool stringsComeFirst = false;
    std::size_t withCells = 0; // The lines up to the last that had any.
    for (const TextLine* line = nullptr;
         strings.empty() && (line = lines.at(reading.roles.size()));) {
        const QStringView text = line->trimmed();
        const bool isRemark = isComment(text) || text.startsWith(u'%');
        if (!isRemark && !puzzleString(text).isEmpty()) {
            if (!holdsLists(text))
                break;
            strings = oneLinePuzzles(text, line->number()); // JSON may hold both.
            stringsComeFirst = reading.finds.empty() &&
                               !holdsLists(QStringView(text.begin(), puzzleString(text).begin()));
        }
        const bool hasCells = !isRemark && code.scan(text, line->number());
        const bool opensOnly = !code.hasFoundCells() && code.isInList();
        if (code.tooDeep()) {
            Reading tooDeep =
                Reading::of(1, LineRole::Code,
                            Record::unreadable({ReadError::Cause::NestedTooDeep, line->number()}));
            tooDeep.isCertain = tooDeep.endsText = true;
            return tooDeep;
        }
        if (!hasCells && !opensOnly && !isRemark && strings.empty() && line->hasLetterOrDigit())
            break;
        reading.take(1, hasCells ? LineRole::Row : isRemark ? LineRole::Comment : LineRole::Code);
        withCells = hasCells || !strings.empty() ? reading.roles.size() : withCells;
        if (!hasCells || lines.isTyped())
            grids.endParagraph();
        const bool isBetweenGrids = grids.isIdle() && !code.hasCellsInHand() && !opensOnly;
        if (isBetweenGrids || reading.roles.size() > withCells + mostLinesBetweenRows)
            break;
    }
    code.finish();
    grids.finish();
    for (Record& record : strings)
        record.puzzle.title.clear(); // It would be the text of the lists.
    reading.finds.insert(stringsComeFirst ? reading.finds.begin() : reading.finds.end(),
                         strings.begin(), strings.end());
    reading.roles.resize(reading.finds.empty() ? 0 : std::max<std::size_t>(withCells, 1));
    // To another layout, the brackets around sound rows could only be slips.
    reading.isCertain =
        !reading.finds.empty() &&
        std::visit([](const auto& find) { return !find.error; }, reading.finds.front());
    return reading;
}

} // namespace lowbit
