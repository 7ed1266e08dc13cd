// Reads puzzles that are each written as one string of 81 cells, such as "53..7....6..195...". The
// same line may also hold an id, a rating or a solution.

#include "core/formats/code_scanner.h"
#include "core/formats/layouts.h"
#include "core/formats/one_line.h"
#include "core/formats/token.h"

#include <QRegularExpression>

#include <algorithm>

namespace lowbit {
namespace {

bool isFull(const Record& record) {
    return !record.error && isFull(record.puzzle.position.clues);
}

/// Whether a line of a table has both a puzzle and a solution, or is a header such as
/// "puzzle,solution".
bool hasBothFields(const QString& line) {
    static const QRegularExpression both(
        R"([\d.]{81}"?[,;\t|].*\d{81}|(puzzle|quiz)\w*"?[,;\t|].*solution|solution\w*"?[,;\t|].*(puzzle|quiz))",
        QRegularExpression::CaseInsensitiveOption);
    return line.size() < 1000 && line.contains(both);
}

/// Whether the first line belongs to a table or to JSON with puzzles and solutions, and has a
/// solution but no puzzle. `afterAnother` says that the line before it had the same fault.
bool lacksItsPuzzle(Lines& lines, bool afterAnother) {
    static const QRegularExpression besideField(R"([,;\t|]\W*\d{81}|\d{81}"?[,;\t|])");
    static const QRegularExpression emptyKey(R"((puzzle|quiz)\w*"\s*:\s*(""|null))",
                                             QRegularExpression::CaseInsensitiveOption);
    const QString& line = lines.first().plain();
    const TextLine* next = lines.peek(1);
    // In indented JSON each key has its own line, so look for `"puzzle": ""` in the lines above and
    // below too.
    const bool hasEmptyKey = line.contains(emptyKey) ||
                             lines.previous().plain().contains(emptyKey) ||
                             (next != nullptr && next->plain().contains(emptyKey));
    return line.size() > 81 &&
           (hasEmptyKey || (line.contains(besideField) && !hasBothFields(line) &&
                            (afterAnother || hasBothFields(lines.previous().plain()) ||
                             (next != nullptr && hasBothFields(next->plain())))));
}

/// Whether the first line is a comment in a MATLAB or MiniZinc program. In these languages a line
/// that starts with '%' is a comment, even if it holds a puzzle.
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
        reading.continuation = [](Lines& rest) {
            return isComment(rest.first().trimmed()) ? Reading{} : readStrings(rest, true);
        };
    }
    // A string of 81 cells with a blank in it cannot be any other layout.
    reading.isCertain = !records.front().error && !isFull(records.front());
    std::ranges::move(records, std::back_inserter(reading.results));
    return reading;
}

/// Reads one line of a table, such as a CSV file, that has a column for titles. Only that column is
/// used for the puzzle's title.
Reading readTitledRow(Lines& lines, QChar delimiter, qsizetype columns, qsizetype titleColumn) {
    const TextLine& line = lines.first();
    const QList<QStringView> fields = splitOutsideQuotes(line.original(), delimiter, u"\"");
    const auto continuation = [=](Lines& rest) {
        return readTitledRow(rest, delimiter, columns, titleColumn);
    };
    if (line.trimmed().isEmpty())
        return {.roles = {LineRole::Empty}, .continuation = continuation};
    if (fields.size() != columns || isComment(line.trimmed()))
        return {};
    const TextSpan span = TextSpan::of(fields[titleColumn], line.original());
    QString title = fields[titleColumn].trimmed().toString();
    // Remove the title, and one delimiter beside it, before looking for puzzles in the line.
    const QString rest =
        line.original().toString().remove(std::max<qsizetype>(span.start - 1, 0), span.size + 1);
    std::vector<Record> records = oneLinePuzzles(plainSpelling(rest), line.number());
    if (records.empty() || (isFull(records.front()) && lacksItsPuzzle(lines, false)))
        return {};
    // A title that starts with "=", "+", "@" or "-" may have an apostrophe in front, so that a
    // spreadsheet does not take the title for a formula. The apostrophe is removed.
    static const QRegularExpression guard("^'(?=[=+@-])");
    if (title.size() > 1 && title.startsWith(u'"') && title.endsWith(u'"'))
        title = title.sliced(1, title.size() - 2).replace("\"\"", "\"");
    records.front().puzzle.title = title.remove(guard);
    return {.roles = {LineRole::Puzzle},
            .results = {records.begin(), records.end()},
            .continuation = continuation};
}

/// If the previous line is a table's header with a column for titles, such as "name,puzzle", reads
/// the first line below that header. Otherwise returns an empty Reading.
Reading readFirstTitledRow(Lines& lines) {
    static const QRegularExpression header(
        R"(^(?=.*(puzzle|quiz|sudoku|grid|board))(?=[^,;\t]*([,;\t])))",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression titles(R"(^\W*(name|title)\W*$)",
                                           QRegularExpression::CaseInsensitiveOption);
    const QStringView above = lines.previous().original();
    if (above.size() > 500 || std::ranges::count_if(above, isDigit1To9) >= fewestCluesOfAPuzzle)
        return {};
    const QRegularExpressionMatch match = header.match(above.toString());
    if (!match.hasMatch())
        return {};
    const QChar delimiter = match.captured(2).front();
    const QList<QStringView> names = splitOutsideQuotes(above, delimiter, u"\"");
    for (qsizetype column = 0; column < names.size(); ++column)
        if (names[column].toString().contains(titles))
            return readTitledRow(lines, delimiter, names.size(), column);
    return {};
}

} // namespace

Reading readLine(Lines& lines) {
    Reading reading = readFirstTitledRow(lines);
    reading.isCertain = true;
    return reading.applies() ? reading : readStrings(lines, false);
}

} // namespace lowbit
