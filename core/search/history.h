#pragma once

// History lets the window jump to any step of a search, even of a search with billions of steps.
//
// It stores no steps. It runs the search once, which is called indexing, and keeps a copy of the
// search at regular intervals. Each copy is a checkpoint. A search is deterministic, so any step
// can be reached again from the checkpoint before it:
//
//     step          0          256         512         768      850
//                   |-----------|-----------|-----------|--------|- - - not indexed yet
//     checkpoint    A           B           C           D        frontier
//                                           |--->|
//                                           at(600) copies C and takes 88 steps
//
// The number of checkpoints has a cap, so memory is bounded. When the cap is reached, every second
// checkpoint is dropped, and the intervals become twice as long:
//
//     before        A     B     C     D     E     F     G     H
//     after         A           C           E           G
//
// Two summaries are recorded during indexing, and are merged in pairs in the same way:
// - Each interval has the StepEvents of all its steps, so find() can skip most intervals.
// - Each short run of steps has a sample of the lowest and highest depth, for profile().

#include "core/board/cancel.h"
#include "core/board/direction.h"
#include "core/search/step_filter.h"

namespace lowbit {

/// The lowest and highest depth of the search during a range of steps, measured in two ways.
struct Depths {
    DepthRange digits{};  ///< The depth in placed digits.
    DepthRange guesses{}; ///< The depth in guesses, without the forced digits.

    void include(const Depths& other) {
        digits.include(other.digits);
        guesses.include(other.guesses);
    }
    friend bool operator==(const Depths&, const Depths&) = default;
};

/// Gives the state of one search at any step, in bounded memory.
///
/// The functions that take `cancelled` return early when it becomes true. Their result is then
/// incomplete, and must be thrown away.
class History {
public:
    /// The most checkpoints and depth samples to keep. Both numbers must be powers of two, and
    /// there must be at least twice as many samples as checkpoints.
    struct Caps {
        std::size_t checkpoints = 4096;
        std::size_t depthSamples = std::size_t{1} << 19;
    };

    History(const Givens& puzzle, Strategy strategy) : History(Search(puzzle, strategy)) {}
    /// The search must not have taken a step.
    explicit History(const Search& start) : History(start, Caps{}) {}
    History(const Search& start, Caps caps);

    /// Indexes this many more steps, or fewer if the search finishes first.
    void extend(StepCount steps);

    /// Returns the "overrides": the choices that a person has made in place of the strategy, sorted
    /// by step.
    const std::vector<Override>& overrides() const { return overrides_; }
    /// Replaces the overrides, which must be sorted by step. If the first changed override is at a
    /// step that is already indexed, the history is cut back to end at that step.
    void setOverrides(const std::vector<Override>& overrides);

    /// Returns the "frontier": the search at the last indexed step.
    const Moment& frontier() const { return frontier_; }
    /// Returns the number of indexed steps.
    StepCount length() const { return frontier_.number(); }
    /// Returns whether the search has been indexed to its end.
    bool complete() const { return frontier_.search().finished(); }

    /// Returns the search just after this step, or the frontier if the step is not indexed yet.
    Moment at(StepCount step, const Cancelled& cancelled = neverCancelled) const;
    /// Returns the nearest step before or after `from` that matches the filter, or nothing if no
    /// indexed step matches. It never returns `from` itself, and looks no further than step
    /// `limit`.
    std::optional<StepCount> find(const StepFilter& filter, StepCount from, Direction direction,
                                  std::optional<StepCount> limit = {},
                                  const Cancelled& cancelled = neverCancelled) const;
    /// Returns what happened after a guess that failed, up to the next guess or dead end. tree.h
    /// defines both types.
    FailedBranch open(const Branch& failed, const Cancelled& cancelled = neverCancelled) const;
    /// Divides the steps from `first` to `last` into at most `columns` equal parts, and returns the
    /// lowest and highest depth in each part. Each part is one column of a chart. In a long range,
    /// a part may include the depths of a few steps of its neighbours.
    std::vector<Depths> profile(StepCount first, StepCount last, std::size_t columns,
                                const Cancelled& cancelled = neverCancelled) const;

private:
    static constexpr StepCount firstIntervalSteps = 256;
    static constexpr StepCount firstSampleSteps = 16;

    /// A checkpoint, and the events of all steps from there to the next checkpoint.
    struct Interval {
        Moment start;
        StepEvents events{};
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
