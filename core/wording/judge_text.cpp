#include "core/wording/judge_text.h"

#include "core/wording/board_text.h"
#include "core/wording/recording_text.h"
#include "core/wording/search_text.h"

#include <QLocale>

namespace lowbit {
namespace {

QString csvField(QString text) {
    // A spreadsheet would take a field that starts with one of these characters as a formula.
    if (!text.isEmpty() && QString("=+-@\t\r").contains(text.front()))
        text.prepend(u'\'');
    const bool needsQuotes =
        std::ranges::any_of(text, [](QChar one) { return QString("\",;\r\n").contains(one); });
    return needsQuotes ? '"' + text.replace(u'"', "\"\"") + '"' : text;
}

} // namespace

QString JudgeText::summary(const Report& report) {
    if (report.notRun)
        return tr("The program was not judged");
    const std::size_t total = report.passed + report.failed + report.skipped;
    if (report.passed == total)
        return total == 1 ? tr("Passed the puzzle")
                          : tr("Passed all %1 puzzles").arg(BoardText::number(total));
    const QString counts =
        report.verdict() == Report::Verdict::TooSlow && report.passed > 0
            ? tr("Every answer is right; too slow on %1 of %2 puzzles")
                  .arg(BoardText::number(report.failed), BoardText::number(total))
            : tr("Passed %1 of %2").arg(BoardText::number(report.passed), BoardText::number(total));
    return report.skipped == 0 ? counts
                               : tr("%1, with the last %2 skipped after three timeouts")
                                     .arg(counts, BoardText::number(report.skipped));
}

QString JudgeText::name(Report::Verdict verdict) {
    return std::array{tr("Accepted"), tr("Right, but too slow"), tr("Wrong"), tr("Not run")}.at(
        static_cast<std::size_t>(verdict));
}

QString JudgeText::advice(const Report& report) {
    if (!report.firstTooHard)
        return {};
    const auto trialOf = [&](Strategy strategy) -> const Trial& {
        return report.firstTooHard->trials.at(static_cast<std::size_t>(strategy));
    };
    const auto placements = [&](Strategy strategy) {
        const Trial& trial = trialOf(strategy);
        const QString count = BoardText::number(trial.placements);
        return trial.outcome == Outcome::Searching ? tr("more than %1").arg(count) : count;
    };
    if (trialOf(Strategy::Mrv).outcome == Outcome::Searching &&
        trialOf(Strategy::Singles).outcome != Outcome::Searching)
        return tr("It is not enough to fill the cell with the fewest candidates first. That "
                  "strategy, MRV, needs %2 placements for puzzle %1. Make your program also look "
                  "for hidden singles: digits that have only one place left in a row, a column or "
                  "a box. It then needs about %3 placements.")
            .arg(BoardText::number(report.firstTooHard->number), placements(Strategy::Mrv),
                 placements(Strategy::Singles));
    return tr("To speed it up, make your program fill the cell with the fewest candidates first. "
              "This strategy is called MRV. For "
              "puzzle %1, MRV needs %2 placements, and reading order needs %3.")
               .arg(BoardText::number(report.firstTooHard->number), placements(Strategy::Mrv),
                    placements(Strategy::Sequential)) +
           ' ' +
           tr("If your program already uses MRV, make each step cheaper with bitmasks, or also "
              "fill hidden singles (%1 placements).")
               .arg(placements(Strategy::Singles));
}

QStringList JudgeText::tableHeadings() {
    return {tr("File"),    tr("Verdict"), tr("Passed"), tr("Failed"),
            tr("Skipped"), tr("Lines"),   tr("Details")};
}

QStringList JudgeText::tableRow(const QString& name, const Report& report) {
    QStringList lines;
    QString details;
    if (report.notRun) {
        details = describe(*report.notRun);
        if (const SourceLine line = report.notRun->line(); line != 0)
            lines << QString::number(line);
    } else if (report.verdict() == Report::Verdict::Wrong) {
        const Report::Failure& failure = report.failures.front();
        details =
            tr("%1. %2").arg(JudgeText::name(failure.fault.kind), accountOf(failure.fault).fact);
        if (failure.blame)
            details = tr("%1. %2").arg(RecordingText::heading(*failure.blame), details);
        for (const SourceLine line : failure.sourceLines())
            lines << QString::number(line);
    }
    return {name,
            JudgeText::name(report.verdict()),
            QString::number(report.passed),
            QString::number(report.failed),
            QString::number(report.skipped),
            lines.join(", "),
            details.simplified()};
}

QByteArray JudgeText::csvOf(const QList<QStringList>& rows) {
    QString text;
    for (QStringList row : QList<QStringList>{tableHeadings()} + rows) {
        std::ranges::transform(row, row.begin(), csvField);
        text += row.join(u',') + '\n';
    }
    // Excel reads a file as UTF-8 only if the file starts with a byte order mark.
    const QByteArray bytes = text.toUtf8();
    return bytes.size() == text.size() ? bytes : "\xEF\xBB\xBF" + bytes;
}

QString JudgeText::extent(const Report::Failure& failure) {
    const QString where =
        failure.count == 1
            ? tr("Puzzle %1 fails this way.").arg(BoardText::number(failure.number))
            : tr("%1 puzzles fail this way, from puzzle %2 on.")
                  .arg(BoardText::number(failure.count), BoardText::number(failure.number));
    if (failure.isOnlySlow)
        return where;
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

QString JudgeText::describe(const JudgeProgress& progress) {
    switch (progress.stage) {
    case JudgeProgress::Stage::Alone:
        return tr("Running puzzle %1 of %2")
            .arg(BoardText::number(progress.done + 1), BoardText::number(progress.total));
    case JudgeProgress::Stage::Batches:
        return tr("Running several puzzles at once");
    case JudgeProgress::Stage::Shrinking:
        return tr("Looking for the smallest failing input");
    case JudgeProgress::Stage::Blaming:
        return tr("Looking for the faulty line");
    case JudgeProgress::Stage::Preparing:
        return tr("Compiling, and trying an easy puzzle");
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
