#include "core/engine/unit_solver.h"

namespace lowbit {
namespace {

/// The state of the search: the digits placed so far, and for each digit the cells that can still
/// take it.
struct Places {
    Grid grid;
    CellSet blanks = grid.blanks();
    PerDigit<CellSet> of{};

    void place(Cell cell, Digit digit) {
        grid.set(cell, digit);
        blanks.erase(cell);
        for (CellSet& cells : of.items)
            cells.erase(cell);
        of[digit] -= grid.board().peersOf(cell);
    }
};

/// The candidates to try next: either one digit in several cells, or several digits in one cell.
struct Choice {
    CellSet cells;
    DigitSet digits;

    int count() const { return cells.size() * digits.size(); }
};

/// Returns the cell with the fewest candidates, or the digit with the fewest places in a unit,
/// whichever gives fewer candidates to try.
Choice smallestChoiceIn(const Places& places) {
    const Board& board = places.grid.board();
    Choice best{board.cellSet(), board.digits()};
    const auto consider = [&best](Choice choice) {
        best = choice.count() < best.count() ? choice : best;
        return best.count() <= 1;
    };
    for (const Cell cell : places.blanks) {
        DigitSet digits;
        for (const Digit digit : board.digits())
            if (places.of[digit].contains(cell))
                digits.insert(digit);
        if (consider({{cell}, digits}))
            return best;
    }
    for (const Unit unit : board.units())
        for (const Digit digit : places.grid.freeIn(unit))
            if (consider({places.of[digit] & board.cellsOf(unit), {digit}}))
                return best;
    return best;
}

/// Calls `visit` with each solution. Returns false if `visit` returned false, or if cancelled.
template <typename Visit>
bool visitSolutions(const Places& places, const Cancelled& cancelled, const Visit& visit) {
    if (places.blanks.empty())
        return visit(places.grid);
    const Choice choice = smallestChoiceIn(places);
    if (choice.count() > 1 && cancelled())
        return false;
    for (const Cell cell : choice.cells) {
        for (const Digit digit : choice.digits) {
            Places next = places;
            next.place(cell, digit);
            if (!visitSolutions(next, cancelled, visit))
                return false;
        }
    }
    return true;
}

} // namespace

Answer solveByUnits(const Givens& puzzle, std::size_t index, const SolveOptions& options) {
    Places places{Grid(puzzle.board())};
    for (const Cell cell : puzzle.board().cells())
        for (const Digit digit : puzzle.allowedIn(cell))
            places.of[digit].insert(cell);
    for (const Cell cell : puzzle.board().cells())
        if (const std::optional<Digit> clue = puzzle.clues[cell])
            places.place(cell, *clue);
    Answer answer{0, Grid(puzzle.board())};
    if (options.limit > 0 && puzzle.clues.clashes().empty() && puzzle.board().regionFaults().empty())
        visitSolutions(places, options.cancelled, [&](const Grid& solution) {
            if (answer.count++ == 0)
                answer.solution = solution;
            if (options.onSolution)
                options.onSolution(index, solution);
            return answer.count < options.limit;
        });
    return answer;
}

} // namespace lowbit
