#pragma once

#include "core/formats/collection.h"
#include "core/search/trial.h"
#include "ui/jobs/job.h"

#include <map>
#include <set>

namespace lowbit {

inline constexpr std::size_t mostChartedPuzzles = 1000;

/// Runs the chosen strategies on many puzzles, in the background and only while someone looks.
class CollectionTrials : public QObject {
    Q_OBJECT

public:
    struct Entry {
        RecordIndex record = 0;
        RecordIndex number = 1; ///< As the list shows it.
        Givens puzzle{};

        friend bool operator==(const Entry&, const Entry&) = default;
    };

    explicit CollectionTrials(QObject* parent = nullptr);

    const std::vector<Entry>& puzzles() const { return puzzles_; }
    /// Keeps what it has found if they are the same as before.
    void setPuzzles(const std::vector<Entry>& puzzles);
    const std::set<Strategy>& strategies() const { return strategies_; }
    /// The last one cannot be taken out.
    void toggle(Strategy strategy);
    bool isRunning() const { return running_; }
    void setRunning(bool running);

    /// In the order of the puzzles, as far as they are done.
    std::span<const Trial> trialsOf(Strategy strategy) const;
    /// The middle trial by placements; of two, the lower. None until there is one.
    std::optional<Trial> medianOf(Strategy strategy) const;
    bool isComplete() const;
    /// The charted puzzles as `lowbit-cli compare` prints them. They must be complete.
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
