#pragma once

#include "core/board/cancel.h"
#include "core/board/direction.h"
#include "core/search/step_filter.h"

namespace lowbit {

/// How deep the search was over some steps.
struct Depths {
    DepthRange digits{};
    DepthRange guesses{};

    void include(const Depths& other) {
        digits.include(other.digits);
        guesses.include(other.guesses);
    }
    friend bool operator==(const Depths&, const Depths&) = default;
};

/// Any step of a search, in bounded memory: a step is a checkpoint plus a short replay.
///
/// Nothing is stored per step. When the checkpoints or the depth samples reach their cap, every
/// second one is dropped and their spacing doubles.
class History {
public:
    struct Caps {
        std::size_t checkpoints = 4096;
        std::size_t depthSamples = std::size_t{1} << 19;
    };

    History(const Givens& puzzle, Strategy strategy) : History(Search(puzzle, strategy)) {}
    /// The search must not have taken a step.
    explicit History(const Search& start) : History(start, Caps{}) {}
    /// Both caps must be powers of two, with at least twice as many samples as checkpoints.
    History(const Search& start, Caps caps);

    /// Indexes up to this many more steps.
    void extend(StepCount steps);

    /// In the order of their steps.
    const std::vector<Override>& overrides() const { return overrides_; }
    /// Forgets what was indexed after the first override that differs, and indexes up to it again.
    void setOverrides(const std::vector<Override>& overrides);

    /// The last step indexed.
    const Moment& frontier() const { return frontier_; }
    StepCount length() const { return frontier_.number(); }
    bool complete() const { return frontier_.search().finished(); }

    /// The search after that step, or the frontier if the step lies beyond it.
    Moment at(StepCount step, const Cancelled& cancelled = neverCancelled) const;
    /// The nearest such step strictly before or after `from`, as far as `limit` and the index go.
    std::optional<StepCount> find(const StepFilter& landmark, StepCount from, Direction direction,
                                  std::optional<StepCount> limit = {},
                                  const Cancelled& cancelled = neverCancelled) const;
    /// What happened inside a failed branch.
    Failure open(const Branch& failed, const Cancelled& cancelled = neverCancelled) const;
    /// The depths of the steps from `first` to `last`, in at most `columns` equal parts.
    std::vector<Depths> profile(StepCount first, StepCount last, std::size_t columns,
                                const Cancelled& cancelled = neverCancelled) const;

private:
    static constexpr StepCount firstIntervalSteps = 256;
    static constexpr StepCount firstSampleSteps = 16;

    /// A checkpoint, and what happens from there to the next.
    struct Interval {
        Moment start;
        StepEvents happenings{};
    };

    Step advance(Moment& moment) const;
    void steer(Moment& moment) const;
    template <typename Visit>
    void replay(Moment& moment, StepCount last, const Cancelled& cancelled, Visit visit) const;
    void addCheckpoint();
    void addDepthSample();

    Moment start_;
    Caps caps_;
    std::vector<Override> overrides_;
    Moment frontier_;
    std::vector<Interval> intervals_;
    StepCount intervalSteps_ = firstIntervalSteps;
    std::vector<Depths> depths_; ///< Sample n starts at step n * sampleSteps_ + 1.
    StepCount sampleSteps_ = firstSampleSteps;
};

} // namespace lowbit
