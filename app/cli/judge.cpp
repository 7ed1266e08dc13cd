#include "core/judge/judge.h"

#include "app/cli/command.h"
#include "app/cli/console.h"
#include "app/cli/input.h"
#include "app/cli/judge_output.h"
#include "core/wording/judge_text.h"

namespace lowbit::cli {
namespace {

Program programOf(const Arguments& arguments) {
    if (arguments.files().isEmpty())
        throw Failure("judge needs a program, as in: lowbit-cli judge -- python3 solver.py");
    const Duration limit(arguments.text("time-limit").toDouble());
    if (!(limit >= Program::shortestTimeLimit && limit <= Program::longestTimeLimit))
        throw Failure(QString("--time-limit takes from %1 to %2 seconds, not \"%3\"")
                          .arg(Program::shortestTimeLimit.count())
                          .arg(Program::longestTimeLimit.count())
                          .arg(arguments.text("time-limit")));
    return {arguments.files(),
            static_cast<InputForm>(arguments.choice("input", {"lines", "matrix"})), limit};
}

Suite suiteOf(const Arguments& arguments) {
    if (!arguments.has("puzzles"))
        return Suite::builtIn();
    Suite suite{puzzlesIn(arguments.text("puzzles"), arguments.readOptions())};
    if (suite.puzzles.size() > Suite::mostPuzzles)
        throw Failure(QString("judge takes at most %1 puzzles").arg(Suite::mostPuzzles));
    return suite;
}

Status runJudge(const Arguments& arguments) {
    const Program program = programOf(arguments);
    const Report report =
        judge(program, suiteOf(arguments), neverCancelled,
              [](JudgeProgress progress) { showProgress(JudgeText::describe(progress)); });
    showProgress({});
    if (report.notRun)
        throw Failure(JudgeText::describe(*report.notRun));
    print(arguments.has("json") ? jsonOf(report) : plainTextOf(report));
    return report.failed == 0 ? Status::Success : Status::Negative;
}

} // namespace

Command judgeCommand() {
    return {"judge",
            "Run your own solver on puzzles, and find the smallest that it fails on.",
            {jsonOption(),
             {"input",
              "lines (the default): 81 characters a puzzle, then \"end\". matrix: nine rows of "
              "nine numbers, one puzzle a run.",
              "KIND", "lines"},
             {"time-limit", "The time for each puzzle (default: 2).", "SECONDS",
              QString::number(Program::defaultTimeLimit.count())},
             {"puzzles", "The puzzles to use in place of the built-in suite.", "FILE"}},
            runJudge,
            "-- PROGRAM [ARGUMENT...]",
            "The solver and its arguments, which no shell sees."};
}

} // namespace lowbit::cli
