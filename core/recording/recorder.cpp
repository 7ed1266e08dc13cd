#include "core/recording/recorder.h"

#include "core/engine/engine.h"
#include "core/program/printed_answers.h"
#include "core/program/sample_puzzles.h"
#include "core/recording/native_tracer.h"
#include "core/recording/step_reader.h"
#include "core/recording/tracers.h"

#include <QBuffer>
#include <QTemporaryDir>

namespace lowbit {
namespace {

QString setting(const char* name, std::uint64_t value) {
    return QString("LOWBIT_TRACE_%1=%2").arg(name).arg(value);
}

/// Checks the recording's steps in the same way as the steps of a printed log.
Replay replayOf(const Recording& recording) {
    Log log;
    for (const LoggedSearch::Move move : recording.moves) {
        const Step step = move.step();
        LoggedStep& logged = log.steps.emplace_back();
        logged.isUndo = step.kind == Step::Kind::Undo;
        logged.place = LoggedStep::Place::Numbers;
        logged.row = static_cast<std::uint8_t>(step.cell.row());
        logged.column = static_cast<std::uint8_t>(step.cell.column());
        logged.setDigit(step.digit.value());
    }
    log.isStep.assign(log.steps.size(), true);
    const Grid& clues = recording.puzzles.back();
    Replay replay = Replay::of(clues, Examination::of(clues, log, {.numbers = Base::Zero}));
    replay.name = recording.source.name;
    replay.finding.line = recording.lineOf(replay.finding.step);
    replay.finding.isInSource = true;
    return replay;
}

/// Returns the steps that the program printed, if it printed any.
std::optional<Replay> printedSteps(const Run& run, const Grid& clues, const Cancelled& cancelled) {
    for (QByteArray text : {run.output, run.errors}) {
        QBuffer log(&text);
        log.open(QIODevice::ReadOnly);
        if (const auto read = Replay::read(log, clues, {}, cancelled);
            std::holds_alternative<Replay>(read))
            return std::get<Replay>(read);
    }
    return std::nullopt;
}

bool hasUndo(const Recording& recording, const Grid& clues) {
    return std::ranges::any_of(recording.moves, [&clues](LoggedSearch::Move move) {
        return !move.placed() && !clues[move.step().cell];
    });
}

} // namespace

/// One run of the program with its tracer. The trace is a temporary file that is mapped into
/// memory.
struct Recorder::Traced {
    std::unique_ptr<QTemporaryDir> folder = std::make_unique<QTemporaryDir>();
    std::unique_ptr<QFile> file = std::make_unique<QFile>(folder->filePath("trace"));
    Run run{};
    std::string_view events{};
};

std::variant<Recorder, RecordingError> Recorder::of(const Program& program,
                                                    const Cancelled& cancelled) {
    if (!program.build)
        return RecordingError{RecordingError::Cause::NoSource};
    const SourceLanguage language = program.build->source().source.language;
    if ((language == SourceLanguage::C || language == SourceLanguage::Cpp) && !hasNativeTracer())
        return RecordingError{RecordingError::Cause::NoTracer};
    const Build::Result made = buildWithTracer(program.build->source(), cancelled);
    if (const auto* error = std::get_if<BuildError>(&made))
        return RecordingError{RecordingError::Cause::NotBuilt, *error};
    Program traced = program;
    traced.build = std::get<std::shared_ptr<const Build>>(made);
    traced.command = traced.build->command();
    return Recorder(program, traced);
}

Recorder::Traced Recorder::trace(std::span<const Grid> puzzles, const QStringList& settings,
                                 const Cancelled& cancelled) const {
    // The tracer stops the program itself, and then reports the line. Our own limit is longer.
    constexpr Duration grace{3};
    Traced traced;
    if (!traced.folder->isValid())
        return traced;
    Program program = traced_;
    program.environment << "LOWBIT_TRACE=" + traced.file->fileName()
                        << "LOWBIT_TRACE_CLUES=" + QString::fromStdString(puzzles.back().toLine())
                        << setting("SECONDS", static_cast<std::uint64_t>(timeLimit_.count()))
                        << settings;
    traced.run = program.run(puzzles, timeLimit_ + grace, cancelled);
    if (traced.file->open(QIODevice::ReadOnly))
        if (const uchar* bytes = traced.file->map(0, traced.file->size()))
            traced.events = {reinterpret_cast<const char*>(bytes),
                             static_cast<std::size_t>(traced.file->size())};
    return traced;
}

/// Returns whether the program tries digits on a board, as opposed to writing only its answer
/// there. `hasBoard` says whether an earlier run has shown a board.
bool Recorder::searchesOnItsBoard(bool hasBoard, const Cancelled& cancelled) const {
    const Grid& hard = SamplePuzzles::of(traced_.input).needsGuesses;
    // A faulty solver may give up on that puzzle before its first write, so it gets an easy one
    // too.
    const Grid easy = solve(hard).solution.with(Cell(0, 1), std::nullopt);
    const std::uint64_t enoughWrites = 5 * hard.board().cellCount();
    for (const Grid& puzzle : {hard, easy}) {
        const Traced traced = trace({&puzzle, 1}, {setting("WRITES", enoughWrites)}, cancelled);
        Recording recording;
        hasBoard |= readSteps(traced.events, traced_.build->source(), puzzle, recording);
        if (puzzle == hard && !hasUndo(recording, hard) &&
            PrintedAnswers::in(traced.run, {&hard, 1}, traced_).solved == 1)
            return false;
        if (hasBoard)
            return true;
    }
    return false;
}

std::variant<Recording, RecordingError> Recorder::record(std::span<const Grid> given,
                                                         const Cancelled& cancelled) const {
    const auto converted = traced_.converted(given);
    if (const auto* boards = std::get_if<BoardMismatch>(&converted))
        return RecordingError{.cause = RecordingError::Cause::OtherBoard, .boards = *boards};
    const auto& puzzles = std::get<std::vector<Grid>>(converted);
    const Grid& clues = puzzles.back();
    if (!clues.clashes().empty())
        return RecordingError{RecordingError::Cause::ClashingClues};
    const Traced traced = trace(puzzles, {setting("WRITES", Recording::mostWrites)}, cancelled);
    Recording recording{traced_.build->source().source, puzzles};
    recording.timeLimit = timeLimit_;
    const bool hasBoard = readSteps(traced.events, traced_.build->source(), clues, recording);
    recording.answersRightly =
        PrintedAnswers::in(traced.run, puzzles, traced_).solved == puzzles.size();
    if (recording.end == Recording::End::Finished && traced.run.end == Run::End::TimedOut)
        recording.end = Recording::End::TimedOut;
    else if (recording.end == Recording::End::Finished && traced.run.end == Run::End::Signalled)
        recording.end = Recording::End::Crashed;

    // With no undo and no recursion, the program may only have copied its answer to the board.
    const bool isDoubtful =
        !hasUndo(recording, clues) &&
        std::ranges::all_of(recording.origins, [&](const Recording::Origin& origin) {
            return origin.stack == recording.origins.front().stack;
        });
    const bool missesBoard =
        recording.moves.empty() && !clues.blanks().empty() &&
        (recording.answersRightly || (!hasBoard && recording.end == Recording::End::TimedOut));
    const bool needsTest = (!hasBoard || isDoubtful) &&
                           (recording.answersRightly || recording.end == Recording::End::Finished);
    if (missesBoard || (needsTest && !searchesOnItsBoard(hasBoard, cancelled)))
        return RecordingError{.cause = RecordingError::Cause::NoBoard,
                              .log = printedSteps(traced.run, clues, cancelled)};

    recording.replay = replayOf(recording);
    if (Finding& finding = recording.replay.finding;
        finding.undoesSolution && recording.answersRightly) {
        // The program has printed its answer, and then looks for more solutions.
        finding.undoesSolution = false;
        recording.moves.pop_back();
        recording.origins.pop_back();
    }
    return recording;
}

Recorder::Outcome Recorder::outcomeOn(std::span<const Grid> puzzles,
                                      const Cancelled& cancelled) const {
    const Run run = plain_.run(puzzles, timeLimit_, cancelled);
    if (PrintedAnswers::in(run, puzzles, plain_).solved == puzzles.size())
        return Outcome::Right;
    return run.end == Run::End::TimedOut ? Outcome::TooSlow : Outcome::Wrong;
}

Recording Recorder::pastSolution(const Recording& recording, const Cancelled& cancelled) const {
    constexpr std::size_t moreSteps = 20'000;
    const Traced traced =
        trace(recording.puzzles, {setting("WRITES", recording.origins.back().write + moreSteps)},
              cancelled);
    Recording longer{recording.source, recording.puzzles, recording.replay};
    readSteps(traced.events, traced_.build->source(), recording.puzzles.back(), longer, moreSteps);
    longer.end = recording.end;
    longer.lastLine = recording.lastLine;
    return longer.moves.size() > recording.moves.size() ? longer : recording;
}

std::optional<Execution> Recorder::execution(const Recording& recording, StepCount first,
                                             StepCount last, const Cancelled& cancelled) const {
    const std::vector<Recording::Origin>& origins = recording.origins;
    // For step 1, the details begin when the board has been found, which is its first event.
    const std::uint64_t from =
        first <= 1 || origins.empty()
            ? std::min<StepCount>(first, 1)
            : origins[std::min<std::size_t>(first, origins.size()) - 1].write;
    const std::uint64_t writes =
        last < origins.size() ? origins[last].write + 2 : Recording::mostWrites;
    const Traced traced = trace(
        recording.puzzles,
        {setting("FROM", from), setting("WRITES", writes), setting("LINES", mostLines)}, cancelled);
    return cancelled() ? std::nullopt
                       : Execution::read(traced.events, traced_.build->source(), recording);
}

std::optional<LineTrace> Recorder::linesAround(const Recording& recording, StepCount step,
                                               const Cancelled& cancelled) const {
    constexpr StepCount stepsAfter = 40;
    // A program that runs very many lines for each step may not reach the step from 20 steps back.
    for (const StepCount stepsBefore : {StepCount{20}, StepCount{1}}) {
        std::optional<Execution> run =
            execution(recording,
                      stepsBefore == 1 ? std::max<StepCount>(step, 2) - 1
                                       : step - std::min(step, stepsBefore),
                      step + stepsAfter, cancelled);
        if (!run)
            return std::nullopt;
        LineTrace lines(std::make_shared<const Execution>(std::move(*run)), recording.source,
                        traced_.board());
        if (lines.positionOf(step))
            return lines;
    }
    return std::nullopt;
}

} // namespace lowbit
