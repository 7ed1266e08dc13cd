#pragma once

#include "ui/parts/widgets.h"
#include "ui/search/timeline.h"

namespace lowbit {

/// The buttons, speed, strategy and counters of the search, above its timeline.
class TransportBar : public Card {
    Q_OBJECT

public:
    struct Actions {
        QList<QAction*> buttons;
        QAction* play; ///< The round one among the buttons.
        QList<QAction*> strategies;
        QAction* wholeTimeline;
    };

    TransportBar(PlaybackController& playback, const Actions& actions);
    Timeline* timeline() const { return timeline_; }

private:
    static QString counters(const Frame& frame);

    Timeline* timeline_;
};

} // namespace lowbit
