#pragma once

#include "core/generate/many.h"
#include "ui/board/board_choice.h"
#include "ui/jobs/job.h"
#include "ui/parts/dialogs.h"
#include "ui/parts/widgets.h"

#include <QCheckBox>
#include <QProgressBar>
#include <QSpinBox>

#include <map>

namespace lowbit {

/// Asks how many puzzles to generate, and of what kind. It generates them on all processor cores,
/// and closes when they are ready.
class GenerateDialog : public FormDialog {
    Q_OBJECT

public:
    GenerateDialog(QWidget* parent, const Board& open, bool hasCollection);

    /// Returns the generated puzzles, easiest first.
    std::vector<Grid> puzzles() const;
    bool addsToCollection() const { return add_->isChecked(); }

    /// The first call starts generating. A second call stops, keeps the puzzles that are ready, and
    /// closes the dialog.
    void accept() override;

private:
    using RatedPuzzle = std::pair<Rating, Grid>;

    std::vector<Quota> quotas() const;
    bool isClassic() const { return board_->recipe().board.isClassic(); }
    int total() const;
    void refresh();
    void receive(const RatedPuzzle& puzzle);

    BoardChoice* board_;
    QComboBox* kind_;
    /// The technique for each item of the combo box kind_, except the first item.
    std::vector<Technique> techniques_;
    std::array<QSpinBox*, allLevels.size()> countPerLevel_{};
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
