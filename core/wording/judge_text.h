#pragma once

#include "core/judge/judge.h"

#include <QCoreApplication>

namespace lowbit {

/// The texts of the judge's report on a user's solver program.
class JudgeText {
    Q_DECLARE_TR_FUNCTIONS(JudgeText)

public:
    /// Returns the overall result, such as "Passed 24 of 28".
    static QString summary(const Report& report);
    /// Returns a word or two such as "Accepted".
    static QString name(Report::Verdict verdict);
    /// Says what to do next. For a slow solver, it names the strategy that would help. It may be
    /// empty.
    static QString advice(const Report& report);
    /// Says why the solver could not be run, and how to mend that.
    static QString describe(const NotRun& notRun);
    static QString describe(const SourceError& error);
    /// Returns a short name for the form, such as "A count, then nine rows of digits".
    static QString name(InputForm form);
    /// The headings and one row of the table that compares several solvers.
    static QStringList tableHeadings();
    static QStringList tableRow(const QString& name, const Report& report);
    /// Returns the headings and these rows as the bytes of a CSV file.
    static QByteArray csvOf(const QList<QStringList>& rows);
    /// Returns a heading such as "Wrong answer".
    static QString name(Fault::Kind kind);
    /// Says what the program did on the fault's input, and where to look for the cause.
    static QString describe(const Fault& fault);
    /// Says how many puzzles fail in this way, and how small the smallest failing input is.
    static QString extent(const Report::Failure& failure);
    /// Says what Lowbit found in the steps that the program printed. Returns an empty string if the
    /// program printed no steps.
    static QString steps(const Report::Failure& failure);
    /// Returns the last few lines that the program printed, after a crash or unreadable output.
    /// Returns an empty string for other faults.
    static QString lastOutput(const Fault& fault);
    static QString describe(const JudgeProgress& progress);
    /// Returns the caption of the table of times.
    static QString aboutTimings(const Report& report);
    /// Returns the texts for one puzzle in the table of times: the puzzle's number, its number of
    /// empty cells, the program's time, and the number of steps for each strategy.
    static QStringList cells(const Report::Timing& timing);
    static QString time(Duration time);
    /// Returns the number of steps that a strategy took on a puzzle, such as "20k" for 20,000. A
    /// "+" is added if the strategy was stopped before it had finished.
    static QString steps(const Trial& trial);

private:
    static QString wrongGrid(const Grid& answer, const Grid& puzzle);
    static QString abnormalEnd(const Fault& fault);
    static QString stateLeak(const Fault& fault);
};

} // namespace lowbit
