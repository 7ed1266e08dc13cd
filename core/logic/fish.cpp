// N base lines hold a digit only in N cover lines, which then have room for it nowhere else.
//
//     . 7 . . . 7 f      The two rows put a 7 in each of the two columns, so no * is a 7.
//     . * . . . * .      With the fin f, either the fin is a 7 or the fish holds, so only
//     . 7 . . . 7 .      the * in the fin's box goes.

#include "core/logic/finders.h"

namespace lowbit::finders {
namespace {

/// Lines are numbered 1 to 9 like digits, so that a DigitSet can hold a choice of them.
using Lines = DigitSet;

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
class Pond {
public:
    Pond(const Task& task, Digit digit, Unit::Kind baseKind)
        : task_(&task), digit_(digit), baseKind_(baseKind),
          coverKind_(baseKind == Unit::Kind::Row ? Unit::Kind::Column : Unit::Kind::Row) {
        for (const Cell cell : task.candidates.placesOf(digit)) {
            const Digit row(cell.row() + 1);
            const Digit column(cell.column() + 1);
            const auto [base, cover] =
                baseKind == Unit::Kind::Row ? std::pair(row, column) : std::pair(column, row);
            crossings_[base].insert(cover);
            lines_.insert(base);
        }
    }

    void fish(bool finned) const {
        constexpr int widestFins = 3; // They must share a box.
        forEachSubset(lines_, task_->size, [&](Lines bases) {
            Lines reached;
            for (const Digit base : bases)
                reached |= crossings_[base];
            const int surplus = reached.size() - task_->size;
            if (finned ? surplus > 0 && surplus <= widestFins : surplus == 0)
                forEachSubset(reached, task_->size, [&](Lines covers) { land(bases, covers); });
        });
    }

private:
    void land(Lines bases, Lines covers) const {
        const CellSet places = task_->candidates.placesOf(digit_);
        const CellSet inBases = places & cellsOf(bases, baseKind_);
        const CellSet inCovers = places & cellsOf(covers, coverKind_);
        const CellSet fins = inBases - inCovers;
        const CellSet victims = (inCovers - inBases) & commonPeers(fins);
        if (victims.empty())
            return;

        Technique family = fins.empty() ? Technique::XWing : Technique::FinnedXWing;
        for (const Digit base : bases) {
            const Lines body = crossings_[base] & covers;
            if (body.empty())
                return;
            if (!fins.empty() && !body.hasSeveral())
                family = Technique::SashimiXWing;
        }
        task_->collector.add({.technique = ofSize(family, task_->size),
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
    Lines lines_;
};

void fishEverywhere(const Task& task, bool finned) {
    for (const Digit digit : DigitSet::all())
        for (const Unit::Kind kind : {Unit::Kind::Row, Unit::Kind::Column})
            if (task.collector.wants(task.rating))
                Pond(task, digit, kind).fish(finned);
}

} // namespace

void fish(const Task& task) {
    fishEverywhere(task, false);
}

void finnedFish(const Task& task) {
    fishEverywhere(task, true);
}

} // namespace lowbit::finders
