#include "core/judge/fault.h"

#include "core/program/printout.h"
#include "core/replay/log_line.h"

namespace lowbit {
namespace {

/// Returns the kind of fault if the process crashed, was stopped or exited with an error status.
/// Returns nothing if the process exited with status 0.
std::optional<Fault::Kind> faultInEnd(const Run& run) {
    if (run.endedWell())
        return std::nullopt;
    if (run.end != Run::End::TimedOut && run.end != Run::End::Stopped)
        return Fault::Kind::Crash;
    // Too much output usually means that the program prints in an endless loop. But a solver that
    // prints each of its steps also prints a lot, and such a solver is only too slow. So we report
    // a timeout if the output ends with steps.
    const QStringList lines = QString::fromUtf8(run.output.right(1000)).split(u'\n');
    const bool logs = std::ranges::any_of(
        lines, [](const QString& line) { return stepIn(line, false).has_value(); });
    return run.flooded() && !logs ? Fault::Kind::BadOutput : Fault::Kind::Timeout;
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

int Fault::blanks() const {
    int count = 0;
    for (const Grid& puzzle : puzzles)
        count += puzzle.blanks().size();
    return count;
}

std::optional<Fault> Fault::in(Run run, std::span<const Grid> puzzles) {
    const Printout printout(run.flooded() && !run.endedWell() ? QByteArray() : run.output);
    const std::size_t solved = printout.solvedOf(puzzles);
    const std::optional<Kind> ending = faultInEnd(run);
    if (solved == puzzles.size() && !ending)
        return std::nullopt;

    const auto shown = puzzles.first(std::min(solved + 1, puzzles.size()));
    Fault fault{.puzzles = {shown.begin(), shown.end()},
                .run = std::move(run),
                .answeredRightly = solved == puzzles.size(),
                .saysNoSolution = printout.saysNoSolution(),
                .solved = solved};
    if (!ending)
        fault.answer = printout.answerTo(shown.back(), puzzles.first(solved));
    // The program solved the first puzzle when it ran alone, but now even that answer is wrong. A
    // later puzzle must be the cause, so the fault keeps all the puzzles.
    if (puzzles.size() > 1 && solved == 0) {
        fault.puzzles.assign(puzzles.begin(), puzzles.end());
        fault.answer.reset();
    }
    if (puzzles.size() > 1)
        fault.kind = Kind::StateLeak;
    else if (fault.answer)
        fault.kind = fault.answer->extends(shown.back()) ? Kind::WrongAnswer : Kind::ChangedClue;
    else
        fault.kind = ending.value_or(fault.saysNoSolution ? Kind::WrongAnswer : Kind::BadOutput);
    return fault;
}

std::optional<Fault> Fault::inUnsolvable(Run run, const Grid& puzzle) {
    if (const std::optional<Kind> ending = faultInEnd(run))
        return Fault{*ending, {puzzle}, std::move(run)};
    const std::optional<Grid> answer = Printout(run.output).answerTo(puzzle);
    if (!answer || !answer->blanks().empty() || *answer == puzzle)
        return std::nullopt;
    return Fault{answer->extends(puzzle) ? Kind::WrongAnswer : Kind::ChangedClue,
                 {puzzle},
                 std::move(run),
                 answer};
}

} // namespace lowbit
