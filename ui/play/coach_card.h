#pragma once

#include "ui/play/coach.h"
#include "ui/theme/offer_list.h"
#include "ui/theme/parts.h"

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
    struct Words {
        QString heading;
        QString text;
        Tone tone = Tone::Plain;
    };

    void refresh();
    Words words() const;
    Words stepWords(const Deduction& step, const Coach::Advice& advice) const;
    static QString stuckText(const Review& review);

    Coach* coach_;
    QLabel* heading_;
    QLabel* text_;
    OfferList* steps_;
    QString finishedIn_;
};

} // namespace lowbit
