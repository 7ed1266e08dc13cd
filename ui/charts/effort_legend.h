#pragma once

#include "ui/parts/figure.h"
#include "ui/playback/playback_controller.h"

namespace lowbit {

/// The panel of the Effort view. It shows the colour scale of the heat map, and lists the cells
/// that have had the most placements.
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
