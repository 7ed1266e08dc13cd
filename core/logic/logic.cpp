#include "core/logic/logic.h"

#include "core/logic/finders.h"

#include <algorithm>

namespace lowbit {
namespace {

struct Rung {
    Rating rating; ///< Of the finder's easiest case.
    void (*find)(const finders::Task&);
    int size = 0;
    /// What a slow finder finds, so that it is not run for another technique.
    std::optional<Technique> first{};
    std::optional<Technique> last = first;
};

constexpr Rating lastResorts{75};

/// Sukaku Explainer's scale. It has no finned fish or W-wing, so those get the rating of the chain
/// that it would see in their place.
// clang-format off
constexpr auto ladder = std::to_array<Rung>({
    {{10}, finders::hiddenSingles},
    {{17}, finders::directPointing},
    {{19}, finders::directClaiming},
    {{20}, finders::directHiddenSubsets, 2},
    {{23}, finders::nakedSingles},
    {{25}, finders::directHiddenSubsets, 3},
    {{26}, finders::pointing},
    {{28}, finders::claiming},
    {{30}, finders::nakedSubsets, 2},
    {{32}, finders::fish, 2},
    {{34}, finders::hiddenSubsets, 2},
    {{36}, finders::nakedSubsets, 3},
    {{38}, finders::fish, 3},
    {{40}, finders::hiddenSubsets, 3},
    {{40}, finders::turbotFish},
    {{42}, finders::wings, 2},
    {{43}, finders::finnedFish, 2},
    {{44}, finders::wings, 3},
    {{45}, finders::uniqueRectangles},
    {{50}, finders::nakedSubsets, 4},
    {{52}, finders::fish, 4},
    {{54}, finders::hiddenSubsets, 4},
    {{54}, finders::xChains, 0, Technique::Skyscraper, Technique::XChain},
    {{55}, finders::alsWings, 0, Technique::AlsXz},
    {{56}, finders::bugPlusOne},
    {{57}, finders::finnedFish, 3},
    {{61}, finders::finnedFish, 4},
    {{70}, finders::wWings},
    {{70}, finders::xyChains, 0, Technique::XYChain},
    {{70}, finders::alternatingChains, 0, Technique::Aic},
    {{75}, finders::alsXz, 0, Technique::AlsXz},
    {{75}, finders::nishio, 0, Technique::Nishio},
    {{80}, finders::forcingChains, 0, Technique::CellForcingChains, Technique::UnitForcingChains},
    {{85}, finders::dynamicForcingChains, 0, Technique::DynamicForcingChains},
});
// clang-format on

/// Climbs the ladder for as long as a rung could improve on what there is.
void climb(const Candidates& candidates, DeductionCollector& collector,
           Level hardest = Level::Extreme) {
    for (const Rung& rung : ladder) {
        if (!collector.wants(rung.rating) || rung.rating.level() > hardest)
            return;
        if (const auto only = collector.only();
            !only || !rung.first || (only >= rung.first && only <= rung.last))
            rung.find({candidates, collector, rung.rating, rung.size});
    }
}

std::optional<Deduction> easiest(const Candidates& candidates, std::optional<Technique> only,
                                 Level hardest) {
    DeductionCollector collector(DeductionCollector::Keep::Easiest, only);
    climb(candidates, collector, hardest);
    std::vector<Deduction> found = collector.take();
    if (found.empty() || found.front().rating.level() > hardest)
        return std::nullopt;
    return std::move(found.front());
}

/// Returns whether the steps led to a full grid.
template <typename Visit>
bool walk(Candidates candidates, Level hardest, const Cancelled& cancelled, Visit visit) {
    while (!candidates.open().empty() && !cancelled()) {
        std::optional<Deduction> step = easiest(candidates, {}, hardest);
        if (!step)
            break;
        candidates.apply(*step);
        visit(std::move(*step));
    }
    return candidates.open().empty();
}

} // namespace

std::optional<Deduction> easiestDeduction(const Candidates& candidates,
                                          std::optional<Technique> only, Level hardest) {
    return easiest(candidates, only, hardest);
}

std::vector<Deduction> allDeductions(const Candidates& candidates, std::optional<Technique> only) {
    for (const Rating ceiling :
         {only ? DeductionCollector::noCeiling : lastResorts, DeductionCollector::noCeiling}) {
        DeductionCollector collector(DeductionCollector::Keep::All, only, ceiling);
        climb(candidates, collector);
        if (std::vector<Deduction> found = collector.take(); !found.empty() || only)
            return found;
    }
    return {};
}

Path pathFrom(Candidates candidates, const Cancelled& cancelled) {
    Path path;
    path.solved = walk(candidates, Level::Extreme, cancelled,
                       [&](Deduction&& step) { path.steps.push_back(std::move(step)); });
    return path;
}

std::optional<Grade> gradeOf(const Grid& puzzle, const Cancelled& cancelled, Level hardest) {
    std::optional<Grade> grade;
    const bool solved =
        walk(Candidates({puzzle}, true), hardest, cancelled, [&](const Deduction& step) {
            if (!grade || step.rating > grade->rating)
                grade = {step.rating, step.technique};
        });
    return solved ? grade : std::nullopt;
}

} // namespace lowbit
