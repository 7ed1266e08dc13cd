#pragma once

#include "ui/parts/offer_list.h"
#include "ui/parts/widgets.h"
#include "ui/play/coach.h"

namespace lowbit {

/// The coach's questions as buttons, and its advice in words.
class CoachCard : public Card {
    Q_OBJECT

public:
    struct Actions {
        QList<QAction*> questions;
        QAction* apply;
        QAction* learn;
        QAction* search;
        QAction* previous;
        QAction* next;
    };

    CoachCard(Coach& coach, const Actions& actions);

    /// Shown in place of advice until called with nothing.
    void celebrate(const QString& time);

private:
    void refresh();

    Coach* coach_;
    QLabel* heading_;
    QLabel* text_;
    QList<QWidget*> stepButtons_; ///< Shown with any step.
    QList<QWidget*> listButtons_; ///< Shown with a list of steps.
    OfferList* steps_;
    QString finishedIn_;
};

} // namespace lowbit
