#pragma once

#include "core/program/program.h"
#include "core/recording/execution.h"
#include "core/recording/line_trace.h"

namespace lowbit {

/// Why a program's steps could not be recorded.
struct RecordingError {
    enum class Cause : std::uint8_t {
        NoSource, ///< Lowbit has only a command for the program.
        NotBuilt, ///< The program could not be compiled with a tracer.
        NoTracer, ///< Lowbit has no tracer for the language on this system.
        NoBoard,  ///< The program does not search by writing digits into a grid.
        ClashingClues,
        OtherBoard, ///< The program cannot take a puzzle on that board.
    };
    Cause cause = Cause::NoBoard;
    BuildError buildError{}; ///< Used only for NotBuilt.
    /// The steps that the program printed, if it printed any. They can be watched instead.
    std::optional<Replay> log{};
    BoardMismatch boards{}; ///< Used only for OtherBoard.
};

/// Runs a learner's program with a tracer, which reports what the program does. A Recorder is cheap
/// to copy, and its functions may be called from any thread.
class Recorder {
public:
    /// Compiles the program again, together with the tracer for its language.
    static std::variant<Recorder, RecordingError> of(const Program& program,
                                                     const Cancelled& cancelled = neverCancelled);

    /// Returns a recorder that stops the program after this time, instead of after
    /// Recording::longestTime.
    Recorder limitedTo(std::chrono::seconds time) const {
        Recorder limited = *this;
        limited.timeLimit_ = time;
        return limited;
    }

    /// Runs the program on the puzzles, and returns its steps on the last one. The recording has
    /// the puzzles in the symbols of Program::board().
    std::variant<Recording, RecordingError>
    record(std::span<const Grid> given, const Cancelled& cancelled = neverCancelled) const;
    /// Runs the program again, and returns its lines from a little before this step until some time
    /// after it. Returns nothing if the program does not take the same steps this time.
    std::optional<LineTrace> linesAround(const Recording& recording, StepCount step,
                                         const Cancelled& cancelled = neverCancelled) const;
    /// A recording ends one step after its solution. This function runs the program again, and
    /// returns the same recording with later steps too. The recording must have steps.
    Recording pastSolution(const Recording& recording, const Cancelled& cancelled) const;
    /// Runs the program again, and returns what it does from the step `first` to the step `last`.
    /// If `first` is 0, that includes reading the input. The result ends earlier if that takes more
    /// than `mostLines` lines.
    std::optional<Execution> execution(const Recording& recording, StepCount first, StepCount last,
                                       const Cancelled& cancelled = neverCancelled) const;

    enum class Outcome : std::uint8_t { Right, Wrong, TooSlow };
    /// Runs the program without its tracer, and returns how it answers the puzzles.
    Outcome outcomeOn(std::span<const Grid> puzzles, const Cancelled& cancelled) const;

    static constexpr std::size_t mostLines = 150'000;

private:
    struct Traced;

    Traced trace(std::span<const Grid> puzzles, const QStringList& settings,
                 const Cancelled& cancelled) const;
    bool searchesOnItsBoard(bool hasBoard, const Cancelled& cancelled) const;

    Recorder(Program plain, Program traced)
        : plain_(std::move(plain)), traced_(std::move(traced)) {}

    Program plain_;
    Program traced_;
    std::chrono::seconds timeLimit_ = Recording::longestTime;
};

} // namespace lowbit
