#include "core/search/masked_grid.h"

namespace lowbit {
namespace {

/// Returns, for each digit, the empty cells that have the digit as a candidate.
PerDigit<CellSet> placesIn(const Givens& puzzle) {
    const Grid& clues = puzzle.clues;
    PerDigit<CellSet> places;
    places.items.fill(clues.blanks());
    for (const Cell cell : clues.filled())
        places[clues.digitAt(cell)] -= peersOf(cell);
    for (const Cell cell : allCells)
        for (const Digit digit : puzzle.excluded[cell])
            places[digit].erase(cell);
    return places;
}

/// Returns, for each unit, the digits that are not among its clues.
std::array<DigitSet, Unit::count> masksIn(const Grid& clues) {
    std::array<DigitSet, Unit::count> free;
    free.fill(DigitSet::all());
    for (const Cell cell : clues.filled())
        for (const Unit unit : unitsOf(cell))
            free[unit.index()].erase(clues.digitAt(cell));
    return free;
}

} // namespace

MaskedGrid::MaskedGrid(const Givens& puzzle) : MaskedGrid(puzzle, placesIn(puzzle)) {}

MaskedGrid::MaskedGrid(const Givens& puzzle, const PerDigit<CellSet>& places)
    : grid_(puzzle.clues), blanks_(grid_.blanks()), free_(masksIn(grid_)),
      excluded_(puzzle.excluded), candidateCounts_(places), placeCounts_(free_, places) {}

} // namespace lowbit
