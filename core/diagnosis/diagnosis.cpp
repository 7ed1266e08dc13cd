#include "core/diagnosis/diagnosis.h"

namespace lowbit {
namespace {

CellSet contradictionIn(Grid clues, const Cancelled& cancelled) {
    if (const CellSet clashes = clues.clashes(); !clashes.empty()) {
        const Cell cell = clashes.first();
        return {cell, (clues.cellsWith(clues[cell].value_or(Digit())) & peersOf(cell)).first()};
    }
    for (const Cell cell : clues.filled())
        if (!cancelled() && solve(clues.with(cell, std::nullopt)).count == 0)
            clues.clear(cell);
    return clues.filled();
}

/// Starts from a whole solution and takes back every digit that is not needed.
Grid cluesToAdd(const Grid& clues, Grid puzzle, const Cancelled& cancelled) {
    // Cells with few candidates tell least, so they go first.
    for (int candidates = 1; candidates <= 9; ++candidates)
        for (const Cell cell : clues.blanks())
            if (clues.candidates(cell).size() == candidates && !cancelled() &&
                solve(puzzle.with(cell, std::nullopt), 2).count == 1)
                puzzle.clear(cell);
    for (const Cell cell : clues.filled())
        puzzle.clear(cell);
    return puzzle;
}

} // namespace

Verdict verdictOf(const Grid& clues, const Answer& answer) {
    if (answer.count == 0)
        return clues.clashes().empty() ? Verdict::None : Verdict::Conflict;
    return answer.count == 1 ? Verdict::Unique : Verdict::Multiple;
}

Diagnosis diagnose(const Grid& clues, const Cancelled& cancelled) {
    const Answer answer = solve(clues, 2);
    Diagnosis diagnosis{verdictOf(clues, answer)};
    if (diagnosis.verdict == Verdict::Unique)
        return diagnosis;
    diagnosis.repairs = findRepairs(clues, cancelled);
    if (!diagnosis.repairs.empty())
        return diagnosis;
    if (diagnosis.verdict == Verdict::Multiple)
        diagnosis.suggestion = cluesToAdd(clues, answer.solution, cancelled);
    else
        diagnosis.contradiction = contradictionIn(clues, cancelled);
    return diagnosis;
}

PerCell<DigitSet> possibleDigits(const Grid& clues, const Cancelled& cancelled) {
    std::vector<Grid> trials{clues};
    for (const Cell cell : allCells)
        for (const Digit digit : clues.candidates(cell))
            trials.push_back(clues.with(cell, digit));
    PerCell<DigitSet> possible;
    for (const Answer& answer : solveAll(trials, {.cancelled = cancelled}))
        for (const Cell cell : allCells)
            if (const auto digit = answer.solution[cell])
                possible[cell].insert(*digit);
    return possible;
}

} // namespace lowbit
