#include "ui/playback/search_options.h"

namespace lowbit {

void SearchOptions::setStrategy(Strategy strategy) {
    const Strategy before = std::exchange(strategy_, strategy);
    if (before == strategy)
        return;
    // Update the list of compared strategies. It must include the new strategy. It must not include
    // Strategy::Log unless the log is shown. And it must keep at least two strategies.
    if (std::ranges::count(compared_, strategy) == 0)
        std::ranges::replace(compared_, before, strategy);
    else if (before == Strategy::Log && std::erase(compared_, before) > 0 && compared_.size() < 2)
        compared_.push_back(strategy == Strategy::Mrv ? Strategy::Sequential : Strategy::Mrv);
    std::ranges::sort(compared_);
    if (!offers(view_))
        view_ = SearchView::Code;
    emit strategyChanged();
    emit changed();
}

void SearchOptions::setGoal(Goal goal) {
    if (std::exchange(goal_, goal) == goal)
        return;
    emit strategyChanged();
    emit changed();
}

void SearchOptions::showLog(Strategy rival) {
    compared_ = {rival, Strategy::Log};
    strategy_ = Strategy::Log;
    if (view_ == SearchView::Chart || !offers(view_))
        view_ = SearchView::Code;
    emit strategyChanged();
    emit changed();
}

void SearchOptions::closeDebugger() {
    view_ = SearchView::Code;
    set(showsDebugger_, false);
}

void SearchOptions::setView(SearchView view) {
    openDebugger();
    if (offers(view))
        set(view_, view);
}

bool SearchOptions::offers(SearchView view) const {
    return view == SearchView::Queue    ? strategy_ == Strategy::ArcConsistency
           : view == SearchView::Matrix ? strategy_ == Strategy::ExactCover
                                        : true;
}

SearchView SearchOptions::nextView() const {
    for (SearchView view = view_; showsDebugger_ && view != SearchView::Matrix;)
        if (view = static_cast<SearchView>(static_cast<int>(view) + 1); offers(view))
            return view;
    return SearchView::Code;
}

bool SearchOptions::canToggleCompared(Strategy strategy) const {
    return std::ranges::count(compared_, strategy) > 0 ? compared_.size() > 2
                                                       : compared_.size() < maxCompared;
}

void SearchOptions::toggleCompared(Strategy strategy) {
    if (canToggleCompared(strategy) && std::erase(compared_, strategy) == 0)
        compared_.insert(std::ranges::lower_bound(compared_, strategy), strategy);
    if (std::ranges::count(compared_, strategy_) == 0)
        setStrategy(compared_.back());
    else
        emit changed();
}

std::vector<Strategy> SearchOptions::rivals() const {
    std::vector<Strategy> rivals =
        view_ == SearchView::Compare ? compared_ : std::vector<Strategy>();
    std::erase(rivals, strategy_);
    return rivals;
}

} // namespace lowbit
