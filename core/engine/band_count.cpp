// band_count.h describes the method. A "split" divides a box's digits among its three rows or its
// three columns, and triads.h shows an example. A row split "fits" a column split if each row
// shares exactly one digit with each column.

#include "core/engine/band_count.h"

#include "core/engine/band_ways.h"

#include <algorithm>
#include <cassert>
#include <chrono>
#include <future>
#include <mutex>
#include <thread>
#include <utility>

namespace lowbit::classic {
namespace {

/// Reorders the bands and the stacks so that the bands and stacks with the fewest splits come first
/// and become the outer loops. Swapping whole bands or stacks does not change the number of
/// solutions.
AllowedTriads fewestSplitsFirst(const AllowedTriads& allowed) {
    const auto orderOf = [](const std::array<Chute, 3>& chutes) {
        std::array<std::size_t, 3> order{0, 1, 2};
        std::ranges::sort(order, {},
                          [&](std::size_t at) { return estimatedWaysToSplit(chutes[at]); });
        return order;
    };
    const std::array bands = orderOf(allowed.bands);
    const std::array stacks = orderOf(allowed.stacks);
    AllowedTriads moved = allowed;
    for (std::size_t band = 0; band < 3; ++band) {
        for (std::size_t stack = 0; stack < 3; ++stack) {
            moved.bands[band][stack] = allowed.bands[bands[band]][stacks[stack]];
            moved.stacks[stack][band] = allowed.stacks[stacks[stack]][bands[band]];
        }
    }
    return moved;
}

/// One thread's tables and loops for a count by bands.
class BandCounter {
public:
    BandCounter(const AllowedTriads& allowed, const CountListener& listener)
        : bands_{BandWays(allowed.bands[0]), BandWays(allowed.bands[1]),
                 BandWays(allowed.bands[2])},
          listener_(&listener) {
        for (std::size_t stack = 0; stack < 3; ++stack) {
            std::vector<TopBox>& tops = stacks_[stack];
            for (const Chute& way : waysToSplit(allowed.stacks[stack])) {
                if (tops.empty() || tops.back().ways.front()[0] != way[0])
                    tops.push_back({stack});
                tops.back().ways.push_back(way);
            }
        }
    }

    /// Loops over the column splits of the three top boxes. Where the top band can be filled, it
    /// goes on to the lower bands. Threads divide the work into parts: each pair of a left and a
    /// centre box that fit together is one part.
    void run(PartsTaken& taken) {
        FitOfTwo top;
        std::size_t part = 0;
        std::size_t own = taken++;
        for (TopBox& left : stacks_[0]) {
            for (TopBox& centre : stacks_[1]) {
                if (!fits(left) || !fits(centre) || !top.assign(*left.fit, *centre.fit) ||
                    part++ != own)
                    continue;
                for (TopBox& right : stacks_[2])
                    if (const SolutionCount above = fits(right) ? top.countWith(*right.fit) : 0;
                        above > 0 && !countBelow(left, centre, right, above))
                        return;
                if (!report())
                    return;
                own = taken++;
            }
        }
    }

private:
    /// For one column split of a stack: the row splits of the middle band that fit the stack's
    /// middle box, and the row splits of the bottom band that fit its bottom box.
    struct LowerBoxes {
        const BandWays::Set* middle;
        const BandWays::Set* bottom;
    };
    /// All the column splits of a stack that are the same in the top box. `fit` (the top band's row
    /// splits that fit this box) and `below` are computed on first use, because computing all of
    /// them would take 180 MB for an empty grid.
    struct TopBox {
        std::size_t stack;
        std::vector<Chute> ways{};
        const BandWays::Set* fit = nullptr;
        std::vector<LowerBoxes> below{};
    };

    /// Returns whether any of these column splits fits some row split in each of the three bands.
    bool fits(TopBox& top) {
        if (top.fit == nullptr)
            lookUp(top);
        return !top.below.empty();
    }

    void lookUp(TopBox& top) {
        top.fit = &bands_[0].fitting(top.stack, top.ways.front()[0]);
        if (top.fit->empty())
            return;
        for (const Chute& way : top.ways)
            if (const LowerBoxes boxes{&bands_[1].fitting(top.stack, way[1]),
                                       &bands_[2].fitting(top.stack, way[2])};
                !boxes.middle->empty() && !boxes.bottom->empty())
                top.below.push_back(boxes);
    }

    /// Counts the solutions under these top boxes, where the top band can be filled in `above`
    /// ways. Returns false if the listener has stopped the count.
    bool countBelow(const TopBox& left, const TopBox& centre, const TopBox& right,
                    SolutionCount above) {
        constexpr unsigned turnsPerReport = 32;
        for (const LowerBoxes first : left.below) {
            for (const LowerBoxes second : centre.below) {
                if (middle_.assign(*first.middle, *second.middle) &&
                    bottom_.assign(*first.bottom, *second.bottom))
                    for (const LowerBoxes third : right.below)
                        if (const SolutionCount between = middle_.countWith(*third.middle))
                            found_ += above * between * bottom_.countWith(*third.bottom);
                if (++turns_ % turnsPerReport == 0 && !report())
                    return false;
            }
        }
        return true;
    }

    bool report() { return (*listener_)(std::exchange(found_, 0)); }

    std::array<BandWays, 3> bands_;
    std::array<std::vector<TopBox>, 3> stacks_;
    FitOfTwo middle_;
    FitOfTwo bottom_;
    const CountListener* listener_;
    SolutionCount found_ = 0;
    unsigned turns_ = 0;
};

} // namespace

void countByBands(const Grid& puzzle, const CountListener& listener, PartsTaken& taken) {
    if (puzzle.clashes().empty())
        BandCounter(fewestSplitsFirst(AllowedTriads(puzzle)), listener).run(taken);
}

void countByBands(const Grid& puzzle, const CountListener& listener) {
    PartsTaken taken = 0;
    countByBands(puzzle, listener, taken);
}

SolutionCount countByBandsInParallel(const Grid& puzzle, const SolveOptions& options) {
    assert(!options.onSolution);
    // `missing` is the number of solutions still needed to reach the limit. It counts down and
    // stops at 0, so it cannot overflow as a growing total could.
    std::atomic<SolutionCount> missing = options.limit;
    const CountListener tally = [&](SolutionCount more) {
        SolutionCount before = missing;
        while (more > 0 &&
               !missing.compare_exchange_weak(before, before - std::min(more, before))) {
        }
        return before > more && !options.cancelled();
    };

    // Each thread builds large tables of its own. So extra threads ("helpers") start only after the
    // count has run for 50 ms, and only one count in the process has helpers at a time.
    using Clock = std::chrono::steady_clock;
    const Clock::time_point helpTime = Clock::now() + std::chrono::milliseconds(50);
    static std::mutex helpersInUse;
    std::unique_lock ownHelpers(helpersInUse, std::defer_lock);
    PartsTaken taken = 0;
    std::vector<std::future<void>> helpers;
    const CountListener tallyAndStartHelpers = [&](SolutionCount more) {
        if (!tally(more))
            return false;
        if (options.threads > 1 && !ownHelpers && Clock::now() >= helpTime && ownHelpers.try_lock())
            while (helpers.size() + 1 <
                   std::min(options.threads, std::thread::hardware_concurrency()))
                helpers.push_back(
                    std::async(std::launch::async, [&] { countByBands(puzzle, tally, taken); }));
        return true;
    };
    countByBands(puzzle, tallyAndStartHelpers, taken);
    for (std::future<void>& helper : helpers)
        helper.get();
    return options.limit - missing;
}

bool isWorthBands(const Grid& puzzle, SolutionCount limit) {
    // Compare the costs of the two methods. Listing one split takes about a fifth of the time that
    // the engine needs to find one solution.
    const AllowedTriads allowed(puzzle);
    double ways = 0;
    for (std::size_t chute = 0; chute < 3; ++chute)
        ways += estimatedWaysToSplit(allowed.bands[chute]) +
                estimatedWaysToSplit(allowed.stacks[chute]);
    return static_cast<double>(limit) > 2 * fewSolutions + ways / 5;
}

} // namespace lowbit::classic
