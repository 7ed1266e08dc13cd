// A table with a puzzle in each line, a cell to a field, beside an id or other fields.

#include "core/formats/layouts.h"

#include <QRegularExpression>

#include <algorithm>

namespace lowbit {
namespace {

using Fields = QList<QStringView>;

struct Columns {
    QChar delimiter;
    qsizetype count = 0;
    qsizetype firstCell = 0;
};

bool isOneCell(QStringView field) {
    const Token token = tokenOf(field);
    return token.isCell() && !token.digits.hasSeveral();
}

/// A header's cells are named alike, as "r1c1" or "0" are. Returns where they start.
std::optional<qsizetype> firstCellNamedIn(const Fields& names) {
    const auto stemOf = [](QStringView name) {
        static const QRegularExpression number(R"(\d+)");
        static const QRegularExpression square("^[a-i]#$",
                                               QRegularExpression::CaseInsensitiveOption);
        return name.trimmed().toString().remove(u'"').replace(number, "#").replace(square, "a#");
    };
    if (std::ranges::count_if(names, isOneCell) > names.size() / 2)
        return std::nullopt;
    const QString stem = stemOf(names[80]);
    const auto first = std::ranges::find(names, stem, stemOf) - names.begin();
    return stem.contains(u'#') && first + 81 <= names.size() ? std::optional(first) : std::nullopt;
}

/// Without a header, an id shows by not being a cell, or by counting up from line to line.
bool startsWithId(const Fields& fields, const TextLine* next, QChar delimiter) {
    if (!std::ranges::all_of(fields.sliced(1, 81), isOneCell))
        return false;
    const bool endsInPadding =
        fields.size() == 82 && fields.last().isEmpty() && fields.contains(u"0");
    const QStringView below =
        next != nullptr ? QStringView(next->plain()).split(delimiter).first() : u"";
    return !endsInPadding && (!isOneCell(fields.first()) ||
                              (!fields.first().isEmpty() && fields.first().toInt() <= 1 &&
                               below.toInt() == fields.first().toInt() + 1));
}

Record recordIn(const Fields& fields, const Columns& columns, LineNumber number) {
    if (fields.size() != columns.count)
        return Record::unreadable(
            {ReadError::Cause::CellsInLine, number, fields.size() - columns.count + 81});
    Record record{.lines = {number, number}};
    for (const Cell cell : allCells) {
        const QStringView field = fields[columns.firstCell + static_cast<qsizetype>(cell.index())];
        const Token token = tokenOf(field);
        if (!token.isCell() || token.digits.hasSeveral())
            return Record::unreadable({ReadError::Cause::NotACell, number, 0, field.toString()});
        if (!token.digits.empty())
            record.puzzle.position.clues.set(cell, token.digits.lowest());
    }
    if (columns.firstCell > 0)
        record.puzzle.title = fields.first().toString().remove(u'"').trimmed();
    return record;
}

Reading readRecord(Lines& lines, const Columns& columns) {
    const TextLine& line = lines.first();
    if (line.plain().count(columns.delimiter) < 40)
        return {};
    Reading reading = Reading::of(
        1, LineRole::Puzzle,
        recordIn(QStringView(line.plain()).split(columns.delimiter), columns, line.number()));
    reading.sequel = [columns](Lines& rest) { return readRecord(rest, columns); };
    return reading;
}

} // namespace

Reading readColumns(Lines& lines) {
    constexpr qsizetype mostFields = 200; // An id, a puzzle, its solution, and some facts.
    const QStringView text = lines.first().plain();
    if (text.size() < 81 || text.size() > 100 * mostFields || text.contains(u'[') ||
        text.contains(u'{'))
        return {};
    for (const QChar delimiter : QStringView(u",;\t")) {
        const Fields fields = text.split(delimiter);
        if (fields.size() <= 81 || fields.size() > mostFields)
            continue;
        if (const std::optional<qsizetype> firstCell = firstCellNamedIn(fields))
            return {.roles = {LineRole::Labels},
                    .isCertain = true,
                    .sequel = [columns = Columns{delimiter, fields.size(), *firstCell}](
                                  Lines& rest) { return readRecord(rest, columns); }};
        if ((fields.size() == 82 || fields.size() == 163) &&
            startsWithId(fields, lines.peek(1), delimiter))
            return readRecord(lines, {delimiter, fields.size(), 1});
    }
    return {};
}

} // namespace lowbit
