#pragma once

#include "core/replay/replay.h"
#include "ui/parts/figure.h"
#include "ui/playback/playback_controller.h"

namespace lowbit {

/// The steps of a log around the present one, where a strategy has its code.
class LogView : public Figure {
    Q_OBJECT

public:
    /// It shows whichever replay `replay` holds at the time.
    LogView(PlaybackController& playback, const std::optional<Replay>& replay);

protected:
    void paintFigure(QPainter& painter, QSize size, const Theme& theme) const override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    int pitch() const { return fontMetrics().height() * 5 / 4; }
    /// The step in the top row.
    StepCount firstShown(int height) const;
    /// Empty past the last step.
    QString textOf(StepCount step) const;

    PlaybackController* playback_;
    const std::optional<Replay>* replay_;
};

} // namespace lowbit
