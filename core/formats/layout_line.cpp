// Puzzles that are each one string, among ids, ratings and solutions.

#include "core/formats/code_scanner.h"
#include "core/formats/layouts.h"
#include "core/formats/one_line.h"

#include <QRegularExpression>

#include <algorithm>

namespace lowbit {
namespace {

bool isFull(const Record& record) {
    return !record.error && std::ranges::count(record.puzzle.position.clues.bytes(), 0) == 0;
}

/// Whether a line of a table has a puzzle and a solution, or names such columns.
bool hasBothFields(const QString& line) {
    static const QRegularExpression both(
        R"([\d.]{81}"?[,;\t|].*\d{81}|(puzzle|quiz)\w*"?[,;\t|].*solution|solution\w*"?[,;\t|].*(puzzle|quiz))",
        QRegularExpression::CaseInsensitiveOption);
    return line.size() < 1000 && line.contains(both);
}

bool lacksItsPuzzle(Lines& lines, bool afterAnother) {
    static const QRegularExpression besideField(R"([,;\t|]\W*\d{81}|\d{81}"?[,;\t|])");
    static const QRegularExpression emptyKey(R"((puzzle|quiz)\w*"\s*:\s*(""|null))",
                                             QRegularExpression::CaseInsensitiveOption);
    const QString& line = lines.first().plain();
    const TextLine* next = lines.peek(1);
    return line.size() > 81 &&
           (line.contains(emptyKey) || (line.contains(besideField) && !hasBothFields(line) &&
                                        (afterAnother || hasBothFields(lines.previous()) ||
                                         (next != nullptr && hasBothFields(next->plain())))));
}

Reading readStrings(Lines& lines, bool afterLoneSolution) {
    const TextLine& line = lines.first();
    if (holdsLists(line.trimmed()))
        return {};
    std::vector<Record> records = oneLinePuzzles(line.trimmed(), line.number());
    if (records.empty() && line.trimmed().size() > 81 && !line.row())
        records = oneLinePuzzles(withRowsJoined(line.trimmed()), line.number());
    if (records.empty())
        return {};
    Reading reading{{LineRole::Puzzle}};
    if (records.size() == 1 && isFull(records.front()) &&
        lacksItsPuzzle(lines, afterLoneSolution)) {
        records.front() = Record::unreadable({ReadError::Cause::NoPuzzleField, line.number()});
        reading.sequel = [](Lines& rest) {
            return isComment(rest.first().trimmed()) ? Reading{} : readStrings(rest, true);
        };
    }
    // With a blank among its cells, a string is nothing else.
    reading.isCertain = !records.front().error && !isFull(records.front());
    std::ranges::move(records, std::back_inserter(reading.finds));
    return reading;
}

} // namespace

Reading readLine(Lines& lines) {
    return readStrings(lines, false);
}

} // namespace lowbit
