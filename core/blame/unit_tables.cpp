#include "core/blame/unit_tables.h"

#include <map>
#include <ranges>
#include <set>

namespace lowbit {
namespace {

using Use = UnitTable::Use;

/// Returns the cell that a change of a table is for. That is the cell that the program writes
/// within a few lines, or else the cell that it has read last.
std::optional<Cell> cellNear(const Evidence& evidence, VisitIndex visit) {
    constexpr VisitIndex near = 8;
    const Execution& run = evidence.run;
    const bool isSearching = visit + near >= run.visitOf(run.firstStep).value_or(noIndex - near);
    std::optional<Cell> found;
    VisitIndex distance = noIndex;
    for (const Execution::Change& change :
         run.changesIn(visit - std::min(visit, near), visit + near)) {
        const VisitIndex apart = change.visit > visit ? change.visit - visit : visit - change.visit;
        if (const auto cell = evidence.board.cellOf(change.slot);
            cell && !change.isInitial && apart < distance &&
            (isSearching || change.visit <= visit)) {
            found = cell;
            distance = apart;
        }
    }
    if (found && isSearching)
        return found;
    for (const Execution::Read& read :
         run.readsIn(visit - std::min({visit, 2 * near, distance}), visit + 1))
        if (const auto cell = evidence.board.cellOf(read.slot))
            found = cell;
    return found;
}

/// Returns the uses of every container that is neither the board nor a local variable.
std::map<QString, std::vector<Use>> usesByName(const Evidence& evidence) {
    const Execution& run = evidence.run;
    std::map<QString, std::vector<Use>> uses;
    const auto add = [&](VisitIndex visit, SlotIndex slot, bool isChange) {
        if (evidence.board.cellOf(slot) || run.lineAt(visit) == 0)
            return;
        // A read of rows[3] that leads to a set counts. A read that leads to another list does not.
        const ObjectIndex inner = run.valueBefore(slot, visit + 1).object();
        if (inner != noIndex &&
            (isChange || run.objects[inner].kind != Execution::Object::Kind::Set))
            return;
        Use use{visit, slot, {}, isChange, isChange ? cellNear(evidence, visit) : std::nullopt};
        for (const SlotIndex part : run.pathTo(slot)) {
            using enum Execution::Object::Kind;
            const Value& key = run.allSlots[part].key;
            if (run.objectOf(part).kind == Map && !key.integer() && part != slot)
                use.hasNumbersAsKey = false;
            if (run.objectOf(part).kind == List || run.objectOf(part).kind == Map)
                use.key.push_back(
                    key.integer().value_or(static_cast<qint64>(qHash(key.text)) ^ key.number));
        }
        if (!use.key.empty())
            uses[run.variableOf(slot)].push_back(use);
    };
    for (const Execution::Change& change : run.changesIn(0, evidence.wrong + 10))
        if (!change.isInitial)
            add(change.visit, change.slot, true);
    for (const Execution::Read& read : run.readsIn(0, evidence.wrong + 10))
        add(read.visit, read.slot, false);
    for (auto& [name, list] : uses)
        std::ranges::stable_sort(list, {}, &Use::visit);
    return uses;
}

/// In a table of flags, one index is the digit. This removes that index from every key.
void dropDigitIndex(const Evidence& evidence, std::vector<Use>& uses) {
    const Execution& run = evidence.run;
    const Grid& clues = evidence.recording.puzzles.back();
    const auto holdsMaskOrSet = [&](const Use& use) {
        return run.objectOf(use.slot).kind == Execution::Object::Kind::Set ||
               run.valueBefore(use.slot, use.visit + 1).number > evidence.dimensions.size;
    };
    if (uses.front().key.size() < 2 || std::ranges::any_of(uses, holdsMaskOrSet))
        return;
    int firstIsDigit = 0;
    for (const Use& use : uses) {
        const auto isDigit = [&](qint64 index) {
            const int digit = clues.digitAt(*use.cell).value();
            return index == digit || index == digit - 1 ? 1 : 0;
        };
        if (use.cell && clues[*use.cell])
            firstIsDigit += isDigit(use.key.front()) - isDigit(use.key.back());
    }
    for (Use& use : uses)
        use.key.erase(firstIsDigit > 0 ? use.key.begin() : std::prev(use.key.end()));
}

/// Returns how well the table's changes fit this kind of unit, from 0 to 1. It is the share of the
/// changes that use the commonest key of their unit, if no other unit has taken that key.
double fitOf(const std::vector<Use>& uses, Unit::Kind kind, const Board& board) {
    constexpr double fewestChanges = 12;
    std::map<std::pair<Unit, UnitTable::Key>, std::set<Cell>> counts;
    for (const Use& use : uses)
        if (use.isChange && use.cell)
            counts[{board.unitsOf(*use.cell)[static_cast<std::size_t>(kind)], use.key}].insert(
                *use.cell);
    std::vector<std::pair<std::size_t, std::pair<Unit, UnitTable::Key>>> sorted;
    double all = 0;
    for (const auto& [pair, cells] : counts) {
        sorted.emplace_back(cells.size(), pair);
        all += static_cast<double>(cells.size());
    }
    std::ranges::sort(sorted, std::greater());
    std::set<Unit> units;
    std::set<UnitTable::Key> keys;
    double fitting = 0;
    for (const auto& [count, pair] : sorted) {
        if (!units.contains(pair.first) && keys.insert(pair.second).second) {
            units.insert(pair.first);
            fitting += static_cast<double>(count);
        }
    }
    return fitting / std::max(all, fewestChanges);
}

} // namespace

std::array<std::optional<UnitTable>, 3> UnitTable::findAll(const Evidence& evidence) {
    constexpr double goodFit = 0.7;
    std::map<QString, std::vector<Use>> candidates = usesByName(evidence);
    for (auto& [name, uses] : candidates)
        dropDigitIndex(evidence, uses);

    std::array<std::optional<UnitTable>, 3> tables;
    for (std::size_t kind = 0; kind < tables.size(); ++kind) {
        const auto fit = [&](const auto& one) {
            return fitOf(one.second, static_cast<Unit::Kind>(kind), evidence.shape);
        };
        const auto best = std::ranges::max_element(candidates, {}, fit);
        if (best != candidates.end() && fit(*best) >= goodFit) {
            tables.at(kind) = UnitTable{best->first, best->second};
            candidates.erase(best);
        }
    }
    if (std::ranges::count(tables, false, &std::optional<UnitTable>::has_value) != 1)
        return tables;

    // A faulty table fits no kind of unit. But it is declared near the other two tables, and its
    // elements are of the same type.
    const Execution& run = evidence.run;
    const UnitTable& sibling = tables[0] ? *tables[0] : *tables[1];
    const auto distance = [&](const auto& one) {
        const auto typeOf = [&](const Use& use) {
            return run.valueBefore(use.slot, use.visit + 1).kind;
        };
        const bool isAlike = typeOf(one.second.back()) == typeOf(sibling.uses.back());
        const auto lineOf = [&](const QString& table) {
            return static_cast<qint64>(evidence.outline.firstMention(table));
        };
        const auto sharesLine = [&](const Use& use) {
            return std::ranges::any_of(
                sibling.uses | std::views::reverse | std::views::take(20), [&](const Use& other) {
                    return use.isChange == other.isChange && use.visit + 4 >= other.visit &&
                           other.visit + 4 >= use.visit;
                });
        };
        const auto together = std::ranges::count_if(
            one.second | std::views::reverse | std::views::take(20), sharesLine);
        return std::tuple(!isAlike, std::abs(lineOf(one.first) - lineOf(sibling.name)) / 4,
                          -together);
    };
    if (const auto third = std::ranges::min_element(candidates, {}, distance);
        third != candidates.end() && std::get<1>(distance(*third)) < 2)
        *std::ranges::find(tables, false, &std::optional<UnitTable>::has_value) =
            UnitTable{third->first, third->second};
    return tables;
}

} // namespace lowbit
