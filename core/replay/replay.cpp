#include "core/replay/replay.h"

namespace lowbit {
namespace {

/// Returns whether no step of the log names a cell that holds a clue.
bool avoidsClues(const Log& log, Numbering numbering, const Grid& clues) {
    return std::ranges::none_of(log.steps, [&](const LoggedStep& step) {
        const std::optional<Cell> cell = numbering.cellOf(step);
        return cell && clues[*cell];
    });
}

} // namespace

Replay Replay::of(const Grid& clues, Examination examined) {
    const StepCount before = std::max<StepCount>(examined.finding.step, 1) - 1;
    const StrategyMatch match = StrategyMatch::of(clues, examined.legalSteps, before);
    examined.legalSteps.nearestStrategy = match.nearest;
    return {clues, std::make_shared<LoggedSearch>(std::move(examined.legalSteps)), examined.finding,
            match};
}

std::variant<Replay, LogError> Replay::read(QIODevice& log, const Grid& clues,
                                            std::optional<Base> base, const Cancelled& cancelled) {
    if (!clues.clashes().empty())
        return LogError{LogError::Cause::ClashingClues};
    const std::variant<Log, LogError> read = Log::read(log, clues, cancelled);
    if (const auto* error = std::get_if<LogError>(&read))
        return *error;
    const Log& steps = std::get<Log>(read);
    const auto fitting = Numbering::fitting(steps, base);
    if (const auto* error = std::get_if<LogError>(&fitting))
        return *error;

    const auto& numberings = std::get<std::vector<Numbering>>(fitting);
    Examination first = Examination::of(clues, steps, numberings.front());
    if (numberings.size() == 1)
        return of(clues, std::move(first));
    // The log's numbers do not show whether it counts rows and columns from 0 or from 1, so we try
    // both. We prefer the numbering with which no step names the cell of a clue. If that does not
    // decide, we prefer the numbering with which every step is legal.
    Examination second = Examination::of(clues, steps, numberings.back());
    const std::pair firstFit(avoidsClues(steps, numberings.front(), clues), first.isLegal);
    const std::pair secondFit(avoidsClues(steps, numberings.back(), clues), second.isLegal);
    if (firstFit == secondFit)
        return LogError{LogError::Cause::AmbiguousBase};
    Replay replay = of(clues, std::move(firstFit > secondFit ? first : second));
    replay.inferredBase = (firstFit > secondFit ? numberings.front() : numberings.back()).numbers;
    return replay;
}

} // namespace lowbit
