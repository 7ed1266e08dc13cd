// Reads a table, such as a CSV file, that has one puzzle in each line and one cell in each field. A
// line also has an id or other fields, as in "17,5,3,0,0,7,...", where 17 is the id.

#include "core/formats/layouts.h"

#include <QRegularExpression>

#include <algorithm>

namespace lowbit {
namespace {

using Fields = QList<QStringView>;

/// The shape of a table: how many fields a line has, and which field is the first cell.
struct Columns {
    QChar delimiter;
    qsizetype count = 0;
    qsizetype firstCell = 0;
};

bool isOneCell(QStringView field) {
    const Token token = tokenOf(field);
    return token.isCell() && !token.digits.hasSeveral();
}

/// If the fields are a header with 81 names such as "r1c1" or "0", returns the column of the first
/// such name. Otherwise returns nothing.
std::optional<qsizetype> firstCellNamedIn(const Fields& names, bool idComesFirst) {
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
    const auto alike = std::ranges::count(names, stem, stemOf);
    const auto numberIn = [](QStringView name) {
        return name.toString().removeIf([](QChar one) { return !one.isDigit(); }).toInt();
    };
    if (!stem.contains(u'#') || alike < 81 || numberIn(names[first]) >= numberIn(names[first + 80]))
        return std::nullopt;
    // A spreadsheet may name the column of ids like all the other columns: "Column1", "Column2" and
    // so on. The cells then start one column later.
    return alike % 81 == 0                   ? std::optional(first)
           : alike % 81 == 1 && idComesFirst ? std::optional(first + 1)
                                             : std::nullopt;
}

/// Whether the line's first field is an id that is followed by 81 cells. The field is an id if it
/// cannot be a cell, or if the next line starts with a number that is greater by 1.
bool startsWithId(const Fields& fields, const TextLine* next, QChar delimiter) {
    // If all the other fields are empty, the first field is a title and not an id.
    if (fields.size() < 82 || !std::ranges::all_of(fields.sliced(1, 81), isOneCell) ||
        std::ranges::all_of(fields.sliced(1), &QStringView::isEmpty))
        return false;
    const bool endsInPadding =
        fields.size() == 82 && fields.last().isEmpty() && fields.contains(u"0");
    const QStringView below =
        next != nullptr ? QStringView(next->plain()).split(delimiter).first() : u"";
    return !endsInPadding &&
           (!isOneCell(fields.first()) ||
            (!fields.first().isEmpty() && below.toInt() == fields.first().toInt() + 1));
}

Record recordIn(const Fields& fields, const Columns& columns, LineNumber number) {
    if (fields.size() != columns.count && fields.size() != columns.firstCell + 81)
        return Record::unreadable(
            {ReadError::Cause::CellsInLine, number, fields.size() - columns.count + 81});
    Record record{.lines = {number, number}};
    for (const Cell cell : classic::allCells) {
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
    const Fields fields = QStringView(line.plain()).split(columns.delimiter);
    const bool isCommentLine = isComment(line.trimmed());
    Reading reading{.continuation = [columns](Lines& rest) { return readRecord(rest, columns); },
                    .startsDocument = true};
    if (isCommentLine ||
        std::ranges::all_of(fields, [](QStringView field) { return field.trimmed().isEmpty(); }))
        return reading.take(1, isCommentLine ? LineRole::Comment : LineRole::Empty);
    if (fields.size() < 40)
        return {};
    Record record = recordIn(fields, columns, line.number());
    // A line may have a second block of 81 cells. If one block is the solution of the other, the
    // puzzle is put first.
    const Columns beside{columns.delimiter, columns.count, columns.firstCell + 81};
    Record second = fields.size() >= beside.firstCell + 81 ? recordIn(fields, beside, line.number())
                                                           : Record::unreadable({});
    if (!second.error && !record.error && record.puzzle.position.clues.blanks().empty() &&
        record.puzzle.position.clues.extends(second.puzzle.position.clues))
        std::swap(record, second);
    reading.results.emplace_back(std::move(record));
    if (!second.error && second.puzzle.position.clues != Grid())
        reading.results.emplace_back(std::move(second));
    return reading.take(1, LineRole::Puzzle);
}

} // namespace

Reading readColumns(Lines& lines) {
    constexpr qsizetype mostFields = 200; // Enough for an id, a puzzle, its solution and some more.
    const QStringView text = lines.first().plain();
    if (text.size() < 81 || text.size() > 100 * mostFields || text.contains(u'[') ||
        text.contains(u'{'))
        return {};
    for (const QChar delimiter : QStringView(u",;\t")) {
        const Fields fields = text.split(delimiter);
        if (fields.size() <= 81 || fields.size() > mostFields)
            continue;
        const TextLine* next = lines.peek(1);
        const bool idBelow =
            next != nullptr &&
            startsWithId(QStringView(next->plain()).split(delimiter), lines.peek(2), delimiter);
        if (const std::optional<qsizetype> firstCell = firstCellNamedIn(fields, idBelow))
            return {.roles = {LineRole::Labels},
                    .isCertain = true,
                    .continuation = [columns = Columns{delimiter, fields.size(), *firstCell}](
                                        Lines& rest) { return readRecord(rest, columns); },
                    .startsDocument = true};
        if ((fields.size() % 81 == 1 || !isOneCell(fields[82])) &&
            startsWithId(fields, next, delimiter))
            return readRecord(lines, {delimiter, fields.size(), 1});
    }
    return {};
}

} // namespace lowbit
