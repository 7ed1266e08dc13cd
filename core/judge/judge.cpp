#include "core/judge/judge.h"

#include "core/engine/engine.h"
#include "core/judge/batches.h"
#include "core/judge/fair_puzzles.h"
#include "core/judge/shrinker.h"
#include "core/program/ordered_tasks.h"

#include <QBuffer>

#include <map>

namespace lowbit {
namespace {

constexpr std::size_t timeoutsBeforeSkipping = 3;
/// For each kind of fault, the Shrinker tries to make at most this many failing puzzles smaller.
constexpr std::size_t mostShrunk = 4;

/// Looks for printed steps, such as "place 0 2 4", in the program's standard output and then in its
/// standard error. Returns these steps as a Replay, or nothing if there are none.
std::optional<Replay> replayOf(const Fault& fault, const Cancelled& cancelled) {
    for (QByteArray text : {fault.run.output, fault.run.errors}) {
        text.truncate(mostOutput);
        if (!fault.run.endedWell() || text.size() == mostOutput)
            text.truncate(text.lastIndexOf('\n') + 1); // The last line may be incomplete.
        QBuffer log(&text);
        log.open(QIODevice::ReadOnly);
        if (const auto read = Replay::read(log, fault.puzzles.front(), {}, cancelled);
            std::holds_alternative<Replay>(read))
            return std::get<Replay>(read);
    }
    return std::nullopt;
}

std::vector<Trial> trialsOn(const Grid& puzzle, const Cancelled& cancelled) {
    // On a larger board, each step takes longer, and most strategies reach the limit on every hard
    // puzzle.
    const StepCount limit = puzzle.board().isClassic() ? defaultPlacementLimit : 200'000;
    std::vector<Trial> trials;
    for (const StrategyRow& strategy : usualStrategies)
        trials.push_back(Trial::run(puzzle, strategy.id, limit, cancelled));
    return trials;
}

std::optional<Blame> blameFor(const Fault& fault, const Recorder& recorder,
                              const Cancelled& cancelled) {
    const Recorder quick = recorder.limitedTo(std::chrono::seconds(3));
    const auto recorded = quick.record(fault.puzzles, cancelled);
    const auto* recording = std::get_if<Recording>(&recorded);
    return recording != nullptr ? Blame::of(quick, *recording, cancelled) : std::nullopt;
}

/// The state of one call of judge().
class Judging {
public:
    Judging(const Program& program, const Suite& suite, const Cancelled& cancelled,
            const std::function<void(JudgeProgress)>& progress)
        : program_(&program), puzzles_(fairPuzzles(suite, program)), isGraded_(suite.isGraded),
          cancelled_(cancelled), progress_(progress), report_{.program = program} {}

    Report run() && {
        runAlone();
        if (report_.notRun)
            return {.notRun = report_.notRun};
        runBatches();
        shrink();
        blame();
        addTimings();
        return std::move(report_);
    }

private:
    using Stage = JudgeProgress::Stage;

    void tell(Stage stage, std::size_t done = 0, std::size_t total = 0) {
        report_.passed = passes_.size();
        progress_({stage, done, total,
                   std::exchange(hasNews_, false) ? std::make_shared<Report>(report_) : nullptr});
    }

    void runAlone() {
        const std::vector<Answer> answers = solveAll(puzzles_, {.cancelled = cancelled_});
        OrderedTasks<Run> runs(
            puzzles_.size(), program_->parallelRuns(),
            [this](std::size_t index, const Cancelled& cancelled) {
                return program_->run({&puzzles_[index], 1}, program_->timeLimit, cancelled);
            },
            cancelled_);
        std::size_t timeouts = 0;
        for (std::size_t index = 0; index < puzzles_.size() && !cancelled_(); ++index) {
            if (isGraded_ && timeouts >= timeoutsBeforeSkipping) {
                report_.skipped = puzzles_.size() - index;
                return;
            }
            tell(Stage::Alone, index, puzzles_.size());
            Run run = runs.next();
            if (run.end == Run::End::NotStarted) {
                report_.notRun = NotRun{.command = program_->command, .run = run};
                return;
            }
            const Grid& puzzle = puzzles_[index];
            const PassedPuzzle pass{index, puzzle, run.time, run.outputSize,
                                    answers[index].count > 0};
            std::optional<Fault> fault =
                pass.hasSolution ? Fault::in(std::move(run), {&puzzle, 1}, *program_)
                                 : Fault::inUnsolvable(std::move(run), puzzle, *program_);
            // Once the program is known to be wrong, more timeouts would only delay the report.
            if (fault && fault->run.end == Run::End::TimedOut)
                ++timeouts;
            else if (report_.verdict() != Report::Verdict::Wrong)
                timeouts = 0;
            if (fault)
                add(std::move(*fault), index);
            else
                passes_.push_back(pass);
        }
    }

    /// Returns how long the program takes on an easy puzzle.
    Duration usualTime() const {
        if (passes_.empty())
            return Duration(0.1);
        std::vector<PassedPuzzle> sorted = passes_;
        std::ranges::sort(sorted, {}, &PassedPuzzle::time);
        return sorted[sorted.size() / 4].time;
    }

    void runBatches() {
        // The built-in suite has enough quick puzzles, so its slow puzzles are not run again.
        std::vector<PassedPuzzle> again = passes_;
        const Duration slow = 3 * usualTime() + Duration(0.1);
        std::erase_if(again, [&](const PassedPuzzle& one) { return isGraded_ && one.time > slow; });
        for (Batches batches(*program_, again, cancelled_); !batches.isFinished();) {
            tell(Stage::Batches, batches.done(), batches.size());
            if (std::optional<Fault> fault = batches.runNext()) {
                const std::size_t index = batches.lastIndex();
                std::erase_if(passes_, [&](const PassedPuzzle& one) { return one.index == index; });
                add(std::move(*fault), index);
            }
        }
    }

    bool isOnlySlow(const Fault& fault) const {
        return fault.kind == Fault::Kind::Timeout && !fault.mayMisreadInput &&
               !fault.answeredRightly && isHard(fault.puzzles.back(), program_->timeLimit) &&
               !loopsOn(fault.puzzles.back());
    }

    /// With a very short time limit, even easy puzzles count as hard. A program that does not solve
    /// such a puzzle in the default time either is not just slow.
    bool loopsOn(const Grid& puzzle) const {
        constexpr Duration usual = Program::defaultTimeLimit;
        return program_->timeLimit < usual && !isHard(puzzle, usual) &&
               program_->run({&puzzle, 1}, usual, cancelled_).end == Run::End::TimedOut;
    }

    void add(Fault fault, std::size_t index) {
        ++report_.failed;
        std::vector<Report::Failure>& failures = report_.failures;
        // A solver that prints its board at every step prints too much on a hard puzzle.
        if (fault.kind == Fault::Kind::BadOutput && fault.run.end == Run::End::TimedOut &&
            program_->habits.form == Program::Habits::Form::Fits &&
            isHard(fault.puzzles.back(), program_->timeLimit))
            fault.kind = Fault::Kind::Timeout;
        const auto known = std::ranges::find(
            failures, fault.kind, [](const Report::Failure& one) { return one.fault.kind; });
        const bool isSlow = isOnlySlow(fault);
        if (known == failures.end()) {
            failures.push_back(
                {.fault = std::move(fault), .count = 1, .number = index + 1, .isOnlySlow = isSlow});
            hasNews_ = true;
        } else if (++known->count; known->isOnlySlow && !isSlow) {
            known->fault = std::move(fault);
            known->isOnlySlow = false;
            hasNews_ = true;
        } else if (auto& others = others_[fault.kind]; fault.kind != Fault::Kind::StateLeak &&
                                                       !isSlow && others.size() + 1 < mostShrunk &&
                                                       solve(fault.puzzles.back()).count > 0) {
            others.push_back(fault.puzzles.back());
        }
        std::ranges::stable_sort(failures, {}, &Report::Failure::isOnlySlow);
    }

    void shrink() {
        using namespace std::chrono;
        // The last 2% of the time is left for stopping the last run.
        const QDeadlineTimer end(duration_cast<milliseconds>(shrinkingTime * 0.98));
        // The easy puzzles of the built-in suite have already shown whether a loop never ends.
        const auto needsShrinking = [this](const Report::Failure& failure) {
            return !failure.isOnlySlow || !isGraded_;
        };
        auto left = std::ranges::count_if(report_.failures, needsShrinking);
        for (Report::Failure& failure : report_.failures) {
            if (needsShrinking(failure)) {
                tell(Stage::Shrinking);
                const QDeadlineTimer share(end.remainingTime() / left--);
                const Fault::Kind kind = failure.fault.kind;
                failure.fault = Shrinker(*program_, usualTime(), share, cancelled_)
                                    .shrink(failure.fault, others_[kind]);
                failure.isOnlySlow = failure.isOnlySlow && isOnlySlow(failure.fault);
                hasNews_ = true;
            }
            if (failure.fault.puzzles.size() == 1 && !failure.isOnlySlow)
                failure.replay = replayOf(failure.fault, cancelled_);
        }
    }

    /// Looks for the faulty lines of each failure. A timeout beside another failure is skipped,
    /// because it nearly always has the same cause, and takes long to record.
    void blame() {
        if (!program_->build || report_.verdict() != Report::Verdict::Wrong)
            return;
        tell(Stage::Blaming);
        const auto made = Recorder::of(*program_, cancelled_);
        const auto* recorder = std::get_if<Recorder>(&made);
        for (Report::Failure& failure : report_.failures) {
            const bool isFirst = &failure == &report_.failures.front();
            const Fault::Kind kind = failure.fault.kind;
            if (failure.isOnlySlow || (kind == Fault::Kind::Timeout && !isFirst) || cancelled_())
                continue;
            if (recorder != nullptr)
                failure.blame = blameFor(failure.fault, *recorder, cancelled_);
            if (!failure.blame && isFirst && kind != Fault::Kind::StateLeak)
                failure.blame =
                    Blame::inSource(program_->build->source().source, program_->board());
            hasNews_ |= failure.blame.has_value();
            tell(Stage::Blaming);
        }
    }

    void addTimings() {
        std::vector<PassedPuzzle> shown = passes_;
        std::ranges::sort(shown, std::greater(), &PassedPuzzle::time);
        shown.resize(std::min(shown.size(), Report::mostTimings));
        std::ranges::sort(shown, {}, &PassedPuzzle::index);
        const bool isTooSlow = report_.verdict() == Report::Verdict::TooSlow;
        if (isTooSlow) {
            const Report::Failure& timeout = report_.failures.front();
            shown.push_back(
                {timeout.number - 1, puzzles_[timeout.number - 1], timeout.fault.run.time});
        }
        OrderedTasks<std::vector<Trial>> trials(
            shown.size(), QThread::idealThreadCount(),
            [&](std::size_t index, const Cancelled& cancelled) {
                return trialsOn(shown[index].puzzle, cancelled);
            },
            cancelled_);
        for (const PassedPuzzle& pass : shown) {
            tell(Stage::Counting, report_.timings.size(), shown.size());
            report_.timings.push_back({pass.index + 1, pass.puzzle, pass.time, trials.next()});
        }
        if (isTooSlow) {
            report_.firstTooHard = report_.timings.back();
            report_.timings.pop_back();
        }
        report_.passed = passes_.size();
    }

    const Program* program_;
    std::vector<Grid> puzzles_;
    bool isGraded_;
    Cancelled cancelled_;
    std::function<void(JudgeProgress)> progress_;
    std::vector<PassedPuzzle> passes_;
    /// For each kind of fault, some more puzzles that fail in that way. The Shrinker tries these
    /// puzzles too, because one of them may lead to a smaller failing input.
    std::map<Fault::Kind, std::vector<Grid>> others_;
    Report report_;
    bool hasNews_ = false; ///< Whether the caller has not yet seen the report's failures.
};

} // namespace

Report judge(const Program& program, const Suite& suite, const Cancelled& cancelled,
             const std::function<void(JudgeProgress)>& progress) {
    if (suite.isBuiltIn && !suite.puzzles.empty() && !program.takes(suite.puzzles.front().board()))
        return judge(program, Suite::builtIn(program.board()), cancelled, progress);
    auto converted = program.converted(suite.puzzles);
    if (const auto* boards = std::get_if<BoardMismatch>(&converted))
        return {.notRun = NotRun{.cause = NotRun::Cause::OtherBoard, .boards = *boards}};
    return Judging(program, {std::get<std::vector<Grid>>(std::move(converted)), suite.isGraded},
                   cancelled, progress)
        .run();
}

Report judge(const Submission& submission, const Suite& suite, const Cancelled& cancelled,
             const std::function<void(JudgeProgress)>& progress) {
    progress({JudgeProgress::Stage::Preparing});
    const std::variant<Program, NotRun> prepared = submission.prepare(cancelled);
    if (const auto* notRun = std::get_if<NotRun>(&prepared))
        return {.notRun = *notRun};
    return judge(std::get<Program>(prepared), suite, cancelled, progress);
}

} // namespace lowbit
