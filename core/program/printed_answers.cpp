#include "core/program/printed_answers.h"

#include "core/engine/engine.h"
#include "core/program/printout.h"
#include "core/program/uncaught_error.h"

#include <QRegularExpression>

namespace lowbit {
namespace {

/// Project Euler's problem 96 adds up the three-digit numbers at the start of the solutions.
qint64 eulerSumOf(std::span<const Grid> puzzles) {
    qint64 sum = 0;
    for (const Answer& answer : solveAll(puzzles)) {
        const Grid::Values digits = answer.solution.values();
        sum += 100 * digits[0] + 10 * digits[1] + digits[2];
    }
    return sum;
}

} // namespace

PrintedAnswers PrintedAnswers::in(const Run& run, std::span<const Grid> puzzles,
                                  const Program& program) {
    std::vector<Grid> before = program.paddingFor(puzzles.size());
    if (program.habits.printsOnlySum) {
        const qint64 sum = eulerSumOf(before) + eulerSumOf(puzzles);
        const QRegularExpression number(QString(R"((?<![\d.])%1(?!\d|\.\d*[1-9]))").arg(sum));
        const bool isRight = QString::fromUtf8(run.output.right(1 << 16)).contains(number);
        return {.solved = isRight ? puzzles.size() : 0, .rightSum = sum};
    }

    const bool isCutOff = run.flooded() && !run.endedWell();
    const Printout printout(program.input == InputForm::LeetCode ? run.written
                            : isCutOff                           ? QByteArray()
                                                                 : run.output,
                            puzzles.front().board());
    PrintedAnswers answers{.solved = printout.solvedOf(puzzles),
                           .saysNoSolution = printout.saysNoSolution(),
                           .hasFewCells = printout.hasFewCells()};
    if (answers.solved == puzzles.size())
        return answers;
    // Python's sys.exit(text), for example, prints the text on standard error.
    if (program.build && answers.hasFewCells && program.input != InputForm::LeetCode &&
        !UncaughtError::in(run, program) &&
        Printout(run.lastErrors, puzzles.front().board()).solvedOf(puzzles) == puzzles.size())
        return {.solved = puzzles.size()};
    std::ranges::copy(puzzles.first(answers.solved), std::back_inserter(before));
    answers.grid = printout.answerTo(puzzles[answers.solved], before);
    return answers;
}

} // namespace lowbit
