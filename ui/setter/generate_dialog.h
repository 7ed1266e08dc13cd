#pragma once

#include "core/generate/many.h"
#include "ui/jobs/job.h"
#include "ui/parts/dialogs.h"
#include "ui/parts/widgets.h"

#include <QCheckBox>
#include <QProgressBar>
#include <QSpinBox>

#include <map>

namespace lowbit {

/// Asks how many puzzles of what kind, and makes them on every core before it closes.
class GenerateDialog : public FormDialog {
    Q_OBJECT

public:
    GenerateDialog(QWidget* parent, bool hasCollection);

    /// Easiest first.
    std::vector<Grid> puzzles() const;
    bool addsToCollection() const { return add_->isChecked(); }

    /// The first time, it starts the work. During that, it keeps what there is.
    void accept() override;

private:
    using RatedPuzzle = std::pair<Rating, Grid>;

    std::vector<Quota> quotas() const;
    int total() const;
    void refresh();
    void receive(const RatedPuzzle& puzzle);

    QComboBox* kind_;
    std::vector<Technique> techniques_; ///< Of the kinds after the first.
    std::array<QSpinBox*, allLevels.size()> ofLevel_{};
    QSpinBox* count_;
    QCheckBox* nothingHarder_;
    QComboBox* symmetry_ = nullptr;
    QCheckBox* add_ = nullptr;
    QProgressBar* progress_ = new QProgressBar;
    QLabel* status_ = makeParagraph();
    QLabel* warning_ = makeParagraph(
        tr("Few puzzles need this technique, so each may take minutes."), Tone::Warning);
    bool isWorking_ = false;
    std::multimap<Rating, Grid> made_;
    Job<RatedPuzzle> job_;
};

} // namespace lowbit
