#include "core/formats/cell_list.h"

#include "core/formats/token.h"

#include <QSet>

#include <algorithm>

namespace lowbit {
namespace {

// The names that programs give to a cell's properties.
const QStringList valueNames{"value", "val", "v", "digit", "number", "num"};
const QStringList rowNames{"row", "r", "y"};
const QStringList columnNames{"column", "col", "c", "x"};
const QStringList clueNames{"given", "isgiven", "fixed", "isfixed", "clue", "readonly", "locked"};
const QStringList entryNames{"editable", "iseditable"};
const QStringList markNames{"candidates", "earmarks", "notes", "marks"};

std::optional<QString> propertyOf(const Properties& cell, const QStringList& names) {
    for (const QString& name : names)
        if (cell.contains(name))
            return cell[name];
    return std::nullopt;
}

/// Returns the row and the column as they are written, if the cell has both.
std::optional<std::pair<int, int>> coordinatesOf(const Properties& cell) {
    const std::optional<QString> row = propertyOf(cell, rowNames);
    const std::optional<QString> column = propertyOf(cell, columnNames);
    return row && column ? std::optional(std::pair(row->toInt(), column->toInt())) : std::nullopt;
}

Token valueOf(const Properties& cell) {
    return tokenOf(propertyOf(cell, valueNames).value_or(QString()));
}

bool isFilled(const Properties& cell) {
    return !valueOf(cell).digits.empty();
}

/// Returns whether the cell is flagged as a clue, or nothing if it has no such flag.
std::optional<bool> isClueIn(const Properties& cell) {
    const auto isTrue = [](const QString& text) {
        return text.toLower() == u"true" || text == u"1";
    };
    if (const std::optional<QString> flag = propertyOf(cell, clueNames))
        return isTrue(*flag);
    const std::optional<QString> flag = propertyOf(cell, entryNames);
    return flag ? std::optional(!isTrue(*flag)) : std::nullopt;
}

} // namespace

bool CellList::isCell(const Properties& properties) {
    return propertyOf(properties, valueNames).has_value();
}

std::optional<Record> CellList::add(const Properties& cell, bool isInBox, LineNumber line) {
    if (!isCell(cell))
        return std::nullopt;
    const auto place = coordinatesOf(cell);
    const bool startsNext = cells_.size() == classic::cellCount ||
                            (place && std::ranges::count(cells_, place, coordinatesOf) > 0);
    std::optional<Record> record = startsNext ? finish() : std::nullopt;
    if (cells_.empty())
        std::tie(line_, isByBoxes_) = std::pair(line, isInBox);
    cells_.push_back(cell);
    return record;
}

std::optional<Record> CellList::finishGroup(std::size_t sizeBefore) {
    constexpr std::size_t band = 27;
    const std::size_t added = cells_.size() - std::min(sizeBefore, cells_.size());
    const bool isBand = added == band && !std::ranges::all_of(cells_, isFilled);
    return added >= fewestCluesOfAPuzzle && !isBand && coordinatesOf(cells_.back()) ? finish()
                                                                                    : std::nullopt;
}

std::optional<Cell> CellList::placeOf(std::size_t index, int base) const {
    if (const auto place = coordinatesOf(cells_[index])) {
        const auto [least, most] = std::minmax(place->first, place->second);
        return least >= base && most < base + 9
                   ? std::optional(Cell(place->first - base, place->second - base))
                   : std::nullopt;
    }
    if (cells_.size() != classic::cellCount)
        return std::nullopt;
    const Cell cell(index);
    return isByBoxes_ ? Cell(classic::boxOf(cell), cell.row() % 3 * 3 + cell.column() % 3) : cell;
}

/// Whether the cells seem to mark their clues in a way that Lowbit does not know. That is assumed
/// if no cell has a property from `clueNames` or `entryNames`, and some property has exactly two
/// values among the filled cells, such as "black" and "blue".
bool CellList::hidesWhichAreClues() const {
    QMap<QString, QSet<QString>> values;
    for (const Properties& cell : cells_) {
        if (isClueIn(cell))
            return false;
        for (const QString& name : isFilled(cell) ? cell.keys() : QStringList())
            values[name] << cell[name];
    }
    return std::ranges::any_of(values,
                               [](const QSet<QString>& kinds) { return kinds.size() == 2; });
}

std::optional<Record> CellList::finish() {
    const auto filled = std::ranges::count_if(cells_, isFilled);
    const bool hasEnoughDigits = filled >= fewestCluesOfAPuzzle;
    if (!hasEnoughDigits && (filled == 0 || cells_.size() != classic::cellCount)) {
        cells_.clear();
        return std::nullopt;
    }
    QSet<int> coordinates;
    for (const Properties& cell : cells_)
        if (const auto place = coordinatesOf(cell))
            coordinates << place->first << place->second;
    const int base = coordinates.contains(0) ? 0 : 1;
    const bool flagsClues = std::ranges::any_of(
        cells_, [](const Properties& cell) { return propertyOf(cell, clueNames).has_value(); });
    // Refuse coordinates that never reach the ninth row or column. We could not tell whether they
    // count from 0 or from 1, or whether the board is smaller than 9 by 9.
    bool isValid =
        (coordinates.isEmpty() || coordinates.contains(base + 8)) && !hidesWhichAreClues();

    Record record{.layout = Layout::Xml, .lines = {line_, line_}, .listsCells = true};
    Position& position = record.puzzle.position;
    for (std::size_t index = 0; const Properties& cell : cells_) {
        const std::optional<Cell> place = placeOf(index++, base);
        const Token value = valueOf(cell);
        isValid &= place && value.isCell() && !value.digits.hasSeveral();
        if (!isValid)
            break;
        if (!value.digits.empty()) {
            (isClueIn(cell).value_or(!flagsClues) ? position.clues : position.entries)
                .set(*place, value.digits.lowest());
            continue;
        }
        // A lone number such as "12" could be the digits 1 and 2, or a mask. So pencil marks are
        // read only from a list with commas, such as "1,2".
        const QString marks = propertyOf(cell, markNames).value_or(QString());
        for (const QString& mark : marks.contains(u',') ? marks.split(u',') : QStringList())
            position.marks[*place] |= tokenOf(mark).digits;
    }
    cells_.clear();
    // If the clues clash, we have probably put the cells in the wrong order, so the puzzle is
    // refused.
    if (isValid && position.clues.clashes().empty())
        return record;
    return hasEnoughDigits
               ? std::optional(Record::unreadable({ReadError::Cause::Unexplained, line_}))
               : std::nullopt;
}

} // namespace lowbit
