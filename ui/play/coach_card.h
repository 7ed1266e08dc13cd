#pragma once

#include "ui/commands/commands.h"
#include "ui/parts/widgets.h"
#include "ui/play/coach_words.h"
#include "ui/play/step_list.h"

#include <QProgressBar>

namespace lowbit {

/// The card with buttons for asking the coach, and with the coach's answer.
class CoachCard : public Card {
    Q_OBJECT

public:
    CoachCard(Coach& coach, const Commands& commands);

    /// Chooses the next or the previous step among those that the list's filter lets through.
    void chooseNeighbour(Direction direction);
    /// Shows these words in place of the coach's opening question, "Stuck?". Words with
    /// Tone::Success also replace any advice. Pass std::nullopt to show the coach's own words
    /// again.
    void sayInstead(const std::optional<CoachWords>& words);

private:
    void refresh();

    Coach* coach_;
    QLabel* heading_;
    QLabel* text_;
    QWidget* apply_;
    QWidget* learn_;
    QList<QWidget*> listButtons_; ///< Previous and Next, shown only with a list of steps.
    StepList* steps_;
    QProgressBar* progress_ = new QProgressBar;
    std::optional<CoachWords> instead_;
};

} // namespace lowbit
