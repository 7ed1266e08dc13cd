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
    // Indented JSON gives each key a line.
    const bool hasEmptyKey = line.contains(emptyKey) ||
                             lines.previous().plain().contains(emptyKey) ||
                             (next != nullptr && next->plain().contains(emptyKey));
    return line.size() > 81 &&
           (hasEmptyKey || (line.contains(besideField) && !hasBothFields(line) &&
                            (afterAnother || hasBothFields(lines.previous().plain()) ||
                             (next != nullptr && hasBothFields(next->plain())))));
}

/// In MATLAB and MiniZinc, a line that starts with '%' is a comment, even if a puzzle is in it.
bool isCommentOfProgram(Lines& lines) {
    constexpr std::size_t mostLines = 20;
    static const QRegularExpression matrix(R"(^[^%]*=[^\[]*\[\|?\s*($|[\d_.\[]))");
    if (!lines.first().trimmed().startsWith(u'%'))
        return false;
    for (std::size_t offset = 1; offset < mostLines && lines.peek(offset) != nullptr; ++offset)
        if (lines.peek(offset)->plain().contains(matrix))
            return true;
    return false;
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
    if (isCommentOfProgram(lines))
        return {.roles = {LineRole::Comment}, .isCertain = true};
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
