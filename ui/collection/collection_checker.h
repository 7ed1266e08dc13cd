#pragma once

#include "core/diagnosis/diagnosis.h"
#include "core/logic/logic.h"
#include "ui/document/document.h"
#include "ui/jobs/job.h"

#include <QTimer>

#include <deque>
#include <map>

namespace lowbit {

using LevelCounts = std::array<RecordIndex, allLevels.size()>;

/// Finds the verdict of every puzzle of a collection, then the ratings that are quick, and last
/// those that need nested chains: in the background, and a batch at a time.
class CollectionChecker : public QObject {
    Q_OBJECT

public:
    struct Facts {
        std::optional<Verdict> verdict{};
        bool graded = false;
        std::optional<Grade> grade{};
        bool awaitsNesting = false; ///< It is extreme, but its grade is still to come.

        std::optional<Level> level() const {
            return grade           ? grade->rating.level()
                   : awaitsNesting ? std::optional(Level::Extreme)
                                   : std::nullopt;
        }
    };

    explicit CollectionChecker(const Document& document, QObject* parent = nullptr);

    Facts factsOf(RecordIndex index) const;
    /// Of the puzzles whose level is known so far.
    LevelCounts levelCounts() const;
    /// How many of the loaded records have their verdict.
    RecordIndex judged() const { return static_cast<RecordIndex>(ofRecords_.size()); }
    RecordIndex graded() const { return graded_ - static_cast<RecordIndex>(awaiting_.size()); }
    bool hasAllVerdicts() const;
    bool hasAllLevels() const { return hasAllVerdicts() && graded_ == judged(); }
    bool isFinished() const { return hasAllVerdicts() && graded() == judged(); }
    /// Whether the edited and added puzzles have their verdicts and levels too.
    bool hasCheckedChanges() const { return hasCheckedChanges_; }
    bool isPaused() const { return paused_; }
    void setPaused(bool paused);

signals:
    /// At most ten times a second, as each is a repaint of the list.
    void progressed();

private:
    void restart();
    void reportProgressSoon();
    void checkNext();
    void checkChanged();
    std::optional<Givens> nextToNest() const;
    void nestNext();

    const Document* document_;
    std::vector<Facts> ofRecords_;
    std::map<std::string, Facts> ofChanged_; ///< By Givens::toLine().
    LevelCounts levelsOfRecords_{};
    RecordIndex graded_ = 0;
    std::deque<RecordIndex> awaiting_; ///< Of those, the ones that await nesting.
    std::optional<Givens> beingNested_;
    QTimer progressTimer_;
    bool hasCheckedChanges_ = true;
    bool busy_ = false;
    bool paused_ = false;
    Job<std::vector<Facts>> records_;
    Job<std::vector<Facts>> changed_;
    Job<Facts> nested_;
};

} // namespace lowbit
