#pragma once

#include "core/judge/judge.h"

#include <QCoreApplication>

namespace lowbit {

/// Words for the judge.
class JudgeText {
    Q_DECLARE_TR_FUNCTIONS(JudgeText)

public:
    /// "Passed 24 of 28 puzzles"
    static QString summary(const Report& report);
    static QString cannotStart(const QString& program, const QString& cause);
    /// "Wrong answer"
    static QString name(Fault::Kind kind);
    /// What the program did on the fault's input, and where to look for the cause.
    static QString describe(const Fault& fault);
    /// How often it happened, and how small the input has become.
    static QString extent(const Report::Failure& failure);
    /// What the steps that it printed show. Empty if it printed none.
    static QString steps(const Report::Failure& failure);
    /// The last lines that the program printed, where they say something about the fault.
    static QString lastWords(const Fault& fault);
    static QString describe(const JudgeProgress& progress);
    static QString aboutTimings(const Report& report);
    /// A row of the table of times: the puzzle's number and blanks, the time, and each strategy's
    /// steps.
    static QStringList cells(const Report::Timing& timing);
    static QString time(Duration time);
    /// Placements and undos together.
    static QString steps(const Trial& trial);

private:
    static QString wrongGrid(const Grid& answer, const Grid& puzzle);
    static QString ending(const Fault& fault);
    static QString leak(const Fault& fault);
};

} // namespace lowbit
