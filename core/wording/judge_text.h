#pragma once

#include "core/judge/judge.h"

#include <QCoreApplication>

namespace lowbit {

/// The texts of the judge's report on a user's solver program. The texts about a fault are in
/// judge_fault_text.cpp, and the texts about compiling and input are in judge_setup_text.cpp.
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
    static QString describe(const BoardMismatch& boards);
    /// Returns a short name for the form, such as "A count, then nine rows of digits".
    static QString name(InputForm form);
    /// Says in full how the program takes its puzzles, and what else Lowbit has found by trying it.
    static QString describe(const Program& program);
    /// Says that a program runs with the user's rights.
    static QString aboutRights();
    /// The headings and one row of the table that compares several solvers.
    static QStringList tableHeadings();
    static QStringList tableRow(const QString& name, const Report& report);
    /// Returns the headings and these rows as the bytes of a CSV file.
    static QByteArray csvOf(const QList<QStringList>& rows);
    /// Returns a heading such as "Wrong answer".
    static QString name(Fault::Kind kind);
    /// Says what the program did on the fault's input, and where to look for the cause.
    static QString describe(const Fault& fault);
    /// Like describe(), but leaves out the guesses about the cause if the failure has a blame.
    static QString describe(const Report::Failure& failure);
    /// Says how many puzzles fail in this way, and how small the smallest failing input is.
    static QString extent(const Report::Failure& failure);
    /// Says what Lowbit found in the steps that the program printed. Returns an empty string if the
    /// program printed no steps.
    static QString steps(const Report::Failure& failure);
    /// Returns the last few lines that the program printed, if it printed no grid as its answer.
    /// Returns an empty string for other faults.
    static QString lastOutput(const Fault& fault);
    /// Returns the first lines of a compiler's messages, or the last lines that a program printed.
    static QString lastOutput(const NotRun& notRun);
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
    /// What a program did, and a guess at the cause. The guess may be empty.
    struct Account {
        QString fact;
        QString guess{};
    };

    static Account accountOf(const Fault& fault);
    static Account wrongGrid(const Grid& answer, const Grid& puzzle);
    static Account withOnlyBlank(const QString& fact, const Grid& puzzle);
    static Account timeout(const Fault& fault);
    static Account crash(const Fault& fault);
    static Account stateLeak(const Fault& fault);
    static QString describe(const UncaughtError& error);
    static QString describe(const BuildError& error);
    static QString howToInstall(SourceLanguage language);
    /// Returns the lines shortened, and without characters that a terminal would take as commands.
    static QString excerptOf(QStringList lines);
};

} // namespace lowbit
