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

/// Finds out how the log numbers its cells, and checks its steps.
std::variant<Replay, LogError> replayOfSteps(const Log& steps, const Grid& clues,
                                             std::optional<Base> base) {
    const auto fitting = Numbering::fitting(steps, clues.board(), base);
    if (const auto* error = std::get_if<LogError>(&fitting))
        return *error;

    const auto& numberings = std::get<std::vector<Numbering>>(fitting);
    Examination first = Examination::of(clues, steps, numberings.front());
    if (numberings.size() == 1)
        return Replay::of(clues, std::move(first));
    // The log's numbers do not show whether it counts rows and columns from 0 or from 1, so we try
    // both. We prefer the numbering with which no step names the cell of a clue. If that does not
    // decide, we prefer the numbering with which every step is legal.
    Examination second = Examination::of(clues, steps, numberings.back());
    const std::pair firstFit(avoidsClues(steps, numberings.front(), clues), first.isLegal);
    const std::pair secondFit(avoidsClues(steps, numberings.back(), clues), second.isLegal);
    if (firstFit == secondFit)
        return LogError{LogError::Cause::AmbiguousBase};
    Replay replay = Replay::of(clues, std::move(firstFit > secondFit ? first : second));
    replay.inferredBase = (firstFit > secondFit ? numberings.front() : numberings.back()).numbers;
    return replay;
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
    std::variant<Log, LogError> read = Log::read(log, clues, cancelled);
    if (const auto* error = std::get_if<LogError>(&read))
        return *error;
    Log& steps = std::get<Log>(read);
    const Board& board = clues.board();
    if (board.symbols() == Symbols::Hex)
        steps.countDigitsFromZero();
    std::variant<Replay, LogError> usual = replayOfSteps(steps, clues, base);
    const auto* replay = std::get_if<Replay>(&usual);
    if (board.size() <= 9 || board.symbols() == Symbols::Hex ||
        (replay != nullptr && replay->finding.kind == Finding::Kind::Solved))
        return usual;

    // A program may print the letters A to P as the numbers 0 to 15. A faulty log may fit that
    // reading for a few more steps by chance, so it must fit clearly better.
    constexpr StepCount clearLead = 4;
    steps.countDigitsFromZero();
    std::variant<Replay, LogError> fromZero = replayOfSteps(steps, clues, base);
    auto* other = std::get_if<Replay>(&fromZero);
    if (other == nullptr ||
        (other->finding.kind != Finding::Kind::Solved &&
         other->finding.step < (replay != nullptr ? replay->finding.step : 0) + clearLead))
        return usual;
    other->infersDigitsFromZero = true;
    return fromZero;
}

} // namespace lowbit
