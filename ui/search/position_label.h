#pragma once

#include "ui/playback/playback_controller.h"

#include <QLabel>

namespace lowbit {

/// Where the search stands, or why the last move went no further.
class PositionLabel : public QLabel {
    Q_OBJECT

public:
    explicit PositionLabel(const PlaybackController& playback);

private:
    static QString counters(const Frame& frame);
    void refresh();

    const PlaybackController* playback_;
};

} // namespace lowbit
