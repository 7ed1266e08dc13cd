#include "ui/playback/search_options.h"

namespace lowbit {

void SearchOptions::setStrategy(StrategyId strategy) {
    const StrategyId before = std::exchange(strategy_, strategy);
    if (before == strategy)
        return;
    if (std::ranges::count(compared_, strategy) == 0)
        std::ranges::replace(compared_, before, strategy);
    else if (before == StrategyId::Log && std::erase(compared_, before) > 0 && compared_.size() < 2)
        compared_.push_back(strategy == StrategyId::Mrv ? StrategyId::Sequential : StrategyId::Mrv);
    std::ranges::sort(compared_);
    emit strategyChanged();
    emit changed();
}

void SearchOptions::showLog(StrategyId rival) {
    compared_ = {rival, StrategyId::Log};
    strategy_ = StrategyId::Log;
    if (view_ == SearchView::Chart)
        view_ = SearchView::Code;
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
