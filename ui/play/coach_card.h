#pragma once

#include "ui/parts/offer_list.h"
#include "ui/parts/widgets.h"
#include "ui/play/coach.h"

namespace lowbit {

/// The coach's questions as buttons, and its advice in words.
class CoachCard : public Card {
    Q_OBJECT

public:
    /// Each of the `followUps` shows only while it is enabled.
    CoachCard(Coach& coach, const QList<QAction*>& questions, const QList<QAction*>& followUps);

    /// Shown in place of advice until called with nothing.
    void celebrate(const QString& time);

private:
    void refresh();

    Coach* coach_;
    QLabel* heading_;
    QLabel* text_;
    OfferList* steps_;
    QString finishedIn_;
};

} // namespace lowbit
