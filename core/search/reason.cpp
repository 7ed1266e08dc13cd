#include "core/search/reason.h"

namespace lowbit {
namespace {

DeadEnd deadEndOf(const Search& search) {
    DeadEnd deadEnd{search.pending().cell};
    CellSet clues = search.grid().filled();
    for (const Choice& choice : search.path())
        clues.erase(choice.cell);

    DigitSet left = DigitSet::all();
    const auto block = [&](Cell cell) {
        const std::optional<Digit> digit = search.grid()[cell];
        if (digit && left.contains(*digit) && peersOf(deadEnd.cell).contains(cell)) {
            left.erase(*digit);
            deadEnd.blockers.insert(cell);
        }
    };
    for (const Cell clue : clues)
        block(clue);
    for (const Choice& choice : search.path())
        block(choice.cell);
    deadEnd.culprits = deadEnd.blockers - clues;
    return deadEnd;
}

CellSet tiesWith(const Grid& grid, Cell chosen) {
    const Grid before = grid.with(chosen, std::nullopt);
    const int fewest = before.candidates(chosen).size();
    CellSet tied;
    for (const Cell cell : grid.blanks())
        if (before.candidates(cell).size() == fewest)
            tied.insert(cell);
    return tied;
}

} // namespace

Masks masksOf(const Grid& grid, Cell cell) {
    const Grid without = grid.with(cell, std::nullopt);
    const auto [row, column, box] = unitsOf(cell);
    return {cell, without.freeIn(row), without.freeIn(column), without.freeIn(box)};
}

Reason reasonFor(const Moment& moment) {
    const Search& search = moment.search();
    Reason reason{moment.lastStep()};
    if (search.outcome() == Outcome::ClashingClues)
        return reason;

    if (reason.step) {
        const bool placed = reason.step->kind == Step::Kind::Place;
        const Choice& choice = placed ? search.path().back() : search.pending();
        reason.untried = choice.untried;
        reason.failed = choice.candidates - choice.untried - DigitSet{choice.digit};
        if (placed && reason.failed.empty() && search.strategy() == Strategy::Mrv)
            reason.tied = tiesWith(search.grid(), choice.cell);
    }
    if (search.atDeadEnd())
        reason.deadEnd = deadEndOf(search);
    if (!search.finished() && search.pending().untried.empty())
        for (const Choice& choice : search.path())
            if (!choice.untried.empty())
                reason.fallback = choice;
    return reason;
}

MarkedMasks masksToShow(const Search& search, const Reason& reason, std::optional<Cell> asked) {
    const Grid& grid = search.grid();
    if (asked && !grid[*asked])
        return {masksOf(grid, *asked)};
    if (reason.deadEnd || !reason.step)
        return {masksOf(grid, search.pending().cell)};
    const DigitSet digit{reason.step->digit};
    const DigitSet chosen = reason.step->kind == Step::Kind::Place ? digit : DigitSet{};
    return {masksOf(grid, reason.step->cell), chosen, (reason.failed | digit) - chosen};
}

} // namespace lowbit
