#include "core/program/uncaught_error.h"

#include "core/program/code_text.h"

namespace lowbit {
namespace {

constexpr qsizetype longestReport = 1 << 18;

/// How one runtime reports an error.
struct ErrorReport {
    const char* message;    ///< The groups of this pattern are the parts of the message.
    bool endsWithInnermost; ///< Whether the innermost call comes last in the list of calls.
};

constexpr auto errorReports = std::to_array<ErrorReport>({
    {R"((?m)^Traceback \(most recent call last\):\r?\n(?: .*\n)+(.+))", true},
    {R"(Exception in thread "[^"]*" (?:java\.\w+\.)?(.+))", false},
    {R"((?m):\d+\r?\n.*\n\s*\^+\s*\n(.+))", false}, // Node marks the place with a caret.
    {R"(terminate called after throwing an instance of '(.+)'(?:\s+what\(\)(:) ( .*))?)", false},
    {R"(: (Assertion .* failed))", false},
});

UncaughtError::Cause causeOf(const QString& message, bool isInRecursion) {
    static const QRegularExpression input(
        "EOFError|NoSuchElement|InputMismatch|NumberFormat|invalid literal|readLine|: +stoi|"
        "ioctl for device");
    static const QRegularExpression surroundings(
        "ImportError|ModuleNotFound|Cannot find module|FileNotFound|NoSuchFile|ENOENT|TclError|"
        "Headless|pygame|\\b(document|window|prompt|alert|readline|print) is not defined");
    static const QRegularExpression mistake(
        "NameError|UnboundLocal|ReferenceError|ZeroDivision|ArithmeticException|RecursionError|"
        "StackOverflow|call stack size|is not a function|constant variable|positional argument");
    using enum UncaughtError::Cause;
    return message.contains(input)                      ? Input
           : message.contains(surroundings)             ? Surroundings
           : message.contains(mistake) || isInRecursion ? Mistake
                                                        : Unknown;
}

/// Returns the learner's lines in the list of calls, in the order of that list.
QList<SourceLine> linesOfCalls(const QString& report, const Program& program) {
    static const QRegularExpression library(R"(node:|java\.base/|[/\\]lib[/\\])");
    const QString file = program.build
                             ? QRegularExpression::escape(program.build->source().fileName)
                             : QString(R"(\.(?:py|java|js|c|cpp))");
    QList<SourceLine> lines;
    for (const auto& call : matchesIn(report, "(?m)^.*" + file + R"((?::|", line )(\d+))")) {
        const SourceLine line = call.captured(1).toUInt();
        if (program.build)
            lines << program.build->source().ownLine(line);
        else if (!call.captured().contains(library))
            lines << line;
    }
    lines.removeAll(0);
    return lines;
}

} // namespace

std::optional<UncaughtError> UncaughtError::in(const Run& run, const Program& program) {
    if (run.endedWell() || (run.end != Run::End::Exited && run.end != Run::End::Signalled))
        return std::nullopt;
    const QString text = QString::fromUtf8(
        run.errors.size() < mostOutput ? run.errors.right(longestReport) : run.lastErrors);
    for (const ErrorReport& report : errorReports) {
        const QList<QRegularExpressionMatch> found = matchesIn(text, report.message);
        if (found.isEmpty())
            continue;
        const QString message = found.last().capturedTexts().mid(1).join(QString()).trimmed();
        const QList<SourceLine> lines = linesOfCalls(text, program);
        // Node names the innermost line twice, so a repetition of the first line does not count.
        const bool isInRecursion = std::ranges::any_of(
            lines, [&](SourceLine line) { return lines.mid(1).count(line) > 1; });
        return UncaughtError{message, lines.value(report.endsWithInnermost ? lines.size() - 1 : 0),
                             causeOf(message, isInRecursion)};
    }
    return std::nullopt;
}

bool endsHarmlessly(const Run& run, const Program& program) {
    if (run.endedWell() || !program.build)
        return run.endedWell();
    if (const std::optional<UncaughtError> error = UncaughtError::in(run, program))
        return error->cause == UncaughtError::Cause::Input;
    return run.end != Run::End::Signalled;
}

Run inOwnTerms(Run run, const Program& program) {
    for (QByteArray* text : {&run.errors, &run.lastErrors})
        if (program.build && text->size() < longestReport)
            *text = program.build->source().inOwnTerms(QString::fromUtf8(*text)).toUtf8();
    return run;
}

} // namespace lowbit
