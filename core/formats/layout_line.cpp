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
        R"([\d.]{81}"?[,;\t|].*\d{81}|(puzzle|quiz)\w*"?[,;\t|].*solution)",
        QRegularExpression::CaseInsensitiveOption);
    return line.size() < 1000 && line.contains(both);
}

bool lacksItsPuzzle(Lines& lines) {
    static const QRegularExpression afterField(R"([,;\t|]\W*\d{81})");
    const QString& line = lines.first().plain();
    const TextLine* next = lines.peek(1);
    return line.size() > 81 && line.contains(afterField) && !hasBothFields(line) &&
           (hasBothFields(lines.previous()) || (next != nullptr && hasBothFields(next->plain())));
}

} // namespace

Reading readLine(Lines& lines) {
    const TextLine& line = lines.first();
    if (holdsLists(line.trimmed()))
        return {};
    std::vector<Record> records = oneLinePuzzles(line.trimmed(), line.number());
    if (records.empty() && line.trimmed().size() > 81 && !line.row())
        records = oneLinePuzzles(withRowsJoined(line.trimmed()), line.number());
    if (records.empty())
        return {};
    if (records.size() == 1 && isFull(records.front()) && lacksItsPuzzle(lines))
        records.front() = Record::unreadable({ReadError::Cause::NoPuzzleField, line.number()});

    Reading reading{{LineRole::Puzzle}};
    // With a blank among its cells, a string is nothing else.
    reading.isCertain = !records.front().error && !isFull(records.front());
    std::ranges::move(records, std::back_inserter(reading.finds));
    return reading;
}

} // namespace lowbit
