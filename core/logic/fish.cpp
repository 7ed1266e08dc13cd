// N base lines hold a digit only in N cover lines, which then have room for it nowhere else.
//
//     . 7 . . . 7 f      The two rows put a 7 in each of the two columns, so no * is a 7.
//     . * . . . * .      With the fin f, either the fin is a 7 or the fish holds, so only
//     . 7 . . . 7 .      the * in the fin's box goes.

#include "core/logic/finders.h"

namespace lowbit::finders {
namespace {

using Lines = Places;

constexpr std::array sashimi{Technique::SashimiXWing, Technique::SashimiSwordfish,
                             Technique::SashimiJellyfish};

std::vector<Unit> unitsOf(Lines lines, Unit::Kind kind) {
    std::vector<Unit> units;
    for (const Digit line : lines)
        units.emplace_back(kind, line.value() - 1);
    return units;
}

CellSet cellsOf(Lines lines, Unit::Kind kind) {
    CellSet cells;
    for (const Digit line : lines)
        cells |= lowbit::cellsOf(Unit(kind, line.value() - 1));
    return cells;
}

/// One digit's places, seen along rows or along columns.
class DigitLines {
public:
    DigitLines(const Task& task, Digit digit, Unit::Kind baseKind)
        : task_(&task), digit_(digit), baseKind_(baseKind),
          coverKind_(baseKind == Unit::Kind::Row ? Unit::Kind::Column : Unit::Kind::Row) {
        for (const Digit line : Lines::all())
            crossings_[line] = task.candidates.placesIn(Unit(baseKind, line.value() - 1), digit);
    }

    void findFish(bool finned) const {
        // The fins share a box with the cells that lose the digit, so they lie in one line or two.
        const int widest = task_->size + (finned ? 2 : 0);
        Lines narrow;
        for (const Digit line : Lines::all())
            if (!crossings_[line].empty() && crossings_[line].size() <= widest)
                narrow.insert(line);
        forEachSubset(narrow, task_->size, [&](Lines bases) {
            Lines reached;
            for (const Digit base : bases)
                reached |= crossings_[base];
            if (reached.size() > widest || (reached.size() > task_->size) != finned)
                return;
            // A fin's line meets the bases in one band alone.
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
        const CellSet inBases = places & cellsOf(bases, baseKind_);
        const CellSet inCovers = places & cellsOf(covers, coverKind_);
        const CellSet fins = inBases - inCovers;
        const CellSet victims = (inCovers - inBases) & commonPeers(fins);
        if (victims.empty())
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
                              .eliminations = task_->candidates.among(victims, {digit_}),
                              .digits = {digit_},
                              .cells = inBases - fins,
                              .special = fins,
                              .bases = unitsOf(bases, baseKind_),
                              .covers = unitsOf(covers, coverKind_)});
    }

    const Task* task_;
    Digit digit_;
    Unit::Kind baseKind_;
    Unit::Kind coverKind_;
    PerDigit<Lines> crossings_;
};

void fishEverywhere(const Task& task, bool finned) {
    for (const Digit digit : task.changedDigits)
        for (const Unit::Kind kind : {Unit::Kind::Row, Unit::Kind::Column})
            if (task.collector.wants(task.rating))
                DigitLines(task, digit, kind).findFish(finned);
}

} // namespace

void fish(const Task& task) {
    fishEverywhere(task, false);
}

void finnedFish(const Task& task) {
    fishEverywhere(task, true);
}

} // namespace lowbit::finders
