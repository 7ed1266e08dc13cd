#include "ui/charts/collection_trials.h"

#include <QDeadlineTimer>

namespace lowbit {

CollectionTrials::CollectionTrials(QObject* parent) : QObject(parent) {
    for (const StrategyRow& row : usualStrategies)
        strategies_.insert(row.id);
}

void CollectionTrials::setPuzzles(const std::vector<Entry>& puzzles) {
    if (puzzles == puzzles_)
        return;
    puzzles_ = puzzles;
    trials_.clear();
    runNext();
}

void CollectionTrials::toggle(Strategy strategy) {
    if (!strategies_.insert(strategy).second && strategies_.size() > 1)
        strategies_.erase(strategy);
    runNext();
}

void CollectionTrials::setRunning(bool running) {
    if (std::exchange(running_, running) != running)
        runNext();
}

/// Starts a background job that runs strategies on puzzles for about a tenth of a second, so that
/// the chart fills up gradually. The strategies are taken in reverse order of the Strategy enum,
/// because the later strategies usually finish sooner.
void CollectionTrials::runNext() {
    job_.cancel();
    const auto next =
        std::find_if(strategies_.rbegin(), strategies_.rend(), [this](Strategy strategy) {
            return trialsOf(strategy).size() < puzzles_.size();
        });
    if (running_ && next != strategies_.rend()) {
        const auto run = [strategy = *next, puzzles = puzzles_,
                          first = trialsOf(*next).size()](const Cancelled& cancelled) {
            const QDeadlineTimer deadline(100);
            std::vector<Trial> trials;
            for (std::size_t index = first;
                 index < puzzles.size() && (trials.empty() || !deadline.hasExpired()); ++index)
                trials.push_back(
                    Trial::run(puzzles[index].puzzle, strategy, defaultPlacementLimit, cancelled));
            return trials;
        };
        job_.start(run, [this, strategy = *next](const std::vector<Trial>& trials) {
            std::ranges::copy(trials, std::back_inserter(trials_[strategy]));
            runNext();
        });
    }
    emit changed();
}

std::span<const Trial> CollectionTrials::trialsOf(Strategy strategy) const {
    const auto found = trials_.find(strategy);
    return found == trials_.end() ? std::span<const Trial>() : found->second;
}

std::optional<Trial> CollectionTrials::medianOf(Strategy strategy) const {
    std::vector<Trial> trials(trialsOf(strategy).begin(), trialsOf(strategy).end());
    if (trials.empty())
        return std::nullopt;
    const auto middle = trials.begin() + (std::ssize(trials) - 1) / 2;
    std::ranges::nth_element(trials, middle, {}, &Trial::placements);
    return *middle;
}

bool CollectionTrials::isComplete() const {
    return std::ranges::all_of(strategies_, [this](Strategy strategy) {
        return trialsOf(strategy).size() == puzzles_.size();
    });
}

QByteArray CollectionTrials::csv() const {
    Q_ASSERT(isComplete());
    std::string text(Trial::csvHeader);
    for (std::size_t index = 0; index < puzzles_.size(); ++index)
        for (const Strategy strategy : strategies_)
            text += trialsOf(strategy)[index].csvRow();
    return QByteArray::fromStdString(text);
}

} // namespace lowbit
