#include "core/judge/judge.h"

#include "app/cli/command.h"
#include "app/cli/console.h"
#include "app/cli/input.h"
#include "app/cli/judge_output.h"
#include "core/wording/judge_text.h"

#include <QFileInfo>

namespace lowbit::cli {
namespace {

std::vector<std::string_view> formKeywords() {
    std::vector<std::string_view> keywords;
    std::ranges::transform(inputFormTable, std::back_inserter(keywords), &InputFormRow::keyword);
    return keywords;
}

/// Returns whether the operands are a program and its arguments, and not source files.
bool namesCommand(const QStringList& operands) {
    const QFileInfo first(operands.first());
    const bool isSource = first.isDir() || Source::languageOfFile(first.filePath());
    // "--" is also needed before a source file whose name starts with a dash.
    if (QCoreApplication::arguments().contains("--"))
        return !isSource || !first.isFile() || first.isExecutable();
    return !isSource && (!first.exists() || first.isExecutable());
}

QStringList sourcePathsIn(const QStringList& operands) {
    QStringList paths;
    for (const QString& operand : operands) {
        const QStringList found =
            QFileInfo(operand).isDir() ? Source::filesIn(operand) : QStringList{operand};
        if (found.isEmpty())
            throw Failure(operand + ": the folder holds no source file");
        paths << found;
    }
    return paths;
}

Submission settingsOf(const Arguments& arguments) {
    const Duration limit(arguments.text("time-limit").toDouble());
    if (!(limit >= Program::shortestTimeLimit && limit <= Program::longestTimeLimit))
        throw Failure(QString("--time-limit takes from %1 to %2 seconds, not \"%3\"")
                          .arg(Program::shortestTimeLimit.count())
                          .arg(Program::longestTimeLimit.count())
                          .arg(arguments.text("time-limit")));
    return {.input = arguments.keyword<InputForm>("input", formKeywords()), .timeLimit = limit};
}

Suite suiteOf(const Arguments& arguments) {
    if (!arguments.has("puzzles"))
        return Suite::builtIn();
    Suite suite{puzzlesIn(arguments.text("puzzles"), arguments.readOptions())};
    if (suite.puzzles.size() > Suite::mostPuzzles)
        throw Failure(QString("judge takes at most %1 puzzles").arg(Suite::mostPuzzles));
    return suite;
}

Report reportOn(const Submission& submission, const Suite& suite) {
    QString finding;
    Report report = judge(submission, suite, neverCancelled, [&](const JudgeProgress& progress) {
        if (progress.soFar && finding.isEmpty() &&
            progress.soFar->verdict() == Report::Verdict::Wrong) {
            finding = JudgeText::name(progress.soFar->failures.front().fault.kind);
            showProgress({});
            if (isTerminal(stderr))
                complain(finding + " found. Looking further...");
        }
        showProgress(JudgeText::describe(progress));
    });
    showProgress({});
    return report;
}

Report reportOnFile(const QString& path, Submission submission, const Suite& suite) {
    const std::variant<Source, SourceError> source = Source::read(path);
    if (const auto* error = std::get_if<SourceError>(&source))
        return {.notRun = NotRun{.cause = NotRun::Cause::NotRead, .sourceError = *error}};
    submission.solver = std::get<Source>(source);
    return reportOn(submission, suite);
}

Status statusOf(const Report& report) {
    return report.notRun        ? Status::Trouble
           : report.failed == 0 ? Status::Success
                                : Status::Negative;
}

Status runJudge(const Arguments& arguments) {
    const QStringList operands = arguments.files();
    if (operands.isEmpty())
        throw Failure("judge needs a source file or a program, as in: lowbit-cli judge solver.py");
    if (arguments.has("json") && arguments.has("csv"))
        throw Failure("--json and --csv cannot be used together");
    const bool isCommand = namesCommand(operands);
    const QStringList names =
        isCommand ? QStringList{operands.join(u' ')} : sourcePathsIn(operands);
    std::ranges::for_each(isCommand ? operands : names, refuseOutputTo);
    const bool isTable = arguments.has("csv") || (!isCommand && names != operands.first(1));
    Submission submission = settingsOf(arguments);
    submission.solver = operands;
    const Suite suite = suiteOf(arguments);

    Status status = Status::Success;
    QList<QStringList> rows;
    for (const QString& name : names) {
        const Report report =
            isCommand ? reportOn(submission, suite) : reportOnFile(name, submission, suite);
        status = std::max(status, statusOf(report));
        rows << JudgeText::tableRow(name, report);
        if (report.notRun && !isTable)
            complain("lowbit-cli: " + (isCommand ? QString() : name + ": ") +
                     plainTextOf(*report.notRun));
        if (arguments.has("json"))
            print(jsonOf(report, name));
        else if (!isTable && !report.notRun)
            print(plainTextOf(report));
    }
    if (isTable && !arguments.has("json"))
        print(arguments.has("csv") ? JudgeText::csvOf(rows) : plainTableOf(rows));
    return status;
}

} // namespace

Command judgeCommand() {
    QStringList forms;
    for (const std::string_view keyword : formKeywords())
        forms << QString::fromUtf8(keyword);
    return {
        "judge",
        "Run your own solver on puzzles, and find the smallest that it fails on.",
        {jsonOption(),
         {"csv", "Print a table of the verdicts as CSV."},
         {"input",
          "How the solver takes its puzzles (default: found by trying): " + forms.join(", ") + '.',
          "KIND"},
         {"time-limit", "The time for each puzzle (default: 2).", "SECONDS",
          QString::number(Program::defaultTimeLimit.count())},
         {"puzzles", "The puzzles to use in place of the built-in suite.", "FILE"}},
        runJudge,
        "SOURCE... | -- PROGRAM [ARGUMENT...]",
        "Source files in C, C++, Python, Java or JavaScript, or folders of them. Or a program "
        "and its arguments, which no shell sees. " +
            JudgeText::aboutRights()};
}

} // namespace lowbit::cli
