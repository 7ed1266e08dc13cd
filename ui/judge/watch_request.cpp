#include "ui/judge/watch_request.h"

#include "core/program/sample_puzzles.h"
#include "core/wording/recording_text.h"

namespace lowbit {
namespace {

std::variant<RecordedRun, RecordingError>
recordAndBlame(const Program& program, std::span<const Grid> puzzles, const Cancelled& cancelled) {
    const std::variant<Recorder, RecordingError> made = Recorder::of(program, cancelled);
    if (const auto* error = std::get_if<RecordingError>(&made))
        return *error;
    const auto& recorder = std::get<Recorder>(made);
    std::variant<Recording, RecordingError> recorded =
        recorder.limitedTo(WatchRequest::longestWait).record(puzzles, cancelled);
    if (const auto* error = std::get_if<RecordingError>(&recorded))
        return *error;
    RecordedRun run{recorder, std::get<Recording>(std::move(recorded))};
    run.blame = Blame::of(recorder, run.recording, cancelled);
    return run;
}

} // namespace

WatchRequest::Result WatchRequest::carryOut(const Cancelled& cancelled) const {
    const std::variant<Program, NotRun> prepared =
        program ? *program : submission.prepare(cancelled);
    if (const auto* notRun = std::get_if<NotRun>(&prepared))
        return {*notRun};
    const auto& ready = std::get<Program>(prepared);

    const std::vector<Grid> input =
        ready.takes(puzzles.back().board()) ? puzzles : std::vector{smallTestPuzzle(ready.board())};
    std::variant<RecordedRun, RecordingError> recorded = recordAndBlame(ready, input, cancelled);
    if (const auto* error = std::get_if<RecordingError>(&recorded)) {
        const QString reason = RecordingText::describe(*error);
        if (const std::optional<Replay>& printed = error->log ? error->log : log)
            return {SolverSteps{.replay = *printed, .remark = reason}, ready};
        return {reason, ready};
    }
    const auto run =
        std::make_shared<const RecordedRun>(std::get<RecordedRun>(std::move(recorded)));
    return {SolverSteps{run->recording.replay, run}, ready};
}

} // namespace lowbit
