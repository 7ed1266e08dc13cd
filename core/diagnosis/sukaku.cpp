#include "core/diagnosis/sukaku.h"

namespace lowbit {
namespace {

/// For each digit, the cells that can still take it.
struct Places {
    PerDigit<CellSet> of{};
    CellSet blanks = CellSet::all();
    Grid grid{};

    void place(Cell cell, Digit digit) {
        grid.set(cell, digit);
        blanks.erase(cell);
        for (CellSet& cells : of.items)
            cells.erase(cell);
        of[digit] -= peersOf(cell);
    }
};

/// Cells to try one digit in, or digits to try in one cell.
struct Options {
    CellSet cells;
    DigitSet digits;

    int count() const { return cells.size() * digits.size(); }
};

/// The cell, or the digit in a unit, with the fewest options.
Options fewestOptionsIn(const Places& places) {
    Options best{CellSet::all(), DigitSet::all()};
    const auto consider = [&best](Options options) {
        best = options.count() < best.count() ? options : best;
        return best.count() <= 1;
    };
    for (const Cell cell : places.blanks) {
        DigitSet digits;
        for (const Digit digit : DigitSet::all())
            if (places.of[digit].contains(cell))
                digits.insert(digit);
        if (consider({{cell}, digits}))
            return best;
    }
    for (const Unit unit : allUnits)
        for (const Digit digit : places.grid.freeIn(unit))
            if (consider({places.of[digit] & cellsOf(unit), {digit}}))
                return best;
    return best;
}

void countFrom(const Places& places, SolutionCount limit, Answer& answer) {
    if (places.blanks.empty()) {
        answer.solution = answer.count++ == 0 ? places.grid : answer.solution;
        return;
    }
    const Options options = fewestOptionsIn(places);
    for (const Cell cell : options.cells) {
        for (const Digit digit : options.digits) {
            if (answer.count == limit)
                return;
            Places next = places;
            next.place(cell, digit);
            countFrom(next, limit, answer);
        }
    }
}

} // namespace

Answer solveSukaku(const Position& puzzle, SolutionCount limit) {
    Places places;
    for (const Cell cell : allCells)
        for (const Digit digit : puzzle.marks[cell])
            places.of[digit].insert(cell);
    for (const Cell cell : puzzle.clues.filled())
        places.place(cell, puzzle.clues[cell].value_or(Digit()));
    Answer answer;
    if (puzzle.clues.clashes().empty())
        countFrom(places, limit, answer);
    return answer;
}

} // namespace lowbit
