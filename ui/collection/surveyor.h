#pragma once

#include "core/diagnosis/diagnosis.h"
#include "ui/document/document.h"
#include "ui/worker/worker.h"

namespace lowbit {

/// Finds the verdict of every puzzle of a collection, in the background and a batch at a time.
class Surveyor : public QObject {
    Q_OBJECT

public:
    struct Facts {
        std::optional<Verdict> verdict{};
    };

    explicit Surveyor(const Document& document);

    Facts factsOf(RecordIndex index) const;
    /// How many of the loaded records have their verdict.
    RecordIndex judged() const { return static_cast<RecordIndex>(ofRecords_.size()); }
    bool isFinished() const;
    bool isPaused() const { return paused_; }
    void setPaused(bool paused);

signals:
    void progressed();

private:
    static std::vector<Facts> survey(const std::vector<Grid>& puzzles, const Cancelled& cancelled);
    void restart();
    void surveyNext();
    void surveyChanged();

    const Document* document_;
    std::vector<Facts> ofRecords_;
    std::map<Grid::Bytes, Facts> ofChanged_;
    bool busy_ = false;
    bool paused_ = false;
    Worker records_;
    Worker changed_;
};

} // namespace lowbit
