#pragma once

#include "ui/collection/collection_facts.h"
#include "ui/collection/verdict_tally.h"
#include "ui/document/document.h"
#include "ui/jobs/job.h"

#include <QTimer>

#include <deque>

namespace lowbit {

/// The number of puzzles of each level, indexed by Level.
using LevelCounts = std::array<RecordIndex, allLevels.size()>;

/// Finds the verdict and the grade of every puzzle of a collection, in the background. A grade is a
/// puzzle's rating and its hardest technique. The class makes three passes over the records of the
/// opened file, so that the quick answers come first:
///
/// 1. It finds the verdicts, for many puzzles at a time.
/// 2. It grades many puzzles at a time, without the slowest technique: nested chains, which are
///    chains that contain other chains. A puzzle that needs this technique is always Extreme,
///    so every level is known after this pass.
/// 3. It grades the remaining puzzles with nested chains, one puzzle at a time.
///
/// Puzzles that the user has edited or added are checked at the same time, by a separate job.
class CollectionChecker : public QObject {
    Q_OBJECT

public:
    explicit CollectionChecker(const Document& document, QObject* parent = nullptr);

    const CollectionFacts& facts() const { return facts_; }
    PuzzleFacts factsOf(RecordIndex index) const { return facts_.of(document_->contents(), index); }
    /// Counts the unreadable records, and the puzzles whose verdict is known so far.
    VerdictTally verdictTally() const;
    /// Counts the puzzles whose level is known so far.
    LevelCounts levelCounts() const;
    /// Returns how many of the opened file's records have a verdict.
    RecordIndex verdictCount() const { return static_cast<RecordIndex>(facts_.records.size()); }
    /// Returns how many of the opened file's records need no more grading.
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
    /// Emitted when more facts are known. For the opened file's records this happens at most ten
    /// times a second, because each signal repaints the list.
    void progressed();

private:
    void restart();
    void reportProgressSoon();
    /// Starts checking the next group of the opened file's records, unless a group is being
    /// checked.
    void checkNext();
    void storeVerdicts(const std::vector<PuzzleFacts>& batch);
    void storeGrades(const std::vector<PuzzleFacts>& batch);
    /// Starts checking the next group of puzzles that the user has edited or added.
    void checkChanged();
    std::optional<Givens> nextForNestedChains() const;
    void gradeNextWithNestedChains();

    const Document* document_;
    CollectionFacts facts_;
    // The next two members count the opened file's records, without the user's changes.
    VerdictTally recordVerdicts_;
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
    Job<std::vector<PuzzleFacts>> recordsJob_;
    Job<std::vector<PuzzleFacts>> changedJob_;
    Job<PuzzleFacts> nestedChainsJob_;
};

} // namespace lowbit
