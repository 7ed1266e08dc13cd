#include "app/cli/command.h"
#include "app/cli/console.h"
#include "app/cli/input.h"
#include "app/cli/json.h"
#include "app/cli/replay_output.h"
#include "core/search/trace.h"
#include "core/wording/judge_text.h"
#include "core/wording/recording_text.h"

namespace lowbit::cli {
namespace {

Recorder recorderFor(const QString& path) {
    const std::variant<Source, SourceError> read = Source::read(path);
    if (const auto* error = std::get_if<SourceError>(&read))
        throw Failure("cannot watch " + path + ": " + JudgeText::describe(*error));
    const std::variant<Program, NotRun> prepared = Submission{std::get<Source>(read)}.prepare();
    if (const auto* notRun = std::get_if<NotRun>(&prepared))
        throw Failure(JudgeText::describe(*notRun));
    const std::variant<Recorder, RecordingError> made = Recorder::of(std::get<Program>(prepared));
    if (const auto* error = std::get_if<RecordingError>(&made))
        throw Failure(RecordingText::describe(*error));
    return std::get<Recorder>(made);
}

QString summaryOf(const Recording& recording, const std::optional<Blame>& blame) {
    return QString(
               blame ? RecordingText::heading(*blame) + ". " + RecordingText::explanation(*blame)
                     : RecordingText::heading(recording) + ". " + RecordingText::effort(recording))
        .replace(QChar::Nbsp, u' ');
}

void printRecordedSteps(const Recording& recording) {
    constexpr std::size_t bufferSize = 1 << 16;
    std::string lines;
    for (StepCount step = 1; step <= recording.moves.size(); ++step) {
        lines += traceLine(recording.moves[step - 1].step(), recording.puzzles.back().board()) +
                 " @" + std::to_string(recording.lineOf(step)) + '\n';
        if (lines.size() > bufferSize)
            print(std::exchange(lines, {}));
    }
    print(lines);
}

Status watch(const Arguments& arguments) {
    const QStringList files = arguments.files();
    if (files.size() != 2)
        throw Failure("watch takes a source file and a puzzle file");
    refuseOutputTo(files[0]);
    const std::vector<Grid> puzzles = puzzlesIn(files[1], arguments.readOptions());
    const Recorder recorder = recorderFor(files[0]);
    std::variant<Recording, RecordingError> recorded = recorder.record(std::span(puzzles).first(1));
    if (auto* error = std::get_if<RecordingError>(&recorded)) {
        error->log.reset(); // Printed steps are for the command `replay`.
        throw Failure(RecordingText::describe(*error));
    }
    const auto& recording = std::get<Recording>(recorded);
    const std::optional<Blame> blame = Blame::of(recorder, recording);

    if (arguments.has("json")) {
        QJsonObject object = replayObject(recording.replay);
        QJsonArray lines;
        for (const SourceLine line : blame ? blame->lines : std::vector<SourceLine>())
            lines.append(static_cast<qint64>(line));
        object["source_lines"] = lines;
        object["text"] = summaryOf(recording, blame);
        print(jsonLine(object));
    } else {
        printRecordedSteps(recording);
        if (!recording.answersRightly)
            complain("lowbit-cli: " + summaryOf(recording, blame));
    }
    return recording.answersRightly ? Status::Success : Status::Negative;
}

} // namespace

Command watchCommand() {
    return {"watch",
            "Run your own solver unchanged, and print its steps with their source lines.",
            {jsonOption()},
            watch,
            "SOURCE PUZZLE_FILE",
            "The solver's source file, and a file whose first puzzle it solves."};
}

} // namespace lowbit::cli
