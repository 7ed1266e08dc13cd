#include "core/blame/blame.h"

#include "core/blame/rules.h"
#include "core/engine/engine.h"

namespace lowbit {
namespace {

/// If two rules are equally certain, the earlier rule wins.
constexpr std::array rules{findLostSuccess,   findUnrestoredState, findDigitLeftOnBoard,
                           findFaultInTables, findFaultInScans,    findWrongLoopBound,
                           findEarlyGivingUp, findWrongFormula,    findMarkLeftByFailedCall,
                           findEarlySuccess,  findEndlessLoop,     findLastLines};

/// Runs the program again, over the steps that lead to the mistake.
std::optional<Execution> executionAround(const Mistake& mistake, const Recorder& recorder,
                                         const Recording& recording, const Cancelled& cancelled) {
    constexpr StepCount stepsAfter = 30;
    const auto runFrom = [&](StepCount first) {
        return recorder.execution(recording, first, mistake.step + stepsAfter, cancelled);
    };
    // A program that runs many lines may reach the limit on lines before its mistake.
    constexpr StepCount manySteps = 400;
    constexpr StepCount fewSteps = 10;
    const auto reachesMistake = [&](const std::optional<Execution>& run) {
        return run && (run->visitOf(mistake.step) ||
                       (mistake.step == 0 &&
                        (run->visits.back().writes > 0 || run->size() < Recorder::mostLines)));
    };
    std::optional<Execution> run = runFrom(mistake.step - std::min(mistake.step, manySteps));
    if (run && !reachesMistake(run))
        run = runFrom(std::max(mistake.step, fewSteps + 1) - fewSteps);
    return reachesMistake(run) ? run : std::nullopt;
}

/// Returns whether the program takes steps that plain backtracking would not take, and still
/// answers rightly. For example, it may list a cell's candidates by placing each digit and taking
/// it back. Or it may look for all solutions, and print them only at its end.
bool searchesInItsOwnWay(const Recorder& recorder, const Grid& clues, const Mistake& mistake,
                         const Cancelled& cancelled) {
    constexpr int fewBlanks = 15;
    Grid easy = solve(clues).solution;
    for (const Cell cell : clues.blanks())
        if (easy.blanks().size() < fewBlanks)
            easy.clear(cell);
    const auto recorded = recorder.record({&easy, 1}, cancelled);
    const auto* recording = std::get_if<Recording>(&recorded);
    return recording != nullptr && recording->answersRightly &&
           (recording->replay.finding.kind != Finding::Kind::Solved ||
            mistake.kind == Mistake::Kind::AfterSolved);
}

/// Returns the recording of the last puzzle alone, if there are earlier puzzles and the program
/// answers rightly without them.
std::optional<Recording> rightRunAlone(const Recording& recording, const Recorder& recorder,
                                       const Cancelled& cancelled) {
    if (recording.puzzles.size() < 2)
        return std::nullopt;
    auto recorded = recorder.record(std::span(recording.puzzles).last(1), cancelled);
    auto* alone = std::get_if<Recording>(&recorded);
    return alone != nullptr && alone->answersRightly ? std::optional(std::move(*alone))
                                                     : std::nullopt;
}

/// Returns the most certain suspicion. If it has room for more lines, they come from the others.
Blame bestOf(std::vector<Suspicion> suspicions) {
    std::ranges::stable_sort(suspicions, std::greater(), &Suspicion::certainty);
    const Suspicion& best = suspicions.front();
    // If a second rule is equally certain, one place is kept for its likeliest line.
    SourceLines ranked;
    const auto add = [&ranked](const SourceLines& lines, std::size_t most) {
        for (const SourceLine line : lines)
            if (line != 0 && ranked.size() < most && std::ranges::count(ranked, line) == 0)
                ranked.push_back(line);
    };
    add(best.blame.lines, Blame::mostLines - 1);
    if (suspicions.size() > 1 && suspicions[1].certainty == best.certainty)
        add(suspicions[1].blame.lines, ranked.size() + 1);
    add({best.blame.line}, Blame::mostLines);
    add(best.blame.lines, Blame::mostLines);
    for (const Suspicion& other : suspicions)
        if (best.certainty < Certainty::Proven)
            add(other.blame.lines, Blame::mostLines);

    Blame blame = best.blame;
    blame.lines = ranked;
    blame.isSure = best.certainty >= Certainty::Likely;
    if (blame.candidate)
        blame.cells.insert(blame.candidate->cell);
    if (blame.otherCell)
        blame.cells.insert(*blame.otherCell);
    return blame;
}

bool wasCutOff(const Recording& recording) {
    return recording.end == Recording::End::TimedOut || recording.end == Recording::End::TooLong;
}

std::optional<Blame> blameWrongRun(const Recorder& recorder, const Recording& recording,
                                   const Cancelled& cancelled) {
    const bool wasStopped = wasCutOff(recording);
    const Mistake mistake = Mistake::of(recording);
    // A search that is right for this many steps is only slow, and is not stuck in a loop.
    constexpr StepCount manySteps = 2000;
    if (mistake.kind == Mistake::Kind::NoEnd && mistake.step > manySteps)
        return std::nullopt;
    // Some programs clear clues and place them again, so only their answer can show a lost clue.
    if (wasStopped && mistake.kind == Mistake::Kind::ChangedClue)
        return std::nullopt;
    if (wasStopped && mistake.kind != Mistake::Kind::NoEnd &&
        searchesInItsOwnWay(recorder, recording.puzzles.back(), mistake, cancelled))
        return std::nullopt;
    const std::optional<Execution> run = executionAround(mistake, recorder, recording, cancelled);
    if (!run)
        return std::nullopt;

    const Evidence evidence(recording, *run, mistake);
    std::vector<Suspicion> suspicions;
    const auto note = [&](const std::optional<Suspicion>& found) {
        // A program that was stopped might still have answered rightly, so it needs good evidence.
        if (found && found->blame.line != 0 &&
            (!wasStopped || found->certainty >= Certainty::Likely))
            suspicions.push_back(*found);
    };
    const std::optional<Recording> alone = rightRunAlone(recording, recorder, cancelled);
    if (const auto fresh =
            alone ? recorder.execution(*alone, 0, mistake.step + 30, cancelled) : std::nullopt)
        note(findStateFromLastPuzzle(evidence, *fresh));
    for (const auto rule : rules) {
        // Code that solves the same puzzle alone is not wrong in any of the other ways.
        if (alone ? rule == findLastLines
                  : mistake.kind != Mistake::Kind::NoEnd || rule == findEndlessLoop)
            note(rule(evidence));
    }
    if (suspicions.empty())
        return std::nullopt;
    Blame blame = bestOf(std::move(suspicions));
    blame.board = evidence.shape;
    // A replay ends with the solving step, even if the mistake comes later.
    blame.step = std::min(mistake.shownAt, recording.replay.finding.step);
    return blame;
}

} // namespace

std::optional<Blame> Blame::of(const Recorder& recorder, const Recording& recording,
                               const Cancelled& cancelled) {
    if (recording.answersRightly || !recording.replay.finding.puzzleHasSolution)
        return std::nullopt;
    // A program may search on after a solution on purpose, and make its mistake only later.
    if (recording.replay.finding.undoesSolution && !wasCutOff(recording))
        if (const Recording longer = recorder.pastSolution(recording, cancelled);
            Mistake::of(longer).kind == Mistake::Kind::Clash)
            return blameWrongRun(recorder, longer, cancelled);
    return blameWrongRun(recorder, recording, cancelled);
}

} // namespace lowbit
