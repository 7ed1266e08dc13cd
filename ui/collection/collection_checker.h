#pragma once

#include "core/diagnosis/diagnosis.h"
#include "core/logic/logic.h"
#include "ui/document/document.h"
#include "ui/jobs/job.h"

#include <QTimer>

#include <deque>
#include <map>

namespace lowbit {

/// The number of puzzles of each level, indexed by Level.
using LevelCounts = std::array<RecordIndex, allLevels.size()>;

/// Checks every puzzle of a collection in the background. It makes three passes over the source's
/// records, so that the quick answers come first:
///
/// 1. It finds the verdicts, in batches.
/// 2. It grades the puzzles without nested chains, in batches. This gives every level.
/// 3. It grades the remaining puzzles with nested chains, which are slow, one puzzle at a time.
///
/// Edited and added puzzles are checked at the same time, by a separate job.
class CollectionChecker : public QObject {
    Q_OBJECT

public:
    /// How far the grading of a puzzle has come.
    enum class Grading : std::uint8_t {
        NotStarted,
        AwaitsNestedChains, ///< The level is Extreme, but the exact grade is still unknown.
        Done,
    };

    /// What is known about one puzzle so far.
    struct Facts {
        std::optional<Verdict> verdict{};
        Grading grading = Grading::NotStarted;
        /// Only a puzzle with blanks and exactly one solution gets a grade.
        std::optional<Grade> grade{};

        bool awaitsNesting() const { return grading == Grading::AwaitsNestedChains; }
        std::optional<Level> level() const {
            return grade             ? grade->rating.level()
                   : awaitsNesting() ? std::optional(Level::Extreme)
                                     : std::nullopt;
        }
    };

    explicit CollectionChecker(const Document& document, QObject* parent = nullptr);

    Facts factsOf(RecordIndex index) const;
    /// Counts the puzzles whose level is known so far.
    LevelCounts levelCounts() const;
    /// Returns how many of the source's records have a verdict.
    RecordIndex verdictCount() const { return static_cast<RecordIndex>(recordFacts_.size()); }
    /// Returns how many of the source's records are completely graded.
    RecordIndex gradedCount() const {
        return quicklyGraded_ - static_cast<RecordIndex>(awaitingNesting_.size());
    }
    bool hasAllVerdicts() const;
    bool hasAllLevels() const { return hasAllVerdicts() && quicklyGraded_ == verdictCount(); }
    bool isFinished() const { return hasAllVerdicts() && gradedCount() == verdictCount(); }
    /// Returns whether the edited and added puzzles have their verdicts and levels too.
    bool hasCheckedChanges() const { return hasCheckedChanges_; }
    bool isPaused() const { return paused_; }
    void setPaused(bool paused);

signals:
    /// Emitted when more facts are known. For the source's records this happens at most ten times a
    /// second, because each signal repaints the list.
    void progressed();

private:
    void restart();
    void reportProgressSoon();
    /// Starts the next batch of the source's records, unless a batch is running.
    void checkNext();
    /// Starts the next batch of edited and added puzzles.
    void checkChanged();
    std::optional<Givens> nextForNestedChains() const;
    void gradeNextWithNestedChains();

    const Document* document_;
    /// The facts about the source's records, without the user's changes.
    std::vector<Facts> recordFacts_;
    /// The facts about edited and added puzzles. The key is Givens::toLine().
    std::map<std::string, Facts> changedFacts_;
    LevelCounts recordLevels_{};
    /// How many records pass 2 has handled.
    RecordIndex quicklyGraded_ = 0;
    std::deque<RecordIndex> awaitingNesting_; ///< The records that wait for pass 3.
    std::optional<Givens> beingGradedWithNesting_;
    QTimer progressTimer_;
    bool hasCheckedChanges_ = true;
    /// Whether recordsJob_ is running.
    bool busy_ = false;
    bool paused_ = false;
    Job<std::vector<Facts>> recordsJob_;
    Job<std::vector<Facts>> changedJob_;
    Job<Facts> nestedChainsJob_;
};

} // namespace lowbit
