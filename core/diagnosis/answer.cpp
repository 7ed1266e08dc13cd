#include "core/diagnosis/answer.h"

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

/// Calls `visit` with each solution, until it returns false.
template <typename Visit>
bool visitSolutions(const Places& places, const Cancelled& cancelled, const Visit& visit) {
    if (places.blanks.empty())
        return visit(places.grid);
    const Options options = fewestOptionsIn(places);
    if (options.count() > 1 && cancelled())
        return false;
    for (const Cell cell : options.cells) {
        for (const Digit digit : options.digits) {
            Places next = places;
            next.place(cell, digit);
            if (!visitSolutions(next, cancelled, visit))
                return false;
        }
    }
    return true;
}

/// `index` is the puzzle's place in its batch.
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

} // namespace

Answer answerOf(const Givens& puzzle, const SolveOptions& options) {
    return answersOf({&puzzle, 1}, options).front();
}

std::vector<Answer> answersOf(std::span<const Givens> puzzles, const SolveOptions& options) {
    constexpr Grid unsolvable({1, 1}); // Keeps a Sukaku's place in the engine's batch.
    std::vector<Grid> batch;
    for (const Givens& puzzle : puzzles)
        batch.push_back(puzzle.isSukaku() ? unsolvable : puzzle.clues);
    std::vector<Answer> answers = solveAll(batch, options);
    for (std::size_t index = 0; index < puzzles.size(); ++index)
        if (puzzles[index].isSukaku())
            answers[index] = solveSukaku(puzzles[index], index, options);
    return answers;
}

} // namespace lowbit
