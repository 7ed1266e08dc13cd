#pragma once

#include "core/board/cancel.h"
#include "core/board/direction.h"
#include "core/search/moment.h"

#include <algorithm>

namespace lowbit {

/// The least and the greatest depth over some steps.
struct DepthRange {
    std::uint8_t least = std::numeric_limits<std::uint8_t>::max();
    std::uint8_t greatest = 0;

    bool empty() const { return least > greatest; }
    void include(DepthRange other) {
        least = std::min(least, other.least);
        greatest = std::max(greatest, other.greatest);
    }
    friend bool operator==(const DepthRange&, const DepthRange&) = default;
};

/// A kind of step to jump to.
struct Landmark {
    enum class Kind : std::uint8_t { Guess, DeadEnd, CellChange };
    Kind kind = Kind::Guess;
    Cell cell{}; ///< For CellChange.
};

/// Any step of a search, in bounded memory: a step is a checkpoint plus a short replay.
///
/// Nothing is stored per step. When the checkpoints or the depth samples reach their cap, every
/// second one is dropped and their spacing doubles.
class History {
public:
    struct Caps {
        std::size_t checkpoints = 4096;
        std::size_t depthSamples = std::size_t{1} << 20;
    };

    History(const Grid& clues, Strategy strategy) : History(clues, strategy, Caps{}) {}
    /// Both caps must be even.
    History(const Grid& clues, Strategy strategy, Caps caps);

    /// Indexes up to this many more steps.
    void extend(StepCount steps);
    /// The last step indexed.
    const Moment& frontier() const { return frontier_; }
    StepCount length() const { return frontier_.number(); }
    bool complete() const { return frontier_.search().finished(); }

    /// The search after that step, or the frontier if the step lies beyond it.
    Moment at(StepCount step, const Cancelled& cancelled = neverCancelled) const;
    /// The nearest indexed step of that kind strictly before or after `from`.
    std::optional<StepCount> find(Landmark landmark, StepCount from, Direction direction,
                                  const Cancelled& cancelled = neverCancelled) const;
    /// What happened inside a failed branch.
    Failure open(const Branch& failed, const Cancelled& cancelled = neverCancelled) const;
    /// The depths of the steps from `first` to `last`, in at most `columns` equal parts.
    std::vector<DepthRange> profile(StepCount first, StepCount last, std::size_t columns,
                                    const Cancelled& cancelled = neverCancelled) const;

private:
    /// Which landmarks some steps hold.
    struct LandmarkSet {
        CellSet changed;
        bool guess = false;
        bool deadEnd = false;

        void note(const Step& step, const Search& after);
        void include(const LandmarkSet& other);
        bool has(Landmark landmark) const;
    };
    /// A checkpoint, and the landmarks of the steps from there to the next.
    struct Interval {
        Moment start;
        LandmarkSet landmarks{};
    };

    void addCheckpoint();
    void addDepthSample();

    Caps caps_;
    Moment frontier_;
    std::vector<Interval> intervals_;
    StepCount intervalSteps_ = 256;
    std::vector<DepthRange> depths_; ///< Sample n starts at step n * sampleSteps_ + 1.
    StepCount sampleSteps_ = 16;
};

} // namespace lowbit
