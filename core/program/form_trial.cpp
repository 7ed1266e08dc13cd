#include "core/program/form_trial.h"

#include "core/program/printed_answers.h"
#include "core/program/sample_puzzles.h"
#include "core/program/uncaught_error.h"
#include "core/replay/replay.h"

#include <QBuffer>
#include <QRegularExpression>

namespace lowbit {
namespace {

using Fit = FormTrial::Fit;

const std::array<Grid, 2>& trialPuzzlesFor(const Program& program) {
    return SamplePuzzles::of(program.input).threeBlanks;
}

/// Runs the program, but stops it if it prints without end.
Run shortRun(const Program& program, std::span<const Grid> puzzles, Duration limit,
             const Cancelled& cancelled, bool keepsInputOpen = false) {
    constexpr qsizetype mostBytes = 1 << 19;
    Run run =
        program.run(puzzles, limit, cancelled,
                    {.keepsInputOpen = keepsInputOpen, .hasPrintedEnough = [](const Run& soFar) {
                         return soFar.outputSize > mostBytes;
                     }});
    run.output.truncate(mostBytes);
    return run;
}

bool hasEnded(const Run& run) {
    return run.end != Run::End::TimedOut && run.end != Run::End::Stopped;
}

bool printsSteps(const Run& run, const Grid& puzzle) {
    return std::ranges::any_of(std::array{run.output, run.errors}, [&](QByteArray text) {
        QBuffer log(&text);
        log.open(QIODevice::ReadOnly);
        const auto read = Replay::read(log, puzzle);
        const auto* replay = std::get_if<Replay>(&read);
        // A prompt such as "Enter row 1, column 1: 3" looks like a step, but names a clue's cell.
        return replay != nullptr && !replay->loggedSearch->moves.empty() &&
               replay->finding.kind != Finding::Kind::FilledCell;
    });
}

/// Returns whether a program with a board in its source ended at a question. The program then has
/// not started to search, because it got no answer that it understands.
bool endsAtQuestion(const FormTrial& trial) {
    const QString output = QString::fromUtf8(trial.run.output.right(200)).trimmed();
    static const QRegularExpression farewell(R"((?i:again|another|quit|exit|close).*$)");
    static const QRegularExpression question(
        R"((\?|[Yy](es)? ?/ ?[Nn]o?).*$|(?i:choice|option)[^\n]*$)");
    return trial.program.input == InputForm::BoardInSource && output.contains(question) &&
           !output.contains(farewell);
}

/// Returns whether the program takes each row for a whole puzzle. A program that expects lines of
/// 81 characters may do so, and it then solves the trial's puzzle by luck. To find out, it gets the
/// same row 18 times. A program that sees grids cannot put the same digit into all those blanks.
bool solvesRowsAlone(const Program& program, Duration limit, const Cancelled& cancelled) {
    const InputFormRow& form = rowOf(program.input);
    if (!isClassic(form.id) || *form.betweenRows != '\n' || *form.betweenCells != '\0')
        return false;
    Grid sameRows;
    for (const Cell cell : classic::allCells)
        sameRows.set(cell, trialPuzzlesFor(program)[0][Cell(0, cell.column())]);
    const Run run = shortRun(program, std::array{sameRows, sameRows}, limit, cancelled);
    return run.output.count("376182459") >= 18;
}

/// Returns whether a program for 16 by 16 takes the count for its first row. It may still print all
/// rows in order, and even fill their blanks by luck. Such a program goes to work on the count 0,
/// and also shows a puzzle that has no count.
bool takesCountForRow(Program program, Duration limit, const Cancelled& cancelled) {
    if (program.input != InputForm::CountAndLetters)
        return false;
    const Run idle = shortRun(program, {}, limit, cancelled);
    if (idle.endedWell() && idle.output.trimmed().isEmpty())
        return false;
    program.input = InputForm::Letters;
    const SamplePuzzles& samples = SamplePuzzles::of(program.input);
    return std::ranges::any_of(
        std::array{samples.full, samples.threeBlanks[0]}, [&](const Grid& puzzle) {
            const Run run = shortRun(program, {&puzzle, 1}, limit, cancelled);
            const PrintedAnswers answers = PrintedAnswers::in(run, {&puzzle, 1}, program);
            return answers.solved == 1 || (answers.grid && answers.grid->extends(puzzle));
        });
}

/// Returns the fit of a program that has not solved the puzzle.
Fit fitWithoutSolution(const FormTrial& trial, const std::optional<Grid>& grid,
                       const Grid& puzzle) {
    using enum UncaughtError::Cause;
    const UncaughtError::Cause cause =
        UncaughtError::in(trial.run, trial.program).value_or(UncaughtError()).cause;
    if (cause == Input || cause == Surroundings)
        return Fit::None;
    if (grid && grid->extends(puzzle))
        return grid->filled() == puzzle.filled() ? Fit::ShowsPuzzle : Fit::FillsBlanks;
    return cause == Mistake || printsSteps(trial.run, puzzle) ? Fit::Searches : Fit::None;
}

/// Returns whether the program answers a puzzle and then waits for more, if its input stays open.
bool waitsForMore(Program program, Duration limit, const Cancelled& cancelled) {
    if (program.input == InputForm::Lines)
        program.input = InputForm::LinesWithoutEnd;
    const auto& trialPuzzles = trialPuzzlesFor(program);
    const Run run = shortRun(program, trialPuzzles, limit, cancelled, true);
    return !hasEnded(run) && !program.habits.keepsRunning &&
           PrintedAnswers::in(run, trialPuzzles, program).solved > 0;
}

/// Returns whether the first number is a count of puzzles to the program, and not the board's size.
/// Such a program ends after the count 1 and one puzzle, but waits for more after the number 9.
bool countsPuzzles(const Program& program, Duration limit, const Cancelled& cancelled) {
    if (!isClassic(program.input))
        return true;
    Program withNine = program;
    withNine.input = InputForm::SizeAndMatrix;
    const std::span one(trialPuzzlesFor(program).data(), 1);
    return !hasEnded(shortRun(withNine, one, limit, cancelled, true)) &&
           hasEnded(shortRun(program, one, limit, cancelled, true));
}

/// Returns the fit of a program that has solved one puzzle in `alone`, by giving it two.
Fit fitForTwo(const Program& program, const Run& alone, Duration limit,
              const Cancelled& cancelled) {
    const auto& trialPuzzles = trialPuzzlesFor(program);
    const Run run = shortRun(program, trialPuzzles, limit, cancelled);
    const PrintedAnswers answers = PrintedAnswers::in(run, trialPuzzles, program);
    if (answers.solved == trialPuzzles.size())
        return Fit::SolvesBoth;
    if (program.input == InputForm::LeetCode || program.habits.printsOnlySum)
        return Fit::FailsSecond;
    if (rowOf(program.input).frame == InputFormRow::Frame::Count &&
        (answers.solved == 0 || countsPuzzles(program, limit, cancelled)))
        return Fit::FailsSecond;
    if (answers.solved == 0) {
        // A program whose answers share their memory prints the last answer twice.
        const std::array twice{trialPuzzles[1], trialPuzzles[1]};
        return PrintedAnswers::in(run, twice, program).solved == twice.size() ? Fit::FailsSecond
                                                                              : Fit::SolvesSingle;
    }
    const bool showsSecond =
        answers.grid && PrintedAnswers::in(alone, trialPuzzles, program).grid != answers.grid;
    if (showsSecond || answers.saysNoSolution || run.end != alone.end || run.code != alone.code)
        return Fit::FailsSecond;
    // The other forms have a twin for a single puzzle, which fits such a program better.
    if (!QList{InputForm::Lines, InputForm::LinesWithoutEnd, InputForm::Letters}.contains(
            program.input))
        return Fit::OmitsSecond;
    return waitsForMore(program, limit, cancelled) ? Fit::FailsSecond : Fit::SolvesSingle;
}

} // namespace

FormTrial FormTrial::of(const Program& program, Puzzle puzzle, Duration limit,
                        const Cancelled& cancelled) {
    const SamplePuzzles& samples = SamplePuzzles::of(program.input);
    const std::span given(puzzle == Puzzle::NoBlank ? &samples.full : samples.threeBlanks.data(),
                          1);
    FormTrial trial{.program = program,
                    .input = program.inputFor(given),
                    .run = shortRun(program, given, limit, cancelled)};
    const PrintedAnswers answers = PrintedAnswers::in(trial.run, given, program);
    if ((answers.solved == 1 || answers.grid) && takesCountForRow(program, limit, cancelled))
        return trial;
    bool isSolved = answers.solved == 1;
    if (!isSolved && answers.grid.value_or(given[0]).blanks() == given[0].blanks() &&
        program.mostPuzzles() > 1 && !needsDriver(program.input) && isClassic(program.input)) {
        Program::Habits& habits = trial.program.habits;
        habits.printsOnlySum = true;
        habits.printsOnlySum = isSolved =
            PrintedAnswers::in(trial.run, given, trial.program).solved == 1;
    }
    trial.endsCleanly = trial.run.endedWell() || (trial.run.end == Run::End::Exited &&
                                                  !UncaughtError::in(trial.run, program));
    if (!isSolved || puzzle == Puzzle::NoBlank ||
        solvesRowsAlone(program, limit + trial.run.time, cancelled)) {
        trial.fit = endsAtQuestion(trial) ? Fit::None
                    : isSolved            ? Fit::ShowsPuzzle
                                          : fitWithoutSolution(trial, answers.grid, given[0]);
        trial.endsCleanly = false; // Among such trials, the likeliest form is the best.
    } else {
        trial.program.habits.keepsRunning = program.build && !hasEnded(trial.run);
        trial.fit = program.mostPuzzles() == 1
                        ? Fit::SolvesSingle
                        : fitForTwo(trial.program, trial.run, limit + trial.run.time, cancelled);
    }
    trial.program.habits.takesOnePuzzle = trial.fit == Fit::SolvesSingle;
    if (hasEnded(trial.run))
        trial.program.habits.startUpTime = trial.run.time;
    return trial;
}

} // namespace lowbit
