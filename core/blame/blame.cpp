#include "core/blame/blame.h"

#include "core/blame/rules.h"
#include "core/engine/engine.h"

namespace lowbit {
namespace {

/// If two rules are equally certain, the earlier rule wins.
constexpr std::array rules{findLostSuccess,   findUnrestoredState, findDigitLeftOnBoard,
                           findFaultInTables, findFaultInScans,    findWrongLoopBound,
                           findEarlyGivingUp, findUnitNeverRead,   findMarkLeftByFailedCall,
                           findEarlySuccess,  findEndlessLoop,     findLastLines};
constexpr std::array sourceRules{findWrongFormula, findLineThatCannotRun, findUnusedResult,
                                 findCheckNeverCalled};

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

/// Returns whether the program fails when its last puzzle has fewer blanks. A run that was stopped
/// proves nothing by itself, because a right program may take steps that look wrong. For example,
/// it may list a cell's candidates by placing each digit, or clear clues and put them back.
bool failsOnEasierPuzzle(const Recorder& recorder, std::vector<Grid> puzzles,
                         const Cancelled& cancelled) {
    const Grid clues = puzzles.back();
    constexpr int fewBlanks = 15; // Any backtracking ends in time on such a puzzle.
    const Grid solution = solve(clues).solution;
    return std::ranges::any_of(
        std::array{fewBlanks, 2 * fewBlanks, 3 * fewBlanks}, [&](int blanks) {
            Grid& easier = puzzles.back() = solution;
            for (const Cell cell : clues.blanks())
                if (easier.blanks().size() < blanks)
                    easier.clear(cell);
            const Recorder::Outcome outcome = recorder.outcomeOn(puzzles, cancelled);
            return outcome == Recorder::Outcome::Wrong ||
                   (outcome == Recorder::Outcome::TooSlow && blanks == fewBlanks);
        });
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
    // The last place goes to the likeliest line of another rule, unless only the best rule has
    // proof.
    SourceLines ranked;
    const auto add = [&ranked](const SourceLines& lines, std::size_t most) {
        for (const SourceLine line : lines)
            if (line != 0 && ranked.size() < most && std::ranges::count(ranked, line) == 0)
                ranked.push_back(line);
    };
    const Certainty least =
        best.certainty == Certainty::Proven ? Certainty::Proven : Certainty::Possible;
    add(best.blame.lines, 1);
    add({best.blame.line}, Blame::mostLines);
    add(best.blame.lines, Blame::mostLines - 1);
    for (const Suspicion& other : std::span(suspicions).subspan(1))
        if (const auto first = std::ranges::find_if(other.blame.lines, std::identity());
            other.certainty >= least && first != other.blame.lines.end())
            add({*first}, Blame::mostLines);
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

/// A rule that only reads the source cannot know which lines run. A line that has not run is
/// hardly the cause, and a line that has run is not out of reach.
std::optional<Suspicion> checkedAgainstRun(std::optional<Suspicion> found,
                                           const Evidence& evidence) {
    const auto hasRun = [&evidence](SourceLine line) {
        return std::ranges::count(evidence.run.visits, line, &Execution::Visit::line) > 0;
    };
    if (found && found->blame.cause == Blame::Cause::LeavesBeforeLine &&
        hasRun(evidence.outline.lineAfter(found->blame.line)))
        return std::nullopt;
    if (found && !hasRun(found->blame.line))
        found->certainty = Certainty::Possible;
    return found;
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
    if (wasStopped && mistake.kind != Mistake::Kind::NoEnd &&
        !failsOnEasierPuzzle(recorder, recording.puzzles, cancelled))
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
    if (alone)
        note(findListThatOnlyGrows(evidence.outline));
    for (const auto rule : sourceRules)
        if (!alone && mistake.kind != Mistake::Kind::NoEnd)
            note(checkedAgainstRun(rule(evidence.outline, evidence.dimensions), evidence));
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
    // A tracer can change what a program does, for example if it reads memory that it never set.
    if (!wasCutOff(recording) &&
        recorder.outcomeOn(recording.puzzles, cancelled) == Recorder::Outcome::Right)
        return std::nullopt;
    // A program may search on after a solution on purpose, and make its mistake only later.
    if (recording.replay.finding.undoesSolution && !wasCutOff(recording))
        if (const Recording longer = recorder.pastSolution(recording, cancelled);
            Mistake::of(longer).kind == Mistake::Kind::Clash)
            return blameWrongRun(recorder, longer, cancelled);
    return blameWrongRun(recorder, recording, cancelled);
}

std::optional<Blame> Blame::inSource(const Source& source, const Board& board) {
    const Outline outline(source);
    Dimensions dimensions(board);
    dimensions.boxNames = outline.constantsFor(dimensions.box);
    std::vector<Suspicion> suspicions;
    for (const auto rule : sourceRules)
        if (const std::optional<Suspicion> found = rule(outline, dimensions))
            suspicions.push_back({Certainty::Possible, found->blame});
    if (suspicions.empty())
        return std::nullopt;
    Blame blame = bestOf(std::move(suspicions));
    blame.board = board;
    return blame;
}

} // namespace lowbit
