#include "core/judge/fault.h"

#include "core/engine/engine.h"
#include "core/program/printed_answers.h"
#include "core/replay/log_line.h"

namespace lowbit {
namespace {

/// Returns the kind of fault if the process crashed, was stopped or exited with an error status.
/// Returns nothing if the process exited with status 0.
std::optional<Fault::Kind> faultInEnd(const Run& run, const Board& board) {
    if (run.endedWell())
        return std::nullopt;
    if (run.end != Run::End::TimedOut && run.end != Run::End::Stopped)
        return Fault::Kind::Crash;
    // Too much output usually means that the program prints in an endless loop. But a solver that
    // prints each of its steps also prints a lot, and such a solver is only too slow. So we report
    // a timeout if the output ends with steps.
    const QStringList lines = QString::fromUtf8(run.output.right(1000)).split(u'\n');
    const bool logs = std::ranges::any_of(
        lines, [&](const QString& line) { return stepIn(line, false, board).has_value(); });
    return run.flooded() && !logs ? Fault::Kind::BadOutput : Fault::Kind::Timeout;
}

/// Returns whether the program had given its wrong answer, so that its ending is not the fault.
bool hasAnswered(const Run& run, const PrintedAnswers& answers, const Grid& puzzle,
                 const Program& program) {
    if (!endsHarmlessly(run, program))
        return false;
    if (run.end == Run::End::Exited && !UncaughtError::in(run, program))
        return answers.grid || answers.saysNoSolution;
    return (run.end == Run::End::Exited || program.habits.keepsRunning) &&
           (answers.grid.value_or(puzzle) != puzzle || answers.saysNoSolution);
}

Fault::Kind kindOfAnswer(const Fault& fault, const PrintedAnswers& answers,
                         const Program& program) {
    using enum Fault::Kind;
    if (fault.answer)
        return fault.answer->extends(fault.puzzles.back()) ? WrongAnswer : ChangedClue;
    // Many solvers print only a solution, and print nothing if they give up.
    const bool gaveUp = answers.hasFewCells && program.habits.form == Program::Habits::Form::Fits;
    return gaveUp || answers.saysNoSolution || answers.rightSum ? WrongAnswer : BadOutput;
}

} // namespace

CellSet Fault::faultyCells() const {
    if (!answer)
        return {};
    CellSet cells = answer->blanks() | answer->clashes();
    CellSet changed;
    for (const Cell clue : puzzles.back().filled())
        if ((*answer)[clue] != puzzles.back()[clue])
            changed.insert(clue);
    // When a wrong digit clashes with a clue, only the wrong digit is at fault.
    return (cells - puzzles.back().filled()) | changed;
}

QByteArray Fault::solutionRows() const {
    const Answer right = solve(puzzles.back());
    const InputForm form =
        puzzles.back().board().isClassic() ? InputForm::Rows : InputForm::Letters;
    return right.count == 0 ? QByteArray() : rowOf(form).textOf({&right.solution, 1}, "0");
}

int Fault::blanks() const {
    int count = 0;
    for (const Grid& puzzle : puzzles)
        count += puzzle.blanks().size();
    return count;
}

std::optional<Fault> Fault::in(Run run, std::span<const Grid> puzzles, const Program& program) {
    const PrintedAnswers answers = PrintedAnswers::in(run, puzzles, program);
    const bool answeredRightly = answers.solved == puzzles.size();
    if (answeredRightly && endsHarmlessly(run, program))
        return std::nullopt;

    const auto shown = puzzles.first(std::min(answers.solved + 1, puzzles.size()));
    const std::optional<Kind> ending = hasAnswered(run, answers, shown.back(), program)
                                           ? std::nullopt
                                           : faultInEnd(run, shown.back().board());
    Fault fault{.puzzles = {shown.begin(), shown.end()},
                .answer = ending ? std::nullopt : answers.grid,
                .answeredRightly = answeredRightly,
                .saysNoSolution = answers.saysNoSolution,
                .solved = answers.solved,
                .error = ending ? UncaughtError::in(run, program) : std::nullopt,
                .rightSum = answers.rightSum,
                .mayMisreadInput = program.habits.form == Program::Habits::Form::NothingFits};
    fault.run = inOwnTerms(std::move(run), program);
    // The program solved the first puzzle when it ran alone, but now even that answer is wrong. A
    // later puzzle must be the cause, so the fault keeps all the puzzles.
    if (puzzles.size() > 1 && answers.solved == 0) {
        fault.puzzles.assign(puzzles.begin(), puzzles.end());
        fault.answer.reset();
    }
    fault.kind = puzzles.size() > 1 ? Kind::StateLeak
                                    : ending.value_or(kindOfAnswer(fault, answers, program));
    return fault;
}

std::optional<Fault> Fault::inUnsolvable(Run run, const Grid& puzzle, const Program& program) {
    std::optional<Fault> fault = in(std::move(run), {&puzzle, 1}, program);
    if (!fault || fault->kind == Kind::Crash || fault->kind == Kind::Timeout)
        return fault;
    const std::optional<Grid>& answer = fault->answer;
    const bool claimsSolution = answer && answer->blanks().empty() && *answer != puzzle;
    return claimsSolution || fault->run.end == Run::End::TimedOut ? fault : std::nullopt;
}

} // namespace lowbit
