#pragma once

#include "core/diagnosis/diagnosis.h"
#include "core/logic/logic.h"
#include "ui/document/document.h"
#include "ui/worker/worker.h"

#include <QDeadlineTimer>

namespace lowbit {

/// Finds the verdict of every puzzle of a collection, and then its rating, in the background and a
/// batch at a time.
class Surveyor : public QObject {
    Q_OBJECT

public:
    struct Facts {
        std::optional<Verdict> verdict{};
        bool graded = false;
        std::optional<Grade> grade{};
        bool beyondLogic = false; ///< It has one solution, which no technique reaches.
    };

    explicit Surveyor(const Document& document);

    Facts factsOf(RecordIndex index) const;
    /// How many of the loaded records have their verdict.
    RecordIndex judged() const { return static_cast<RecordIndex>(ofRecords_.size()); }
    RecordIndex graded() const { return graded_; }
    bool hasAllVerdicts() const;
    bool isFinished() const { return hasAllVerdicts() && graded_ == judged(); }
    bool isPaused() const { return paused_; }
    void setPaused(bool paused);

signals:
    void progressed();

private:
    static std::vector<Facts> survey(const std::vector<Grid>& puzzles, const Cancelled& cancelled);
    static void grade(std::vector<Facts>& facts, const std::vector<Grid>& puzzles,
                      const Cancelled& cancelled, QDeadlineTimer deadline);
    void restart();
    void surveyNext();
    void surveyChanged();

    const Document* document_;
    std::vector<Facts> ofRecords_;
    std::map<Grid::Bytes, Facts> ofChanged_;
    RecordIndex graded_ = 0;
    bool busy_ = false;
    bool paused_ = false;
    Worker records_;
    Worker changed_;
};

} // namespace lowbit
