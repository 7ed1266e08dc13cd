#include "ui/playback/search_options.h"

namespace lowbit {

void SearchOptions::setStrategy(StrategyId strategy) {
    const StrategyId before = std::exchange(strategy_, strategy);
    if (before == strategy)
        return;
    if (std::ranges::count(compared_, strategy) == 0)
        std::ranges::replace(compared_, before, strategy);
    std::ranges::sort(compared_);
    emit strategyChanged();
    emit changed();
}

bool SearchOptions::canToggleCompared(StrategyId strategy) const {
    return std::ranges::count(compared_, strategy) > 0 ? compared_.size() > 2
                                                       : compared_.size() < mostCompared;
}

void SearchOptions::toggleCompared(StrategyId strategy) {
    if (canToggleCompared(strategy) && std::erase(compared_, strategy) == 0)
        compared_.insert(std::ranges::lower_bound(compared_, strategy), strategy);
    if (std::ranges::count(compared_, strategy_) == 0)
        setStrategy(compared_.back());
    else
        emit changed();
}

std::vector<StrategyId> SearchOptions::rivals() const {
    std::vector<StrategyId> rivals =
        view_ == SearchView::Compare ? compared_ : std::vector<StrategyId>();
    std::erase(rivals, strategy_);
    return rivals;
}

} // namespace lowbit
