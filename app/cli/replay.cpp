#include "app/cli/command.h"
#include "app/cli/console.h"
#include "app/cli/input.h"
#include "app/cli/json.h"
#include "app/cli/replay_output.h"
#include "core/wording/replay_text.h"

namespace lowbit::cli {
namespace {

Status replay(const Arguments& arguments) {
    const QStringList files = arguments.files();
    if (files.size() != 2 || files.count("-") == 2)
        throw Failure("replay takes a puzzle file and a trace file");
    const std::optional<Base> base =
        arguments.has("base") ? std::optional(static_cast<Base>(arguments.number("base", 0, 1)))
                              : std::nullopt;
    const std::vector<Grid> puzzles = puzzlesIn(files[0], arguments.readOptions());
    if (puzzles.size() != 1)
        throw Failure(files[0] + " holds several puzzles, and replay takes one");

    QFile log;
    openForReading(log, files[1]);
    const std::variant<Replay, LogError> read = Replay::read(log, puzzles.front(), base);
    if (const auto* error = std::get_if<LogError>(&read))
        throw Failure(
            "cannot replay " + files[1] + ": " + ReplayText::describe(*error) +
            (error->cause == LogError::Cause::AmbiguousBase ? "; give --base 0 or --base 1" : ""));
    const auto& result = std::get<Replay>(read);
    print(
        arguments.has("json")
            ? jsonLine(replayObject(result))
            : (verdictOf(result.finding) + ("\n  " + sentencesOf(result, "\n  ")) + '\n').toUtf8());
    return result.finding.kind == Finding::Kind::Solved ? Status::Success : Status::Negative;
}

} // namespace

Command replayCommand() {
    return {"replay",
            "Find the first wrong step in the log of your own solver.",
            {jsonOption(), {"base", "Whether the log counts rows and columns from 0 or 1.", "0|1"}},
            replay,
            "PUZZLE_FILE TRACE_FILE",
            "One puzzle, and a log of it. Either may be - for standard input."};
}

} // namespace lowbit::cli
