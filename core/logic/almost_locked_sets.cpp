// An almost locked set (ALS) is N cells of one unit that together have N + 1 different candidate
// digits. If one of the digits is taken away, the set is "locked": it must hold all the other
// digits.
//
// The ALS-XZ rule takes two such sets. A digit x is "restricted" if each x of one set sees each x
// of the other. Then at most one set holds x, so the other set is locked. Any other digit z that
// both sets have must therefore be in one of them, and a cell that sees every z of both sets cannot
// be z. With two restricted digits, both sets are locked.

#include "core/logic/finders.h"

#include <algorithm>

namespace lowbit::classic::finders {
namespace {

struct AlmostLockedSet {
    CellSet cells;
    DigitSet digits;
    int size;
    /// For each digit, the cells outside the set that have the digit as a candidate, and that see
    /// every cell of the set with that candidate.
    PerDigit<CellSet> seeing{};
    CellSet seeingAnyDigit{}; ///< The union of `seeing` over all digits.
};

/// Lists the almost locked sets of one unit, in reading order. A set that lies in both a box and a
/// row or column is listed only for the row or column.
class SetsOfUnit {
public:
    SetsOfUnit(const Candidates& candidates, Unit unit, std::vector<AlmostLockedSet>& sets)
        : candidates_(&candidates), unit_(unit), sets_(&sets) {}

    /// Tries every way to add cells from `left` to the `size` cells chosen so far.
    void extend(CellSet cells, DigitSet digits, int size, CellSet left) const {
        while (!left.empty()) {
            const Cell cell = left.first();
            ++left;
            const DigitSet more = digits | candidates_->digitsIn(cell);
            if (more.size() == size + 2)
                add(cells | CellSet{cell}, more, size + 1);
            extend(cells | CellSet{cell}, more, size + 1, left);
        }
    }

private:
    void add(CellSet cells, DigitSet digits, int size) const {
        const auto holdsAll = [&](Unit other) { return cellsOf(other).containsAll(cells); };
        if (*std::ranges::find_if(unitsOf(cells.first()), holdsAll) != unit_)
            return;
        AlmostLockedSet& set = sets_->emplace_back(AlmostLockedSet{cells, digits, size});
        for (const Digit digit : digits) {
            const CellSet places = candidates_->placesOf(digit);
            set.seeing[digit] = commonPeers(cells & places) & places;
            set.seeingAnyDigit |= set.seeing[digit];
        }
    }

    const Candidates* candidates_;
    Unit unit_;
    std::vector<AlmostLockedSet>* sets_;
};

std::vector<AlmostLockedSet> setsIn(const Candidates& candidates) {
    constexpr std::size_t usualCount = 400;
    std::vector<AlmostLockedSet> sets;
    sets.reserve(usualCount);
    for (const Unit unit : allUnits)
        SetsOfUnit(candidates, unit, sets)
            .extend({}, {}, 0, candidates.emptyCells() & cellsOf(unit));
    return sets;
}

std::vector<const AlmostLockedSet*> smallestFirst(const std::vector<AlmostLockedSet>& sets) {
    std::vector<const AlmostLockedSet*> sorted;
    sorted.reserve(sets.size());
    for (int size = 1; size < 9; ++size)
        for (const AlmostLockedSet& set : sets)
            if (set.size == size)
                sorted.push_back(&set);
    return sorted;
}

/// A quick test that rejects most pairs of sets. A deduction needs a restricted digit, so each set
/// must have a cell that sees all places of some digit in the other set.
bool mayPair(const Task& task, const AlmostLockedSet& a, const AlmostLockedSet& b) {
    return (a.cells | b.cells).intersects(task.changedCells) &&
           a.seeingAnyDigit.intersects(b.cells) && b.seeingAnyDigit.intersects(a.cells);
}

void tryPair(const Task& task, const AlmostLockedSet& a, const AlmostLockedSet& b, Rating rating) {
    const DigitSet shared = a.digits & b.digits;
    if (!shared.hasSeveral() || !task.collector.wants(rating))
        return;
    DigitSet restricted;
    for (const Digit digit : shared)
        if (a.seeing[digit].containsAll(b.cells & task.candidates.placesOf(digit)))
            restricted.insert(digit);
    if (restricted.empty())
        return;

    if (!restricted.hasSeveral()) {
        CellSet targets;
        for (const Digit digit : shared - restricted)
            targets |= a.seeing[digit] & b.seeing[digit];
        if (targets.empty())
            return;
    }

    Deduction deduction{.technique = Technique::AlsXz,
                        .rating = rating,
                        .digits = restricted,
                        .cells = b.cells,
                        .keyCells = a.cells};
    for (const Digit digit : a.digits | b.digits) {
        if (restricted.hasSeveral() && !restricted.contains(digit))
            deduction.eliminations.insert(a.seeing[digit] | b.seeing[digit], digit);
        else if (restricted != DigitSet{digit})
            deduction.eliminations.insert(a.seeing[digit] & b.seeing[digit], digit);
    }
    if (deduction.eliminations.empty())
        return;
    for (const Digit digit : restricted) {
        const CellSet places = task.candidates.placesOf(digit);
        deduction.links.push_back(
            {{(a.cells & places).first(), digit}, {(b.cells & places).first(), digit}, false});
    }
    task.collector.add(std::move(deduction));
}

} // namespace

/// Finds the cases in which one set has only one cell. Players call these cases the WXYZ-wing and
/// the larger wings.
void alsWings(const Task& task) {
    constexpr std::array extraTenthsBySize{0, 0, 0, 0, 8, 11, 20, 20, 20};
    const std::vector<AlmostLockedSet> sets = setsIn(task.candidates);
    const std::vector<const AlmostLockedSet*> sorted = smallestFirst(sets);
    for (const AlmostLockedSet* b : sorted)
        for (auto a = sorted.begin(); b->size > 1 && (*a)->size == 1; ++a)
            if (mayPair(task, **a, *b))
                tryPair(task, **a, *b,
                        task.rating + extraTenthsBySize.at(static_cast<std::size_t>(b->size)));
}

/// Finds the cases in which both sets have several cells.
void alsXz(const Task& task) {
    const std::vector<AlmostLockedSet> sets = setsIn(task.candidates);
    std::vector<const AlmostLockedSet*> sorted = smallestFirst(sets);
    std::erase_if(sorted, [](const AlmostLockedSet* set) { return set->size == 1; });
    for (auto b = sorted.begin(); b != sorted.end(); ++b)
        for (auto a = sorted.begin(); a != b; ++a)
            if (mayPair(task, **a, **b))
                tryPair(task, **a, **b, task.rating);
}

} // namespace lowbit::classic::finders
