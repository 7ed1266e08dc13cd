#pragma once

#include "ui/playback/playback_controller.h"

#include <QLabel>

namespace lowbit {

/// Where the search stands, or why the last move went no further. Short of room, it drops the
/// counters after the step.
class PositionLabel : public QLabel {
    Q_OBJECT

public:
    explicit PositionLabel(const PlaybackController& playback);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    static QString stepOf(const Frame& frame);
    static QString counters(const Frame& frame);
    void refresh();

    const PlaybackController* playback_;
};

} // namespace lowbit
