#include "core/judge/judge.h"

#include "core/engine/engine.h"
#include "core/judge/shrinker.h"

#include <QBuffer>

#include <map>

namespace lowbit {
namespace {

constexpr std::size_t batchSize = 100;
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

/// The state of one call of judge().
class Judging {
public:
    Judging(const Program& program, const Suite& suite, const Cancelled& cancelled,
            const std::function<void(JudgeProgress)>& progress)
        : program_(&program), suite_(&suite), cancelled_(cancelled), progress_(progress) {}

    Report run() && {
        runAlone();
        if (report_.notRun)
            return {.notRun = report_.notRun};
        report_.program = *program_;
        if (program_->input == InputForm::Lines)
            runBatches();
        shrink();
        addTimings();
        report_.passed = passes_.size();
        return std::move(report_);
    }

private:
    using Stage = JudgeProgress::Stage;

    /// A puzzle that the program answered correctly when it was run alone.
    struct Pass {
        std::size_t index;
        Duration time;
        qint64 outputSize;
        bool hasSolution;
    };

    void runAlone() {
        const std::vector<Grid>& puzzles = suite_->puzzles;
        const std::vector<Answer> answers = solveAll(puzzles, {.cancelled = cancelled_});
        std::size_t timeouts = 0;
        for (std::size_t index = 0; index < puzzles.size() && !cancelled_(); ++index) {
            if (suite_->isGraded && timeouts == timeoutsBeforeSkipping) {
                report_.skipped = puzzles.size() - index;
                return;
            }
            progress_({Stage::Alone, index, puzzles.size()});
            const std::span puzzle(&puzzles[index], 1);
            Run run = program_->run(puzzle, program_->timeLimit, cancelled_);
            if (run.end == Run::End::NotStarted) {
                report_.notRun = NotRun{.command = program_->command, .run = run};
                return;
            }
            timeouts = run.end == Run::End::TimedOut ? timeouts + 1 : 0;
            const Pass pass{index, run.time, run.outputSize, answers[index].count > 0};
            if (auto fault = pass.hasSolution ? Fault::in(std::move(run), puzzle)
                                              : Fault::inUnsolvable(std::move(run), puzzle[0]))
                add(std::move(*fault), index);
            else
                passes_.push_back(pass);
        }
    }

    /// Tests the puzzles that passed again, in batches. A batch is a list of puzzles that the
    /// program gets in one execution. Each batch starts with the last puzzle of the previous batch,
    /// so every puzzle except the first is tested after another puzzle. After a failure, the next
    /// batch starts with the puzzle that failed.
    void runBatches() {
        std::vector<Pass> waiting;
        std::ranges::copy_if(passes_, std::back_inserter(waiting), [](const Pass& pass) {
            return pass.hasSolution && pass.outputSize < mostOutput / 4;
        });
        std::size_t stuck = 0;
        for (std::size_t first = 0; first + 1 < waiting.size() && !cancelled_();) {
            progress_({Stage::Batches, first, waiting.size()});
            const auto [puzzles, limit] = batchFrom(std::span(waiting).subspan(first));
            std::optional<Fault> fault =
                Fault::in(program_->run(puzzles, limit, cancelled_), puzzles);
            if (!fault) {
                first += puzzles.size() - 1;
                continue;
            }
            if (!fault->run.endedWell() || fault->solved == 0)
                findFailingPuzzle(*fault, puzzles, limit);
            first += std::max<std::size_t>(fault->puzzles.size(), 2) - 1;
            std::erase_if(passes_,
                          [&](const Pass& pass) { return pass.index == waiting[first].index; });
            stuck += fault->run.end == Run::End::TimedOut ? 1U : 0U;
            add(std::move(*fault), waiting[first].index);
            if (stuck == timeoutsBeforeSkipping)
                return;
        }
    }

    /// Finds which puzzle of a batch fails, by running shorter batches. The output alone cannot
    /// show which puzzle it is. When a program is killed, the answers that are still in its output
    /// buffer are lost.
    void findFailingPuzzle(Fault& fault, std::span<const Grid> puzzles, Duration limit) const {
        std::size_t passing = std::clamp<std::size_t>(fault.solved, 1, puzzles.size() - 1);
        std::size_t failing = puzzles.size();
        for (std::size_t stride = 1; passing + 1 < failing && !cancelled_(); stride *= 2) {
            const auto shorter = puzzles.first(std::min(passing + stride, (passing + failing) / 2));
            if (auto again = Fault::in(program_->run(shorter, limit, cancelled_), shorter)) {
                fault = std::move(*again);
                failing = shorter.size();
            } else {
                passing = shorter.size();
            }
        }
        fault.puzzles.assign(puzzles.begin(),
                             puzzles.begin() + static_cast<std::ptrdiff_t>(failing));
    }

    /// Returns the next batch, of at least two puzzles, and its time limit. The limit is the limit
    /// for one puzzle, plus three times the time that these puzzles took alone.
    std::pair<std::vector<Grid>, Duration> batchFrom(std::span<const Pass> passes) const {
        std::vector<Grid> puzzles;
        Duration limit = program_->timeLimit;
        qint64 outputSize = 0;
        for (const Pass& pass : passes.first(std::min(passes.size(), batchSize))) {
            outputSize += pass.outputSize;
            if (puzzles.size() >= 2 && outputSize > mostOutput / 2)
                break;
            puzzles.push_back(suite_->puzzles[pass.index]);
            limit += 3 * pass.time;
        }
        return {puzzles, limit};
    }

    void add(Fault fault, std::size_t index) {
        ++report_.failed;
        auto& others = others_[fault.kind];
        const auto known =
            std::ranges::find(report_.failures, fault.kind,
                              [](const Report::Failure& one) { return one.fault.kind; });
        if (known == report_.failures.end()) {
            report_.failures.push_back({std::move(fault), 1, index + 1});
            return;
        }
        ++known->count;
        if (fault.kind != Fault::Kind::StateLeak && others.size() + 1 < mostShrunk &&
            solve(fault.puzzles.back()).count > 0)
            others.push_back(fault.puzzles.back());
    }

    void shrink() {
        using namespace std::chrono;
        // The last 2% of the time is left for stopping the last run.
        const QDeadlineTimer end(duration_cast<milliseconds>(shrinkingTime * 0.98));
        std::vector<Duration> times{Duration(0.1)};
        if (!passes_.empty())
            times.clear();
        std::ranges::transform(passes_, std::back_inserter(times), &Pass::time);
        std::ranges::sort(times);

        auto left = static_cast<qint64>(report_.failures.size());
        for (Report::Failure& failure : report_.failures) {
            progress_({Stage::Shrinking});
            const QDeadlineTimer share(end.remainingTime() / left--);
            const Fault::Kind kind = failure.fault.kind;
            failure.fault = Shrinker(*program_, times[times.size() / 4], share, cancelled_)
                                .shrink(std::move(failure.fault), others_[kind]);
        }
        for (Report::Failure& failure : report_.failures)
            if (failure.fault.puzzles.size() == 1)
                failure.replay = replayOf(failure.fault, cancelled_);
    }

    void addTimings() {
        std::vector<Pass> shown = passes_;
        std::ranges::sort(shown, std::greater(), &Pass::time);
        shown.resize(std::min(shown.size(), Report::mostTimings));
        std::ranges::sort(shown, {}, &Pass::index);
        for (const Pass& pass : shown) {
            progress_({Stage::Counting, report_.timings.size(), shown.size()});
            Report::Timing& timing = report_.timings.emplace_back(
                Report::Timing{pass.index + 1, suite_->puzzles[pass.index], pass.time});
            for (const StrategyRow& strategy : strategyTable)
                timing.trials.push_back(
                    Trial::run(timing.puzzle, strategy.id, defaultPlacementLimit, cancelled_));
        }
    }

    const Program* program_;
    const Suite* suite_;
    Cancelled cancelled_;
    std::function<void(JudgeProgress)> progress_;
    std::vector<Pass> passes_;
    /// For each kind of fault, some more puzzles that fail in that way. The Shrinker tries these
    /// puzzles too, because one of them may lead to a smaller failing input.
    std::map<Fault::Kind, std::vector<Grid>> others_;
    Report report_;
};

} // namespace

Report judge(const Program& program, const Suite& suite, const Cancelled& cancelled,
             const std::function<void(JudgeProgress)>& progress) {
    return Judging(program, suite, cancelled, progress).run();
}

Report judge(const Submission& submission, const Suite& suite, const Cancelled& cancelled,
             const std::function<void(JudgeProgress)>& progress) {
    const std::variant<Program, NotRun> prepared = submission.prepare(cancelled);
    if (const auto* notRun = std::get_if<NotRun>(&prepared))
        return {.notRun = *notRun};
    return judge(std::get<Program>(prepared), suite, cancelled, progress);
}

} // namespace lowbit
