#pragma once

#include "ui/parts/widgets.h"
#include "ui/play/coach_actions.h"
#include "ui/play/coach_words.h"
#include "ui/play/proof_actions.h"
#include "ui/play/step_list.h"

#include <QProgressBar>

namespace lowbit {

/// The coach's questions as buttons, and its advice in words.
class CoachCard : public Card {
    Q_OBJECT

public:
    CoachCard(Coach& coach, const CoachActions& actions, const ProofActions& proof);

    /// Said in place of "Stuck?" until called with nothing.
    void sayInstead(const std::optional<CoachWords>& words);

private:
    void refresh();

    Coach* coach_;
    QLabel* heading_;
    QLabel* text_;
    QWidget* apply_;
    QWidget* learn_;
    QList<QWidget*> listButtons_; ///< Shown with a list of steps.
    StepList* steps_;
    QProgressBar* progress_ = new QProgressBar;
    std::optional<CoachWords> instead_;
};

} // namespace lowbit
