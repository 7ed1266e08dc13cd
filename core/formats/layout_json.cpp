// Reads JSON that has an object for each cell. GNOME Sudoku and many web apps save a game in this
// way.

#include "core/formats/cell_list.h"
#include "core/formats/layouts.h"
#include "core/formats/one_line.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace lowbit {
namespace {

/// Returns the object's members as text, except for members that hold objects or nested lists. A
/// list becomes its items, each followed by a comma, so [1, 2] becomes "1,2,".
Properties propertiesOf(const QJsonObject& object) {
    Properties properties;
    for (auto member = object.begin(); member != object.end(); ++member) {
        if (member->isObject() || member->toArray().at(0).isObject() ||
            member->toArray().at(0).isArray())
            continue;
        QString& text = properties[member.key().toLower()] = member->toVariant().toString();
        for (const QJsonValue item : member->toArray())
            text += item.toVariant().toString() + u',';
    }
    if (const QJsonArray position = object["position"].toArray(); position.size() == 2)
        properties.insert({{"row", QString::number(position[0].toInt())},
                           {"column", QString::number(position[1].toInt())}});
    return properties;
}

/// Whether the list is a grid with blanks: nine lists of nine numbers, or 81 numbers.
bool isListedPuzzle(const QJsonArray& list) {
    QJsonArray cells;
    for (const QJsonValue row : list)
        for (const QJsonValue cell : row.isArray() ? row.toArray() : QJsonArray{row})
            cells << cell;
    return cells.size() == classic::cellCount &&
           std::ranges::none_of(cells, [](const QJsonValue& cell) { return cell.isObject(); }) &&
           (cells.contains(0) || cells.contains(QJsonValue::Null));
}

/// Searches a document for the objects that are cells.
struct JsonSearch {
    LineNumber line = 0;
    CellList cells{};
    std::vector<Reading::Result> results{};
    /// True if the document also has a grid as a list of numbers. That grid is then the puzzle, and
    /// is left for readArray(). The objects are assumed to be a player's moves, and are ignored.
    bool hasListedPuzzle = false;

    void keep(std::optional<Record> record) {
        if (record)
            results.emplace_back(std::move(*record));
    }

    void search(const QJsonValue& value, bool isInBox) {
        static const QRegularExpression boxes("^(box|block|region)",
                                              QRegularExpression::CaseInsensitiveOption);
        const QJsonObject object = value.toObject();
        const QJsonArray list = value.toArray();
        keep(cells.add(propertiesOf(object), isInBox, line));
        for (auto member = object.begin(); member != object.end(); ++member)
            if (member.key().toLower() != u"solution")
                search(*member, isInBox || member.key().contains(boxes));
        hasListedPuzzle |= isListedPuzzle(list);
        const std::size_t before = cells.size();
        for (const QJsonValue item : list)
            search(item, isInBox);
        keep(cells.finishGroup(before));
    }
};

/// The text of the JSON value that starts in the first line, and the number of lines that it takes.
struct JsonText {
    QString text{};
    std::size_t lines = 0;
};

/// Returns the text of the JSON value that starts in the first line. The text may be incomplete if
/// the input ends early. Returns nothing if the value has too few cells for a puzzle, or if it
/// holds a puzzle as one string, which readLine() handles.
std::optional<JsonText> jsonWithCells(Lines& lines) {
    constexpr std::size_t mostLinesBeforeACell = 30;
    static const QRegularExpression value(
        R"re("(value|val|v|digit|number|num)" ?: ?"?(\d\b|null|"))re",
        QRegularExpression::CaseInsensitiveOption);
    JsonText json;
    qsizetype values = 0;
    for (qsizetype depth = 0;
         (json.lines == 0 || depth > 0) && lines.peek(json.lines) != nullptr;) {
        const QString& more = lines.peek(json.lines++)->plain();
        const QStringView string = puzzleString(more);
        depth += more.count(u'{') + more.count(u'[') - more.count(u'}') - more.count(u']');
        values += more.count(value);
        json.text += more;
        if (depth > deepestNesting || json.text.size() > longestXmlItem ||
            (values == 0 && json.lines > mostLinesBeforeACell) ||
            !std::ranges::all_of(string, isDigit1To9))
            return std::nullopt;
    }
    return values >= fewestCluesOfAPuzzle ? std::optional(json) : std::nullopt;
}

} // namespace

Reading readJson(Lines& lines) {
    const QStringView start = lines.first().trimmed();
    const bool opens = start.startsWith(u'{') || start == u"[" || start.startsWith(u"[{") ||
                       start.startsWith(u"[[{");
    const std::optional<JsonText> json = opens ? jsonWithCells(lines) : std::nullopt;
    if (!json)
        return {};
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(
        json->text.chopped(json->text.endsWith(u',') ? 1 : 0).toUtf8(), &error);
    JsonSearch found{lines.first().number()};
    found.search(document.isArray() ? QJsonValue(document.array()) : document.object(), false);
    found.keep(document.isNull() ? Record::unreadable({ReadError::Cause::BadJson, found.line, 0,
                                                       error.errorString()})
                                 : found.cells.finish());
    if (found.results.empty() || found.hasListedPuzzle)
        return {};
    if (const double seconds = document["time_elapsed"].toDouble(); seconds > 0 && seconds < 1e9)
        std::get<Record>(found.results.front()).puzzle.played =
            std::chrono::seconds(static_cast<int>(seconds));
    return {std::vector(json->lines, LineRole::Code), std::move(found.results), true};
}

} // namespace lowbit
