#include "core/search/choice_rank.h"

#include <algorithm>

namespace lowbit {
namespace {

std::vector<Override> choicesLike(const Override& choice, const Search& search) {
    std::vector<Override> choices;
    for (const Cell cell : search.masks().blanks()) {
        if (!choice.digit)
            choices.push_back({choice.step, cell});
        for (const Digit digit : choice.digit ? search.candidates(cell) : DigitSet{})
            choices.push_back({choice.step, cell, digit});
    }
    std::erase_if(choices,
                  [&](const Override& one) { return !search.canSteer(one.cell, one.digit); });
    return choices;
}

/// Returns the placements of the whole search, or `endlessSteps` if it needs more than `steps`
/// further steps.
StepCount placementsWith(const Override& choice, Search search, StepCount steps,
                         const Cancelled& cancelled) {
    constexpr StepCount slice = 1 << 14;
    const StepCount limit = search.steps() + steps;
    search.steer(choice.cell, choice.digit);
    while (!search.finished() && search.steps() < limit && !cancelled())
        search.runTo(std::min(limit, search.steps() + slice));
    return search.finished() ? search.placements() : endlessSteps;
}

} // namespace

std::optional<ChoiceRank> ChoiceRank::of(const Search& before, const Override& choice,
                                         const Cancelled& cancelled) {
    const std::vector<Override> choices = choicesLike(choice, before);
    const StepCount share = mostSteps / std::max<std::size_t>(choices.size(), 1);
    const StepCount own = placementsWith(choice, before, share, cancelled);
    if (own == endlessSteps || choices.empty())
        return std::nullopt;
    ChoiceRank rank{choices.size()};
    std::vector<StepCount> all;
    for (const Override& other : choices) {
        const StepCount placements =
            all.emplace_back(placementsWith(other, before, share, cancelled));
        rank.better += placements < own ? 1 : 0;
        rank.worse += placements > own ? 1 : 0;
    }
    std::ranges::sort(all);
    if (const StepCount middle = all[(all.size() - 1) / 2]; middle != endlessSteps)
        rank.median = middle;
    return rank;
}

} // namespace lowbit
