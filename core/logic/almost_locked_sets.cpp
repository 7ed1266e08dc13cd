// An almost locked set is N cells of a unit with N + 1 digits: take one away, and it needs
// all the others.
//
// If every x of one set sees every x of another, at most one of them holds x, and the other is
// locked. So a digit z that both have stands in one of them, and leaves the cells that see all its
// places there. With two such digits x, both sets are locked.

#include "core/logic/finders.h"

#include <algorithm>

namespace lowbit::finders {
namespace {

struct AlmostLockedSet {
    CellSet cells;
    DigitSet digits;
    int size;
    PerDigit<CellSet> watchers{}; ///< The digit's places that see all of its places in the set.
    CellSet anyWatcher{};
};

/// The sets of one unit, in reading order. A set that lies in two units belongs to the first.
class SetsOfUnit {
public:
    SetsOfUnit(const Candidates& candidates, Unit unit, std::vector<AlmostLockedSet>& sets)
        : candidates_(&candidates), unit_(unit), sets_(&sets) {}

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
            set.watchers[digit] = commonPeers(cells & places) & places;
            set.anyWatcher |= set.watchers[digit];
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
        SetsOfUnit(candidates, unit, sets).extend({}, {}, 0, candidates.open() & cellsOf(unit));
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

/// A quick test that most pairs fail. Any step needs a digit that links the two.
bool mayPair(const Task& task, const AlmostLockedSet& a, const AlmostLockedSet& b) {
    return (a.cells | b.cells).intersects(task.changedCells) && a.anyWatcher.intersects(b.cells) &&
           b.anyWatcher.intersects(a.cells);
}

void tryPair(const Task& task, const AlmostLockedSet& a, const AlmostLockedSet& b, Rating rating) {
    const DigitSet shared = a.digits & b.digits;
    if (!shared.hasSeveral() || !task.collector.wants(rating))
        return;
    DigitSet restricted;
    for (const Digit digit : shared)
        if (a.watchers[digit].containsAll(b.cells & task.candidates.placesOf(digit)))
            restricted.insert(digit);
    if (restricted.empty())
        return;

    if (!restricted.hasSeveral()) {
        CellSet victims;
        for (const Digit digit : shared - restricted)
            victims |= a.watchers[digit] & b.watchers[digit];
        if (victims.empty())
            return;
    }

    Deduction deduction{.technique = Technique::AlsXz,
                        .rating = rating,
                        .digits = restricted,
                        .cells = b.cells,
                        .special = a.cells};
    for (const Digit digit : a.digits | b.digits) {
        if (restricted.hasSeveral() && !restricted.contains(digit))
            deduction.eliminations.cells[digit] = a.watchers[digit] | b.watchers[digit];
        else if (restricted != DigitSet{digit})
            deduction.eliminations.cells[digit] = a.watchers[digit] & b.watchers[digit];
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

/// One set is a single cell: the WXYZ-wing and its larger kin.
void alsWings(const Task& task) {
    constexpr std::array extraBySize{0, 0, 0, 0, 8, 11, 20, 20, 20};
    const std::vector<AlmostLockedSet> sets = setsIn(task.candidates);
    const std::vector<const AlmostLockedSet*> sorted = smallestFirst(sets);
    for (const AlmostLockedSet* b : sorted)
        for (auto a = sorted.begin(); b->size > 1 && (*a)->size == 1; ++a)
            if (mayPair(task, **a, *b))
                tryPair(task, **a, *b,
                        task.rating + extraBySize.at(static_cast<std::size_t>(b->size)));
}

void alsXz(const Task& task) {
    const std::vector<AlmostLockedSet> sets = setsIn(task.candidates);
    std::vector<const AlmostLockedSet*> sorted = smallestFirst(sets);
    std::erase_if(sorted, [](const AlmostLockedSet* set) { return set->size == 1; });
    for (auto b = sorted.begin(); b != sorted.end(); ++b)
        for (auto a = sorted.begin(); a != b; ++a)
            if (mayPair(task, **a, **b))
                tryPair(task, **a, **b, task.rating);
}

} // namespace lowbit::finders
