#include "core/wording/recording_text.h"

#include "core/search/trial.h"
#include "core/wording/board_text.h"
#include "core/wording/judge_text.h"
#include "core/wording/replay_text.h"

namespace lowbit {

QString RecordingText::describe(const RecordingError& error) {
    QString cause;
    switch (error.cause) {
    case RecordingError::Cause::NoSource:
        cause = tr("Lowbit can record a program only from its source file.");
        break;
    case RecordingError::Cause::NotBuilt:
        cause = tr("Lowbit could not compile this program for recording.");
        if (!error.buildError.message.isEmpty())
            cause += ' ' + tr("The compiler said: %1").arg(error.buildError.message);
        break;
    case RecordingError::Cause::NoTracer:
        cause = tr("Lowbit can record C and C++ only on Linux, with an x86-64 processor.");
        break;
    case RecordingError::Cause::NoBoard:
        cause = tr("Lowbit found no grid in which this program tries its digits. For example, a "
                   "solver with dancing links has no such grid.");
        break;
    case RecordingError::Cause::OtherBoard:
        return JudgeText::describe(error.boards);
    case RecordingError::Cause::ClashingClues:
        return tr("The puzzle's clues clash, so there is no search to watch.");
    }
    return cause + ' ' +
           (error.log ? tr("The steps that it printed are shown instead.")
                      : tr("To watch it, have it print a line such as \"place r1c3 4\" for each "
                           "digit that it tries, and \"undo\" for each digit that it takes back."));
}

QString RecordingText::heading(const Recording& recording) {
    const Finding& finding = recording.replay.finding;
    const QString steps = BoardText::number(recording.replay.loggedSearch->moves.size());
    if (recording.answersRightly && finding.kind != Finding::Kind::Solved)
        return tr("Its answer is right");
    // A program that was stopped might still have answered rightly, whatever its steps were.
    const bool mayBeRight =
        recording.end == Recording::End::TimedOut || recording.end == Recording::End::TooLong;
    if (finding.kind == Finding::Kind::Solved ||
        (finding.kind != Finding::Kind::Unfinished && !mayBeRight))
        return ReplayText::heading(finding);
    switch (recording.end) {
    case Recording::End::Crashed:
        return tr("Crashed after step %1").arg(steps);
    case Recording::End::TimedOut:
    case Recording::End::TooLong:
        return tr("Still searching at step %1").arg(steps);
    case Recording::End::Finished:
        break;
    }
    return finding.puzzleHasSolution ? tr("Ended at step %1, with blanks left").arg(steps)
                                     : tr("This puzzle has no solution");
}

QString RecordingText::effort(const Recording& recording) {
    const StrategyMatch& match = recording.replay.strategyMatch;
    const Finding& finding = recording.replay.finding;
    const bool wasStopped =
        recording.end == Recording::End::TimedOut || recording.end == Recording::End::TooLong;
    const bool isCutShort = wasStopped && finding.kind != Finding::Kind::Solved;
    QStringList sentences;
    if (recording.answersRightly && finding.kind != Finding::Kind::Solved)
        sentences << tr("It does not search by plain backtracking, so Lowbit can show only a part "
                        "of its steps.");
    else if (match.follows.size() < usualStrategies.size())
        sentences << (match.firstBeyondOrder
                          ? tr("It follows none of Lowbit's strategies exactly. The nearest is %1.")
                          : tr("It follows the strategy %1."))
                         .arg(SearchText::name(match.nearest));

    if (recording.placements() <= 1)
        return sentences.join(u' ');
    const QString placements = BoardText::number(recording.placements());
    sentences << (!isCutShort ? tr("It made %1 placements.").arg(placements)
                  : recording.end == Recording::End::TooLong
                      ? tr("It had made %1 placements when the recording reached its limit.")
                            .arg(placements)
                      : tr("It had made %1 placements when the recording ended after %2 seconds.")
                            .arg(placements)
                            .arg(recording.timeLimit.count()));
    // This limit keeps the count fast enough for the window's thread.
    const StepCount mostCounted =
        recording.puzzles.back().board().isClassic() ? 1'000'000 : 200'000;
    const Trial mrv = Trial::run(recording.puzzles.back(), Strategy::Mrv, mostCounted);
    if (mrv.outcome != Outcome::Searching && mrv.placements > 1)
        sentences << tr("MRV, which fills the cell with the fewest candidates first, needs %1 "
                        "placements.")
                         .arg(BoardText::number(mrv.placements));
    return sentences.join(u' ');
}

} // namespace lowbit
