#include "core/wording/judge_text.h"

#include "core/wording/board_text.h"
#include "core/wording/replay_text.h"

#include <QLocale>

#include <csignal>

namespace lowbit {

QString JudgeText::summary(const Report& report) {
    const std::size_t total = report.passed + report.failed + report.skipped;
    if (report.passed == total)
        return total == 1 ? tr("Passed the puzzle")
                          : tr("Passed all %1 puzzles").arg(BoardText::number(total));
    const QString counts =
        tr("Passed %1 of %2").arg(BoardText::number(report.passed), BoardText::number(total));
    return report.skipped == 0 ? counts
                               : tr("%1, with the last %2 skipped after three timeouts")
                                     .arg(counts, BoardText::number(report.skipped));
}

QString JudgeText::name(Report::Verdict verdict) {
    return std::array{tr("Accepted"), tr("Right, but too slow"), tr("Wrong"), tr("Not run")}.at(
        static_cast<std::size_t>(verdict));
}

QString JudgeText::advice(const Report& /*report*/) {
    return {};
}

QString JudgeText::describe(const NotRun& notRun) {
    return tr("Could not start \"%1\" (%2). Give a compiled program by its path, or a script after "
              "its interpreter, as in: python3 solver.py")
        .arg(notRun.command.value(0), QString::fromUtf8(notRun.run.lastErrors).section(": ", -1));
}

QString JudgeText::describe(const SourceError& error) {
    return error.detail;
}

QString JudgeText::name(InputForm form) {
    return form == InputForm::Lines ? tr("Lines of 81 characters, then \"end\"")
                                    : tr("One matrix of numbers per run");
}

QStringList JudgeText::tableHeadings() {
    return {tr("File"), tr("Verdict"), tr("Result")};
}

QStringList JudgeText::tableRow(const QString& name, const Report& report) {
    return {name, JudgeText::name(report.verdict()), summary(report)};
}

QByteArray JudgeText::csvOf(const QList<QStringList>& rows) {
    QString text = tableHeadings().join(u',') + '\n';
    for (const QStringList& row : rows)
        text += row.join(u',') + '\n';
    return text.toUtf8();
}

QString JudgeText::name(Fault::Kind kind) {
    return std::array{tr("Wrong answer"), tr("Changed clue"), tr("Unreadable output"),
                      tr("Crash"),        tr("Timeout"),      tr("State left over")}
        .at(static_cast<std::size_t>(kind));
}

QString JudgeText::describe(const Fault& fault) {
    if (fault.kind == Fault::Kind::StateLeak)
        return stateLeak(fault);
    if (!fault.run.endedWell())
        return abnormalEnd(fault);
    if (fault.answer)
        return wrongGrid(*fault.answer, fault.puzzles.back());
    if (fault.saysNoSolution)
        return tr("It says that there is no solution, but there is one. Some right digit is never "
                  "tried, or is wrongly ruled out.");
    return fault.run.output.trimmed().isEmpty()
               ? tr("It printed nothing. Does it read this kind of input, and does it print when "
                    "it finds no solution?")
               : tr("No grid of 81 cells is in its output. Does it read this kind of input, and "
                    "print every cell?");
}

QString JudgeText::wrongGrid(const Grid& answer, const Grid& puzzle) {
    if (const CellSet blanks = puzzle.blanks();
        answer == puzzle && blanks.size() == 1 && !puzzle.candidates(blanks.first()).empty())
        return tr("It left the only blank, %1, which needs %2. Does its loop reach that digit, is "
                  "that cell's box worked out rightly, and is the result of the recursive call "
                  "returned?")
            .arg(BoardText::name(blanks.first()),
                 BoardText::listOf(puzzle.candidates(blanks.first())));
    if (answer == puzzle)
        return tr("It printed the puzzle with its blanks still in it. Does an undo restore every "
                  "mask, and is the result of the recursive call returned?");
    for (const Cell clue : puzzle.filled())
        if (answer[clue] != puzzle[clue])
            return tr("The clue %1 became %2. Are the clues read into the right cells, and left "
                      "alone?")
                .arg(SearchText::placement({clue, puzzle.digitAt(clue)}),
                     answer[clue] ? BoardText::name(answer.digitAt(clue)) : tr("a blank"));
    if (!answer.clashes().empty())
        return tr("In its answer, %1.").arg(BoardText::clash(answer));
    const CellSet blanks = answer.blanks();
    return tr("It left %1 blank. Does it reach every cell, and undo every digit that failed?")
        .arg(blanks.size() > 3 ? tr("%1 cells").arg(blanks.size()) : BoardText::listOf(blanks));
}

/// Describes how the program crashed, was stopped, or exited with an error status.
QString JudgeText::abnormalEnd(const Fault& fault) {
    const Run& run = fault.run;
    if (fault.kind == Fault::Kind::BadOutput)
        return tr("It was stopped after printing %1 MB. Is it printing in an endless loop?")
            .arg(run.outputSize >> 20);
    if (run.end == Run::End::TimedOut) {
        constexpr int fewBlanks = 20;
        const QString fact = tr("It was still running after %1.").arg(time(run.time));
        return fact + ' ' +
               (fault.answeredRightly ? tr("It had printed the right answer: does it stop at "
                                           "\"end\", and at the end of its input?")
                : fault.puzzles.back().blanks().size() <= fewBlanks
                    ? tr("This puzzle needs only a few steps, so look for a loop that never ends.")
                    : tr("Either a loop never ends, or the search is too slow: try the cell with "
                         "the fewest candidates first."));
    }
    const QString fact =
        run.end == Run::End::Exited ? tr("It ended with the exit status %1.").arg(run.code)
        : run.code == SIGSEGV ? tr("It crashed with a segmentation fault: look for an index out of "
                                   "range, or a recursion without end.")
        : run.code == SIGABRT
            ? tr("It aborted, as after a failed assertion or an uncaught exception.")
        : run.code == SIGFPE ? tr("It crashed on a division by zero.")
                             : tr("It was killed by the signal %1.").arg(run.code);
    return fault.answeredRightly ? fact + ' ' +
                                       tr("It had printed the right answer: look at what it does "
                                          "after the last puzzle.")
                                 : fact;
}

/// Describes a program that solves each puzzle alone, but fails when it gets several puzzles.
QString JudgeText::stateLeak(const Fault& fault) {
    const QString fact = tr("Puzzles that each pass alone fail in one run: state is "
                            "left over from the puzzle before.");
    const bool isSilent =
        fault.run.endedWell() && fault.solved > 0 && !fault.answer && !fault.saysNoSolution;
    return fact + ' ' +
           (isSilent ? tr("Your program printed no grid for this puzzle. Does it go on to a second "
                          "puzzle, and reset "
                          "every global mask, counter and flag first?")
                     : tr("Reset every global mask, counter and flag before each puzzle."));
}

QString JudgeText::extent(const Report::Failure& failure) {
    const QString where =
        failure.count == 1
            ? tr("Puzzle %1 fails this way.").arg(BoardText::number(failure.number))
            : tr("%1 puzzles fail this way, from puzzle %2 on.")
                  .arg(BoardText::number(failure.count), BoardText::number(failure.number));
    const int blanks = failure.fault.blanks();
    if (const std::size_t puzzles = failure.fault.puzzles.size(); puzzles > 1)
        return where + ' ' +
               tr("The smallest input found is %1 puzzles, with %2 blanks between them.")
                   .arg(puzzles)
                   .arg(blanks);
    return where + ' ' +
           (blanks == 1 ? tr("The smallest input found has 1 blank.")
                        : tr("The smallest input found has %1 blanks.").arg(blanks));
}

QString JudgeText::steps(const Report::Failure& failure) {
    if (!failure.replay)
        return {};
    const Finding& finding = failure.replay->finding;
    return tr("%1. %2").arg(ReplayText::heading(finding), ReplayText::explanation(finding));
}

QString JudgeText::lastOutput(const Fault& fault) {
    constexpr qsizetype maxLines = 5;
    constexpr qsizetype maxLineLength = 200;
    const Run& run = fault.run;
    const bool crashed =
        !run.endedWell() && (run.end == Run::End::Exited || run.end == Run::End::Signalled);
    const QByteArray output = fault.kind == Fault::Kind::BadOutput
                                  ? run.output.right(maxLines * maxLineLength)
                                  : QByteArray();
    QStringList lines =
        QString::fromUtf8(crashed || (fault.kind == Fault::Kind::BadOutput && output.isEmpty())
                              ? run.lastErrors
                              : output)
            .remove(u'\r')
            .split(u'\n', Qt::SkipEmptyParts);
    lines = lines.last(std::min(maxLines, lines.size()));
    for (QString& line : lines) {
        line.truncate(maxLineLength);
        // Control characters are replaced, so that the program cannot send commands to a terminal.
        for (QChar& character : line)
            if (character.category() == QChar::Other_Control)
                character = character == u'\t' ? QChar::Space : QChar::ReplacementCharacter;
    }
    return lines.join(u'\n');
}

QString JudgeText::describe(const JudgeProgress& progress) {
    switch (progress.stage) {
    case JudgeProgress::Stage::Alone:
        return tr("Running puzzle %1 of %2")
            .arg(BoardText::number(progress.done + 1), BoardText::number(progress.total));
    case JudgeProgress::Stage::Batches:
        return tr("Running several puzzles at once");
    case JudgeProgress::Stage::Shrinking:
        return tr("Looking for the smallest failing input");
    case JudgeProgress::Stage::Counting:
        break;
    }
    return tr("Counting the strategies' steps");
}

QString JudgeText::aboutTimings(const Report& report) {
    const QString what =
        tr("Your program's time, with its start-up, beside the steps that each strategy takes.");
    return report.timings.size() < report.passed
               ? what + ' ' + tr("These are the slowest %1.").arg(report.timings.size())
               : what;
}

QStringList JudgeText::cells(const Report::Timing& timing) {
    QStringList cells{QString::number(timing.number),
                      QString::number(timing.puzzle.blanks().size()), time(timing.time)};
    for (const Trial& trial : timing.trials)
        cells << steps(trial);
    return cells;
}

QString JudgeText::time(Duration time) {
    const double seconds = time.count();
    return seconds < 0.9995
               ? tr("%1 ms").arg(QLocale().toString(1000 * seconds, 'f', seconds < 0.01 ? 1 : 0))
               : tr("%1 s").arg(QLocale().toString(seconds, 'f', 1));
}

QString JudgeText::steps(const Trial& trial) {
    return SearchText::brief(trial.placements + trial.undos) +
           (trial.outcome == Outcome::Searching ? "+" : "");
}

} // namespace lowbit
