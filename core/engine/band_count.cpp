#include "core/engine/band_count.h"

#include "core/engine/band_ways.h"

#include <algorithm>
#include <utility>

namespace lowbit {
namespace {

/// Moving whole bands or stacks changes no count. The narrowest go first, to be the outer loops.
AllowedTriads narrowestFirst(const AllowedTriads& allowed) {
    const auto orderOf = [](const std::array<Chute, 3>& chutes) {
        std::array<std::size_t, 3> order{0, 1, 2};
        std::ranges::sort(order, {},
                          [&](std::size_t at) { return estimatedWaysToDeal(chutes[at]); });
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

class BandCounter {
public:
    BandCounter(const AllowedTriads& allowed, const CountListener& listener)
        : bands_{BandWays(allowed.bands[0]), BandWays(allowed.bands[1]),
                 BandWays(allowed.bands[2])},
          listener_(&listener) {
        for (std::size_t stack = 0; stack < 3; ++stack) {
            std::vector<TopBox>& tops = stacks_[stack];
            for (const Chute& way : waysToDeal(allowed.stacks[stack])) {
                if (tops.empty() || tops.back().ways.front()[0] != way[0])
                    tops.push_back({stack});
                tops.back().ways.push_back(way);
            }
        }
    }

    /// Tries the columns of the top band, and under each that can be filled, those of the others.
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
    /// What fits the columns of a stack's middle box, and of its bottom one.
    struct LowerBoxes {
        const BandWays::Set* middle;
        const BandWays::Set* bottom;
    };
    /// The ways to deal out a stack that agree in its top box. What fits them is found when first
    /// needed, as for an empty grid it would be 180 MB.
    struct TopBox {
        std::size_t stack;
        std::vector<Chute> ways{};
        const BandWays::Set* fit = nullptr;
        std::vector<LowerBoxes> below{};
    };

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

    /// Returns whether to go on.
    bool countBelow(const TopBox& left, const TopBox& centre, const TopBox& right,
                    SolutionCount above) {
        constexpr unsigned turnsAReport = 32;
        for (const LowerBoxes first : left.below) {
            for (const LowerBoxes second : centre.below) {
                if (middle_.assign(*first.middle, *second.middle) &&
                    bottom_.assign(*first.bottom, *second.bottom))
                    for (const LowerBoxes third : right.below)
                        if (const SolutionCount between = middle_.countWith(*third.middle))
                            found_ += above * between * bottom_.countWith(*third.bottom);
                if (++turns_ % turnsAReport == 0 && !report())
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
        BandCounter(narrowestFirst(AllowedTriads(puzzle)), listener).run(taken);
}

void countByBands(const Grid& puzzle, const CountListener& listener) {
    PartsTaken taken = 0;
    countByBands(puzzle, listener, taken);
}

bool isWorthBands(const Grid& puzzle, SolutionCount limit) {
    // Listing a way costs a fifth of what visiting a solution does.
    const AllowedTriads allowed(puzzle);
    double ways = 0;
    for (std::size_t chute = 0; chute < 3; ++chute)
        ways +=
            estimatedWaysToDeal(allowed.bands[chute]) + estimatedWaysToDeal(allowed.stacks[chute]);
    return static_cast<double>(limit) > 2 * fewSolutions + ways / 5;
}

} // namespace lowbit
