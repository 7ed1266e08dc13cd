#include "core/diagnosis/answer.h"

namespace lowbit {
namespace {

/// The state of the search: the digits placed so far, and for each digit the cells that can still
/// take it.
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

/// The candidates to try next: either one digit in several cells, or several digits in one cell.
struct Choice {
    CellSet cells;
    DigitSet digits;

    int count() const { return cells.size() * digits.size(); }
};

/// Returns the cell with the fewest candidates, or the digit with the fewest places in a unit,
/// whichever gives fewer candidates to try.
Choice smallestChoiceIn(const Places& places) {
    Choice best{CellSet::all(), DigitSet::all()};
    const auto consider = [&best](Choice choice) {
        best = choice.count() < best.count() ? choice : best;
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

/// Solves a Sukaku by backtracking. `index` is the puzzle's position in the caller's list of
/// puzzles. It is only passed on to `options.onSolution`.
Answer solveSukaku(const Givens& puzzle, std::size_t index, const SolveOptions& options) {
    Places places;
    for (const Cell cell : allCells)
        for (const Digit digit : puzzle.allowedIn(cell))
            places.of[digit].insert(cell);
    for (const Cell cell : allCells)
        if (const std::optional<Digit> clue = puzzle.clues[cell])
            places.place(cell, *clue);
    Answer answer;
    if (options.limit > 0 && puzzle.clues.clashes().empty())
        visitSolutions(places, options.cancelled, [&](const Grid& solution) {
            if (answer.count++ == 0)
                answer.solution = solution;
            if (options.onSolution)
                options.onSolution(index, solution);
            return answer.count < options.limit;
        });
    return answer;
}

/// Returns the grids to pass to the engine, one for each puzzle. The engine cannot solve a Sukaku,
/// but leaving it out would change the indices of the later puzzles. So a Sukaku is replaced by a
/// grid with two clashing clues, which the engine rejects at once.
std::vector<Grid> engineBatchOf(std::span<const Givens> puzzles) {
    constexpr Grid unsolvable({1, 1});
    std::vector<Grid> batch;
    batch.reserve(puzzles.size());
    for (const Givens& puzzle : puzzles)
        batch.push_back(puzzle.isSukaku() ? unsolvable : puzzle.clues);
    return batch;
}

} // namespace

Answer answerOf(const Givens& puzzle, const SolveOptions& options) {
    return answersOf({&puzzle, 1}, options).front();
}

std::vector<Answer> answersOf(std::span<const Givens> puzzles, const SolveOptions& options) {
    std::vector<Answer> answers = solveAll(engineBatchOf(puzzles), options);
    for (std::size_t index = 0; index < puzzles.size(); ++index)
        if (puzzles[index].isSukaku())
            answers[index] = solveSukaku(puzzles[index], index, options);
    return answers;
}

std::vector<SolutionCount> countsOf(std::span<const Givens> puzzles, const SolveOptions& options) {
    std::vector<SolutionCount> counts = countAll(engineBatchOf(puzzles), options);
    for (std::size_t index = 0; index < puzzles.size(); ++index)
        if (puzzles[index].isSukaku())
            counts[index] = solveSukaku(puzzles[index], index, options).count;
    return counts;
}

} // namespace lowbit
