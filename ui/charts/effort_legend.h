#pragma once

#include "ui/parts/figure.h"
#include "ui/playback/playback_controller.h"

namespace lowbit {

/// The scale of the heat map, and the cells where the search has worked hardest.
class EffortLegend : public Figure {
    Q_OBJECT

public:
    explicit EffortLegend(const PlaybackController& playback);

protected:
    void paintFigure(QPainter& painter, QSize size, const Theme& theme) const override;

private:
    const PlaybackController* playback_;
};

} // namespace lowbit
