#pragma once

#include "core/generate/many.h"
#include "ui/jobs/job.h"
#include "ui/parts/dialogs.h"
#include "ui/parts/widgets.h"

#include <QCheckBox>
#include <QProgressBar>
#include <QSpinBox>

namespace lowbit {

/// Asks how many puzzles of what kind, and makes them on every core before it closes.
class GenerateDialog : public FormDialog {
    Q_OBJECT

public:
    GenerateDialog(QWidget* parent, bool hasCollection);

    /// Easiest level first.
    const std::vector<Grid>& puzzles() const { return made_; }
    bool addsToCollection() const { return add_->isChecked(); }

    /// The first time, it starts the work. During that, it keeps what there is.
    void accept() override;

private:
    std::vector<Quota> quotas() const;
    int total() const;
    void refresh();
    void receive(const Grid& puzzle);

    QComboBox* kind_;
    std::vector<Technique> techniques_; ///< Of the kinds after the first.
    std::array<QSpinBox*, allLevels.size()> ofLevel_{};
    QSpinBox* count_;
    QComboBox* symmetry_ = nullptr;
    QCheckBox* add_ = nullptr;
    QProgressBar* progress_ = new QProgressBar;
    QLabel* status_ = makeParagraph();
    bool isWorking_ = false;
    std::vector<Grid> made_;
    Job<Grid> job_;
};

} // namespace lowbit
