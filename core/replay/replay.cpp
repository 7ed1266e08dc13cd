#include "core/replay/replay.h"

namespace lowbit {
namespace {

Replay replayOf(const Grid& clues, Examination examined) {
    const StepCount before = std::max<StepCount>(examined.finding.step, 1) - 1;
    const StrategyMatch likeness = StrategyMatch::of(clues, examined.script, before);
    examined.script.model = likeness.nearest;
    return {clues, std::make_shared<Script>(std::move(examined.script)), examined.finding,
            likeness};
}

bool sparesClues(const Log& log, Numbering numbering, const Grid& clues) {
    return std::ranges::none_of(log.steps, [&](const LoggedStep& step) {
        const std::optional<Cell> cell = numbering.cellOf(step);
        return cell && clues[*cell];
    });
}

} // namespace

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
        return replayOf(clues, std::move(first));
    Examination second = Examination::of(clues, steps, numberings.back());
    const std::pair firstFit(sparesClues(steps, numberings.front(), clues), first.isLegal);
    const std::pair secondFit(sparesClues(steps, numberings.back(), clues), second.isLegal);
    if (firstFit == secondFit)
        return LogError{LogError::Cause::AmbiguousBase};
    Replay replay = replayOf(clues, std::move(firstFit > secondFit ? first : second));
    replay.inferredBase = (firstFit > secondFit ? numberings.front() : numberings.back()).numbers;
    return replay;
}

} // namespace lowbit
