#pragma once

#include "ui/search/playback_controller.h"

#include <QWidget>

namespace lowbit {

/// The scale of the heat map, and the cells where the search has worked hardest.
class EffortLegend : public QWidget {
    Q_OBJECT

public:
    explicit EffortLegend(PlaybackController& playback);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    PlaybackController* playback_;
};

} // namespace lowbit
