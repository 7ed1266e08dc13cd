// A fish is N rows (the bases) in which a digit fits only in the same N columns (the covers), or
// the same with rows and columns swapped. The bases put the digit once into each cover, so it can
// stand nowhere else in the covers. N is 2 for an X-wing, 3 for a swordfish and 4 for a jellyfish.
//
//     . 7 . | . 7 f      The two rows put a 7 in each of the two columns, so no * is a 7.
//     . * . | . * .      A fin, f, is one more place for the 7 in a base. Either the fin is a 7
//     . 7 . | . 7 .      or the fish holds, so only a * in the fin's box loses its 7.
//
// A finned fish is called "sashimi" if some base has only one place inside the covers.

#include "core/logic/finders.h"

namespace lowbit::classic::finders {
namespace {

/// A set of rows, or a set of columns, numbered from 1.
using Lines = Places;

constexpr std::array sashimi{Technique::SashimiXWing, Technique::SashimiSwordfish,
                             Technique::SashimiJellyfish};

std::vector<Unit> unitsOfLines(Lines lines, Unit::Kind kind) {
    std::vector<Unit> units;
    for (const Digit line : lines)
        units.emplace_back(kind, line.value() - 1);
    return units;
}

CellSet cellsOfLines(Lines lines, Unit::Kind kind) {
    CellSet cells;
    for (const Digit line : lines)
        cells |= cellsOf(Unit(kind, line.value() - 1));
    return cells;
}

/// Finds the fish of one digit whose bases are all rows, or all columns.
class FishFinder {
public:
    FishFinder(const Task& task, Digit digit, Unit::Kind baseKind)
        : task_(&task), digit_(digit), baseKind_(baseKind),
          coverKind_(baseKind == Unit::Kind::Row ? Unit::Kind::Column : Unit::Kind::Row) {
        for (const Digit line : allDigits)
            crossings_[line] = task.candidates.placesIn(Unit(baseKind, line.value() - 1), digit);
    }

    void findFish(bool finned) const {
        // A "crossing line" is a column if the bases are rows, and a row if they are columns. The
        // fins lie in one box, and at least one of that box's three crossing lines is a cover. So
        // the fins add at most two crossing lines.
        const int widest = task_->size + (finned ? 2 : 0);
        Lines narrow;
        for (const Digit line : allDigits)
            if (!crossings_[line].empty() && crossings_[line].size() <= widest)
                narrow.insert(line);
        forEachSubset(narrow, task_->size, [&](Lines bases) {
            Lines reached;
            for (const Digit base : bases)
                reached |= crossings_[base];
            if (reached.size() > widest || (reached.size() > task_->size) != finned)
                return;
            // All fins lie in one box. So if a crossing line has places in bases from two different
            // bands (or stacks), it cannot hold fins, and is certain to be a cover.
            std::array<Lines, 3> byBand;
            for (const Digit base : bases)
                byBand[base.index() / 3] |= crossings_[base];
            const Lines certain = (byBand[0] & byBand[1]) | (byBand[2] & (byBand[0] | byBand[1]));
            if (certain.size() <= task_->size)
                forEachSubset(
                    reached - certain, task_->size - certain.size(),
                    [&](Lines covers) {
                        if (finsShareABox(bases, reached - covers))
                            tryFish(bases, covers);
                    },
                    certain);
        });
    }

private:
    /// Whether all fins lie in one box. `finLines` are the crossing lines that have places in the
    /// bases, but are not covers.
    bool finsShareABox(Lines bases, Lines finLines) const {
        const auto areTogether = [](Lines lines) {
            return lines.empty() || lines.mask() >> (lines.lowest().index() / 3 * 3) < 8;
        };
        if (!areTogether(finLines))
            return false;
        Lines finned;
        for (const Digit base : bases)
            if (!(crossings_[base] & finLines).empty())
                finned.insert(base);
        return areTogether(finned);
    }

    void tryFish(Lines bases, Lines covers) const {
        const CellSet places = task_->candidates.placesOf(digit_);
        const CellSet inBases = places & cellsOfLines(bases, baseKind_);
        const CellSet inCovers = places & cellsOfLines(covers, coverKind_);
        const CellSet fins = inBases - inCovers;
        const CellSet targets = (inCovers - inBases) & commonPeers(fins);
        if (targets.empty())
            return;

        Technique technique = task_->technique;
        for (const Digit base : bases) {
            const Lines body = crossings_[base] & covers;
            if (body.empty())
                return;
            if (!fins.empty() && !body.hasSeveral())
                technique = sashimi.at(static_cast<std::size_t>(task_->size - 2));
        }
        task_->collector.add({.technique = technique,
                              .rating = task_->rating,
                              .eliminations = task_->candidates.among(targets, {digit_}),
                              .digits = {digit_},
                              .cells = inBases - fins,
                              .keyCells = fins,
                              .bases = unitsOfLines(bases, baseKind_),
                              .covers = unitsOfLines(covers, coverKind_)});
    }

    const Task* task_;
    Digit digit_;
    Unit::Kind baseKind_;
    Unit::Kind coverKind_;
    PerDigit<Lines> crossings_; ///< For each base line, the crossing lines where the digit fits.
};

void fishEverywhere(const Task& task, bool finned) {
    for (const Digit digit : task.changedDigits)
        for (const Unit::Kind kind : {Unit::Kind::Row, Unit::Kind::Column})
            if (task.collector.wants(task.rating))
                FishFinder(task, digit, kind).findFish(finned);
}

} // namespace

void fish(const Task& task) {
    fishEverywhere(task, false);
}

void finnedFish(const Task& task) {
    fishEverywhere(task, true);
}

} // namespace lowbit::classic::finders
