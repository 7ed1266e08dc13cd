#include "core/diagnosis/diagnosis.h"

#include "core/diagnosis/trials.h"
#include "core/engine/unit_solver.h"

namespace lowbit {
namespace {

/// The limit on the work for a contradiction or a suggestion (see Trials).
constexpr std::int64_t ticksForAdvice = 4'000;

/// Returns the cells of some clues that together allow no solution, but would allow a solution if
/// any one of them were removed. `clues` must have no solution.
CellSet contradictionIn(Grid clues, Trials& trials) {
    if (const CellSet clashes = clues.clashes(); !clashes.empty()) {
        const Cell cell = clashes.first();
        return {cell, (clues.cellsWith(clues.digitAt(cell)) & clues.board().peersOf(cell)).first()};
    }
    for (const Cell cell : clues.filled())
        if (trials.count(clues.with(cell, std::nullopt), 1) == 0U)
            clues.clear(cell);
    return clues.filled();
}

/// Returns extra clues that would leave `clues` with exactly one solution. `puzzle` must be one of
/// the solutions. The function removes from it every digit that is not needed as an extra clue.
Grid cluesToAdd(const Grid& clues, Grid puzzle, Trials& trials) {
    // A digit in a cell with few candidates gives the least information, so it is removed first.
    for (int candidates = 1; candidates <= clues.board().size(); ++candidates)
        for (const Cell cell : clues.blanks())
            if (clues.candidates(cell).size() == candidates &&
                trials.count(puzzle.with(cell, std::nullopt), 2) == 1U)
                puzzle.clear(cell);
    for (const Cell cell : clues.filled())
        puzzle.clear(cell);
    return puzzle;
}

} // namespace

Verdict verdictOf(const Grid& clues, const Answer& answer) {
    if (answer.count == 0)
        return clues.clashes().empty() && clues.board().regionFaults().empty() ? Verdict::None
                                                                               : Verdict::Conflict;
    return answer.count == 1 ? Verdict::Unique : Verdict::Multiple;
}

Diagnosis diagnose(const Givens& puzzle, const Cancelled& cancelled) {
    const Grid& clues = puzzle.clues;
    const Answer answer = answerOf(puzzle, {.limit = 2, .cancelled = cancelled});
    Diagnosis diagnosis{verdictOf(clues, answer)};
    if (diagnosis.verdict == Verdict::Unique || !clues.board().regionFaults().empty())
        return diagnosis;
    diagnosis.regionsHaveNoSolution =
        diagnosis.verdict == Verdict::None && !hasSolutions(clues.board(), cancelled);
    if (puzzle.isSukaku() || diagnosis.regionsHaveNoSolution)
        return diagnosis;
    diagnosis.repairs = findRepairs(clues, cancelled, &diagnosis.isComplete);
    if (!diagnosis.repairs.empty())
        return diagnosis;
    Trials trials(clues.board(), ticksForAdvice, cancelled);
    if (diagnosis.verdict != Verdict::Multiple)
        diagnosis.contradiction = contradictionIn(clues, trials);
    else if (!isFarFromFinished(clues))
        diagnosis.suggestion = cluesToAdd(clues, answer.solution, trials);
    diagnosis.isComplete = diagnosis.isComplete && trials.isComplete();
    return diagnosis;
}

PerCell<DigitSet> possibleDigits(const Givens& puzzle, const Cancelled& cancelled) {
    PerCell<DigitSet> possible;
    const auto add = [&](const Grid& solution) {
        for (const Cell cell : solution.filled())
            possible[cell].insert(solution.digitAt(cell));
    };
    const Answer first = answerOf(puzzle, {.limit = 2, .cancelled = cancelled});
    if (first.count > 1 && !puzzle.board().isClassic())
        return possibleDigitsByUnits(puzzle, cancelled);
    add(first.solution);
    // Each solution shows a digit for every cell, so most candidates need no trial of their own.
    for (const Cell cell : first.count > 1 ? puzzle.clues.blanks() : CellSet{}) {
        std::vector<Givens> trials;
        for (const Digit digit :
             puzzle.clues.candidates(cell) - puzzle.excluded[cell] - possible[cell])
            trials.push_back(puzzle.with(cell, digit));
        for (const Answer& answer : answersOf(trials, {.cancelled = cancelled}))
            add(answer.solution);
    }
    return possible;
}

} // namespace lowbit
