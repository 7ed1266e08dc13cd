// Locked candidates: all possible cells ("places") of a digit in one unit lie where a box crosses a
// "line" (a row or a column). The technique is called pointing if that unit is the box, and
// claiming if it is the line. A region, a diagonal or a window counts as a box here.

#include "core/logic/finders.h"

namespace lowbit::finders {
namespace {

/// `mask` has one bit for each of a classic unit's nine cells. For a line, isLocked[0][mask] is
/// true if the mask has two or more cells and they all lie in one box. For a box, isLocked[1][mask]
/// is true if the mask has two or more cells and they all lie in one line. The constants below are
/// octal, so each digit stands for three cells: 0007 is the first row of a box, and 0111 is its
/// first column.
constexpr auto isLocked = [] {
    std::array<std::array<bool, 512>, 2> table{};
    for (unsigned mask = 0; mask < 512; ++mask) {
        const auto within = [&](unsigned three) {
            return std::popcount(mask) > 1 && (mask & ~three) == 0;
        };
        table[0][mask] = within(0007) || within(0070) || within(0700);
        table[1][mask] = table[0][mask] || within(0111) || within(0222) || within(0444);
    }
    return table;
}();

bool mayBeLocked(classic::Board /*board*/, Places places, bool isBox) {
    return isLocked[isBox ? 1 : 0][places.mask()];
}

bool mayBeLocked(const Board& /*board*/, Places places, bool /*isBox*/) {
    return places.hasSeveral();
}

/// Calls `visit` wherever all places of a digit in one unit (the base) lie in a second unit (the
/// cover). The rest of the cover then loses the digit:
///
///     5 5 . | * * * | * * *      In the box, 5 fits only the top row,
///     . . . |       |            so no * is a 5.
///     . . . |       |
template <typename BoardType, typename Visit>
void forEachLocked(const Task<BoardType>& task, Technique technique, bool fromBox, Visit visit) {
    const BoardType& board = task.candidates.board();
    const std::span<const Unit> units = board.units();
    const auto lines = 2 * static_cast<std::size_t>(board.size());
    for (const Digit digit : task.changedDigits) {
        for (const Unit base : fromBox ? units.subspan(lines) : units.first(lines)) {
            if (!mayBeLocked(board, task.candidates.placesIn(base, digit), fromBox))
                continue;
            const auto places = task.candidates.placesOf(digit, base);
            for (const Unit cover : board.unitsOf(places.first())) {
                const auto targets = task.candidates.placesOf(digit, cover) - places;
                if (!targets.empty() && board.cellsOf(cover).containsAll(places) &&
                    task.collector.wants(task.rating))
                    visit(Deduction{.technique = technique,
                                    .rating = task.rating,
                                    .digits = {digit},
                                    .cells = places,
                                    .bases = {base},
                                    .covers = {cover}},
                          targets);
            }
        }
    }
}

template <typename BoardType>
void locked(const Task<BoardType>& task, Technique technique, bool fromBox) {
    forEachLocked(task, technique, fromBox, [&](Deduction deduction, auto targets) {
        deduction.eliminations = task.candidates.among(targets, deduction.digits);
        task.collector.add(std::move(deduction));
    });
}

/// Finds locked candidates that leave the digit only one place in another unit of the same kind as
/// the base. This is called "direct", because a person can place the digit without pencil marks.
template <typename BoardType>
void directLocked(const Task<BoardType>& task, Technique technique, bool fromBox) {
    const BoardType& board = task.candidates.board();
    forEachLocked(task, technique, fromBox, [&](const Deduction& pattern, auto targets) {
        const Digit digit = pattern.digits.lowest();
        for (const Unit unit : board.units()) {
            if (unit.kind() != pattern.bases.front().kind())
                continue;
            const auto left = task.candidates.placesOf(digit, unit) - targets;
            if (left.empty() || left.hasSeveral() || !targets.intersects(board.cellsOf(unit)))
                continue;
            Deduction deduction = pattern;
            deduction.placement = {left.first(), digit};
            deduction.bases.push_back(unit);
            task.collector.add(std::move(deduction));
        }
    });
}

} // namespace

template <typename BoardType>
void pointing(const Task<BoardType>& task) {
    locked(task, Technique::Pointing, true);
}

template <typename BoardType>
void claiming(const Task<BoardType>& task) {
    locked(task, Technique::Claiming, false);
}

template <typename BoardType>
void directPointing(const Task<BoardType>& task) {
    directLocked(task, Technique::DirectPointing, true);
}

template <typename BoardType>
void directClaiming(const Task<BoardType>& task) {
    directLocked(task, Technique::DirectClaiming, false);
}

template void pointing(const Task<Board>&);
template void pointing(const Task<classic::Board>&);
template void claiming(const Task<Board>&);
template void claiming(const Task<classic::Board>&);
template void directPointing(const Task<Board>&);
template void directPointing(const Task<classic::Board>&);
template void directClaiming(const Task<Board>&);
template void directClaiming(const Task<classic::Board>&);

} // namespace lowbit::finders
