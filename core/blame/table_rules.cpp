#include "core/blame/box_formulas.h"
#include "core/blame/rules.h"
#include "core/blame/unit_tables.h"

#include <map>

namespace lowbit {
namespace {

using Tables = std::array<std::optional<UnitTable>, 3>;
using TableUse = UnitTable::Use;

/// A line such as `rows[r] |= bit` reads a table, but checks nothing.
bool isAssignment(const Evidence& evidence, const TableUse& use) {
    static const QRegularExpression changesElement(
        R"(\]\s*[|&^+-]?=[^=]|\]\.(add|insert|set|remove|erase|discard|delete|append|push))");
    const SourceLine line = evidence.run.lineAt(use.visit);
    return !evidence.outline.isCondition(line) &&
           evidence.outline.text(line).contains(changesElement);
}

/// Returns the row or column for which the program uses this table at about the same time as `use`.
std::optional<int> positionNear(const UnitTable& table, const UnitTable& boxes, const TableUse& use,
                                int size) {
    constexpr VisitIndex near = 6;
    const bool countsFromOne = std::ranges::any_of(table.uses, [size](const TableUse& one) {
        return one.cell && one.key == UnitTable::Key{size};
    });
    const TableUse* found = nullptr;
    const auto distance = [&use](const TableUse& one) {
        // A program usually deals with the box last, so a use before it is preferred.
        return one.visit <= use.visit ? 2 * (use.visit - one.visit)
                                      : 2 * (one.visit - use.visit) + 3;
    };
    for (auto one = std::ranges::lower_bound(table.uses, use.visit - std::min(use.visit, near), {},
                                             &TableUse::visit);
         one != table.uses.end() && one->visit <= use.visit + near; ++one)
        if (one->isChange == use.isChange &&
            (found == nullptr || distance(*one) < distance(*found)))
            found = &*one;
    if (found == nullptr || found->key.size() != 1)
        return std::nullopt;
    // Another line that reads the table of boxes itself may be about another cell.
    if (!use.isChange && found->visit != use.visit &&
        std::ranges::binary_search(boxes.uses, found->visit, {}, &TableUse::visit))
        return std::nullopt;
    const qint64 position = found->key.front() - (countsFromOne ? 1 : 0);
    return position >= 0 && position < size ? std::optional(static_cast<int>(position))
                                            : std::nullopt;
}

/// Returns whether the visit uses the whole table, for example to clear it or to copy it.
bool coversWholeTable(const UnitTable& table, VisitIndex visit, int size) {
    const auto uses = std::ranges::equal_range(table.uses, visit, {}, &TableUse::visit);
    return std::ssize(uses) >= size && uses.front().key != uses.back().key;
}

/// The uses of the table of boxes that one line makes.
struct BoxUses {
    Dimensions dimensions;
    std::map<int, UnitTable::Key> keys{}; ///< The first key that the line uses for each box.
    std::vector<TableUse> uses{};

    /// Returns a use that disagrees with `right` about which key belongs to which box.
    const TableUse* conflictWith(const BoxUses& right) const {
        const auto conflicts = [&](const TableUse& use) {
            return std::ranges::any_of(right.keys, [&](const auto& known) {
                return (known.first == dimensions.boxOf(*use.cell)) != (known.second == use.key);
            });
        };
        const auto found = std::ranges::find_if(uses, conflicts);
        return found == uses.end() ? nullptr : &*found;
    }
    /// Returns whether the line numbers the boxes in reading order, from 0 or from 1.
    bool isUsual() const {
        return std::ranges::any_of(std::array{0, 1}, [this](qint64 first) {
            return std::ranges::all_of(
                uses, [this, first](const TableUse& use) { return isUsualKey(use, first); });
        });
    }
    bool isUsualKey(const TableUse& use, qint64 first) const {
        const qint64 box = dimensions.boxOf(*use.cell);
        return use.key == UnitTable::Key{box + first} ||
               use.key ==
                   UnitTable::Key{box / dimensions.box + first, box % dimensions.box + first};
    }
};

std::optional<Suspicion> findWrongBoxIndex(const Evidence& evidence, const Tables& tables) {
    if (!tables[0] || !tables[1] || !tables[2])
        return std::nullopt;
    // `rows[i] = cols[i] = boxes[i] = 511` uses the three tables together, but not for one cell.
    static const QRegularExpression resetsTables(R"(\]\s*=[^=;]*\]\s*=[^=])");
    const Dimensions& dimensions = evidence.dimensions;
    std::map<SourceLine, BoxUses> byLine;
    for (TableUse use : tables[2]->uses) {
        const std::optional<int> row = positionNear(*tables[0], *tables[2], use, dimensions.size);
        const std::optional<int> column =
            positionNear(*tables[1], *tables[2], use, dimensions.size);
        if (!row || !column || !use.hasNumbersAsKey ||
            coversWholeTable(*tables[2], use.visit, dimensions.size) ||
            (use.isChange
                 ? use.cell != Cell(*row, *column)
                 : evidence.outline.text(evidence.run.lineAt(use.visit)).contains(resetsTables)))
            continue;
        use.cell = Cell(*row, *column);
        BoxUses& line =
            byLine.try_emplace(evidence.run.lineAt(use.visit), BoxUses{dimensions}).first->second;
        line.keys.emplace(dimensions.boxOf(*use.cell), use.key);
        line.uses.push_back(use);
    }
    if (byLine.empty())
        return std::nullopt;

    // The line that we trust most agrees with itself, uses the usual numbers, and has many uses.
    const BoxUses& trusted = std::ranges::max_element(byLine, {}, [](const auto& one) {
                                 return std::tuple(one.second.conflictWith(one.second) == nullptr,
                                                   one.second.isUsual(), one.second.keys.size());
                             })->second;
    // A line with many uses shows more than a line with few, so it is tested first.
    std::vector<std::pair<SourceLine, BoxUses>> lines(byLine.begin(), byLine.end());
    std::ranges::stable_sort(lines, std::greater(),
                             [](const auto& one) { return one.second.uses.size(); });
    for (const auto& [line, uses] : lines) {
        const TableUse* wrong = uses.conflictWith(uses);
        const auto unusual = std::ranges::find_if(
            uses.uses, [&](const TableUse& use) { return !trusted.isUsualKey(use, 0); });
        if (wrong != nullptr && trusted.isUsualKey(*wrong, 0) && unusual != uses.uses.end())
            wrong = &*unusual;
        if (wrong == nullptr && trusted.conflictWith(trusted) == nullptr)
            wrong = uses.conflictWith(trusted);
        if (wrong == nullptr)
            continue;
        const QString& text = evidence.outline.text(line);
        const QStringList indexes = indexesAfter(tables[2]->name, text);
        const SourceLines formulas = boxFormulasOf(
            evidence, {{line, indexes.isEmpty() ? text : indexes.join(u' ')}}, wrong->visit,
            *wrong->cell,
            wrong->key.size() == 1 ? std::optional(wrong->key.front()) : std::nullopt);
        return Suspicion{Certainty::Proven,
                         {.cause = Blame::Cause::WrongIndex,
                          .lines = joined({formulas, {line}}),
                          .line = line,
                          .name = evidence.run.nameOf(wrong->slot),
                          .otherCell = wrong->cell}};
    }
    return std::nullopt;
}

/// Returns the lines of the uses that match, the latest first.
template <typename Matches>
SourceLines linesOfUses(const Evidence& evidence, const Tables& tables, Matches matches) {
    std::map<VisitIndex, SourceLine, std::greater<>> found;
    for (const std::optional<UnitTable>& table : tables)
        for (const TableUse& use : table ? std::span(table->uses) : std::span<const TableUse>())
            if (matches(*table, use))
                found.emplace(use.visit, evidence.run.lineAt(use.visit));
    SourceLines lines;
    for (const auto& [visit, line] : found)
        lines.push_back(line);
    return lines;
}

/// A program may read its tables twice: to choose a cell, and then to choose a digit. Returns
/// whether the other two tables are read again by a new line after the last check of `own`.
template <typename IsCheck>
bool isLeftOutOfLastCheck(const Evidence& evidence, const Tables& tables, const UnitTable& own,
                          IsCheck isCheck) {
    constexpr VisitIndex near = 2;
    VisitIndex last = 0;
    for (const TableUse& use : own.uses)
        last = isCheck(use) ? use.visit : last;
    const auto checksAgain = [&](const std::optional<UnitTable>& table) {
        SourceLine together = 0;
        SourceLine later = 0;
        for (const TableUse& use : table ? std::span(table->uses) : std::span<const TableUse>()) {
            if (!isCheck(use) || use.visit + near < last)
                continue;
            if (use.visit <= last + near)
                together = evidence.run.lineAt(use.visit);
            else
                later = evidence.run.lineAt(use.visit);
        }
        return together != 0 && later != 0 && later != together;
    };
    return std::ranges::count_if(tables, checksAgain) == 2;
}

/// Finds out why the table for this unit did not stop a digit that clashes there.
std::optional<Suspicion> findUnusedTable(const Evidence& evidence, const Tables& tables,
                                         Unit unit) {
    const std::optional<UnitTable>& own = tables.at(static_cast<std::size_t>(unit.kind()));
    const Mistake& mistake = evidence.mistake;
    const Execution& run = evidence.run;
    const SourceLines changing = linesOfUses(
        evidence, tables, [](const UnitTable&, const TableUse& use) { return use.isChange; });
    const auto isCheck = [&](const TableUse& use) {
        return !use.isChange && use.visit <= evidence.wrong && evidence.isDeciding(use.visit) &&
               !isAssignment(evidence, use);
    };
    const auto isNote = [&](const TableUse& use) {
        return use.isChange && use.cell == mistake.other && use.visit < evidence.wrong;
    };
    const SourceLines checks = linesOfUses(
        evidence, tables, [&](const UnitTable&, const TableUse& use) { return isCheck(use); });
    const SourceLines notes = linesOfUses(
        evidence, tables, [&](const UnitTable&, const TableUse& use) { return isNote(use); });
    if (checks.empty())
        return std::nullopt;

    Blame blame{.name = own ? own->name : QString(),
                .candidate = mistake.candidate,
                .otherCell = mistake.other,
                .unit = unit};
    Certainty certainty = Certainty::Proven;
    if (!own || std::ranges::none_of(own->uses, isCheck) ||
        isLeftOutOfLastCheck(evidence, tables, *own, isCheck)) {
        blame.cause = Blame::Cause::UnitNotChecked;
        blame.lines = checks;
    } else if (std::ranges::none_of(own->uses, isNote)) {
        // If no table has the digit, then the loop that notes the clues has skipped its cell.
        const SourceLine firstNote = changing.empty() ? 0 : changing.back();
        blame.cause = Blame::Cause::NotNoted;
        blame.lines =
            notes.empty() ? joined({evidence.outline.loopsAround(firstNote), {firstNote}}) : notes;
        certainty = notes.empty() ? Certainty::Possible : Certainty::Likely;
    } else {
        const auto isOwn = [&](const UnitTable& table, const TableUse& use) {
            return &table == &*own && isCheck(use);
        };
        blame.cause = Blame::Cause::CheckIgnored;
        blame.lines = joined({linesOfUses(evidence, tables, isOwn),
                              {evidence.outline.conditionOf(run.lineAt(evidence.wrong))},
                              notes});
        certainty = Certainty::Possible;
    }
    blame.line = blame.lines.front();
    return Suspicion{certainty, blame};
}

} // namespace

std::optional<Suspicion> findFaultInTables(const Evidence& evidence) {
    const Mistake& mistake = evidence.mistake;
    if (mistake.kind == Mistake::Kind::AfterSolved)
        return std::nullopt;
    const Tables tables = UnitTable::findAll(evidence);
    if (const std::optional<Suspicion> found = findWrongBoxIndex(evidence, tables))
        return found;
    if (mistake.kind == Mistake::Kind::Clash)
        for (const Unit unit : evidence.shape.unitsOf(mistake.candidate->cell))
            if (evidence.shape.cellsOf(unit).contains(*mistake.other))
                return findUnusedTable(evidence, tables, unit);
    return std::nullopt;
}

} // namespace lowbit
