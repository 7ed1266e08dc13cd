#pragma once

#include "ui/search/playback_controller.h"

#include <QWidget>

namespace lowbit {

/// Both strategies on one puzzle and one clock, each with its board and totals, and the lesson.
class CompareView : public QWidget {
    Q_OBJECT

public:
    explicit CompareView(PlaybackController& playback);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// Draws its board only if `side` is not 0.
    void paintSide(QPainter& painter, const QRect& area, int side, const Snapshot& snapshot) const;

    PlaybackController* playback_;
};

} // namespace lowbit
