// Finds the cases of ALS-XZ (see almost_locked_sets.h) in which both sets have several cells.

#include "core/logic/almost_locked_sets.h"

namespace lowbit::classic::finders {
namespace {

/// A list of sets, with an index that tests 64 sets at a time.
class EarlierSets {
public:
    void add(const AlmostLockedSet& set) {
        const std::uint64_t bit = std::uint64_t{1} << sets_.size() % 64;
        if (bit == 1)
            blocks_.emplace_back();
        sets_.push_back(&set);
        for (const Cell cell : set.cells)
            blocks_.back().containing[cell] |= bit;
        for (const Cell cell : set.seeingAnyDigit)
            blocks_.back().seenBy[cell] |= bit;
    }

    /// A deduction needs a restricted digit, so each of its two sets has a cell that sees all
    /// places of some digit in the other set. Calls `visit` for the sets that pass this test with
    /// `other`.
    template <typename Visit>
    void forEachPartnerOf(const AlmostLockedSet& other, const Visit& visit) const {
        for (std::size_t first = 0; const Block& block : blocks_) {
            std::uint64_t seen = 0;
            std::uint64_t seeing = 0;
            for (const Cell cell : other.cells)
                seen |= block.seenBy[cell];
            for (const Cell cell : other.seeingAnyDigit)
                seeing |= block.containing[cell];
            for (std::uint64_t both = seen & seeing; both != 0; both &= both - 1)
                visit(*sets_[first + static_cast<std::size_t>(std::countr_zero(both))]);
            first += 64;
        }
    }

private:
    /// For each cell, one bit for each of 64 sets.
    struct Block {
        PerCell<std::uint64_t> containing;
        PerCell<std::uint64_t> seenBy;
    };

    std::vector<const AlmostLockedSet*> sets_;
    std::vector<Block> blocks_;
};

} // namespace

void alsXz(const Task& task) {
    std::array<std::vector<AlmostLockedSet>, 9> bySize;
    for (const Unit unit : allUnits)
        forEachSetIn(task.candidates, unit, [&](Places places, DigitSet digits) {
            bySize.at(static_cast<std::size_t>(places.size()))
                .emplace_back(task.candidates, task.candidates.cellsAt(unit, places), digits);
        });
    EarlierSets earlier;
    for (const std::vector<AlmostLockedSet>& sets : bySize) {
        for (const AlmostLockedSet& b : sets) {
            if (!task.collector.wants(task.rating))
                return;
            earlier.forEachPartnerOf(b, [&](const AlmostLockedSet& a) {
                if ((a.cells | b.cells).intersects(task.changedCells))
                    tryPair(task, a, b, task.rating);
            });
            earlier.add(b);
        }
    }
}

} // namespace lowbit::classic::finders
