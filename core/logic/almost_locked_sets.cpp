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
};

std::vector<AlmostLockedSet> setsIn(const Candidates& candidates) {
    std::vector<AlmostLockedSet> sets;
    for (int size = 1; size < 9; ++size) {
        for (const Unit unit : allUnits) {
            const CellSet open = candidates.open() & cellsOf(unit);
            forEachSubset(open, size, [&](CellSet cells) {
                const DigitSet digits = candidates.digitsIn(cells);
                const auto holdsAll = [&](Unit other) { return cellsOf(other).containsAll(cells); };
                if (digits.size() != size + 1 ||
                    *std::ranges::find_if(unitsOf(cells.first()), holdsAll) != unit)
                    return;
                AlmostLockedSet& set = sets.emplace_back(AlmostLockedSet{cells, digits, size});
                for (const Digit digit : digits)
                    set.watchers[digit] = commonPeers(cells & candidates.placesOf(digit)) &
                                          candidates.placesOf(digit);
            });
        }
    }
    return sets;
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
    for (const AlmostLockedSet& b : sets)
        for (auto a = sets.begin(); a != sets.end() && a->size == 1 && b.size > 1; ++a)
            tryPair(task, *a, b, task.rating + extraBySize.at(static_cast<std::size_t>(b.size)));
}

void alsXz(const Task& task) {
    const std::vector<AlmostLockedSet> sets = setsIn(task.candidates);
    for (auto b = sets.begin(); b != sets.end(); ++b)
        for (auto a = sets.begin(); a != b; ++a)
            if (a->size > 1)
                tryPair(task, *a, *b, task.rating);
}

} // namespace lowbit::finders
