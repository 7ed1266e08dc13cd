#pragma once

#include "core/formats/collection.h"
#include "core/search/trial.h"
#include "ui/jobs/job.h"

#include <map>
#include <set>

namespace lowbit {

/// The chart shows only this many puzzles from the start of a collection.
inline constexpr std::size_t maxChartedPuzzles = 1000;

/// Runs the chosen strategies on many puzzles in the background, and keeps the results for the
/// Chart view. A trial is one strategy run on one puzzle.
class CollectionTrials : public QObject {
    Q_OBJECT

public:
    /// A puzzle to run, and where it is in the collection.
    struct Entry {
        RecordIndex record = 0;
        RecordIndex number = 1; ///< The number that the list of puzzles shows for this puzzle.
        Givens puzzle{};

        friend bool operator==(const Entry&, const Entry&) = default;
    };

    explicit CollectionTrials(QObject* parent = nullptr);

    const std::vector<Entry>& puzzles() const { return puzzles_; }
    /// Replaces the puzzles. The finished trials are kept only if the puzzles are the same as
    /// before.
    void setPuzzles(const std::vector<Entry>& puzzles);
    const std::set<Strategy>& strategies() const { return strategies_; }
    /// Adds or removes a strategy. The last remaining strategy is never removed.
    void toggle(Strategy strategy);
    bool isRunning() const { return running_; }
    /// Starts or stops the background work. It should run only while the chart is visible.
    void setRunning(bool running);

    /// Returns the strategy's finished trials, in the order of puzzles().
    std::span<const Trial> trialsOf(Strategy strategy) const;
    /// Returns the finished trial with the median number of placements, or nothing if no trial has
    /// finished. If the number of trials is even, returns the lower of the two middle trials.
    std::optional<Trial> medianOf(Strategy strategy) const;
    /// Returns whether every chosen strategy has run on every puzzle.
    bool isComplete() const;
    /// Returns the trials in the format of `lowbit-cli compare`. isComplete() must be true.
    QByteArray csv() const;

signals:
    void changed();

private:
    void runNext();

    std::vector<Entry> puzzles_;
    std::set<Strategy> strategies_;
    std::map<Strategy, std::vector<Trial>> trials_;
    bool running_ = false;
    Job<std::vector<Trial>> job_;
};

} // namespace lowbit
