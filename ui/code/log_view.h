#pragma once

#include "core/replay/replay.h"
#include "ui/parts/figure.h"
#include "ui/playback/playback_controller.h"

namespace lowbit {

/// Lists the steps of a log that are near the current step. A log is the list of steps that a
/// user's own solver printed. It has no source code, so this view is shown in place of CodeView.
class LogView : public Figure {
    Q_OBJECT

public:
    /// The view keeps a reference to `replay`, and shows whatever that variable holds later.
    LogView(PlaybackController& playback, const std::optional<Replay>& replay);

protected:
    void paintFigure(QPainter& painter, QSize size, const Theme& theme) const override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    int pitch() const { return fontMetrics().height() * 5 / 4; }
    /// Returns the step in the top row, in a view of this height.
    StepCount firstShown(int height) const;
    /// Returns the step's line of text. Returns an empty string for step 0, and for a step beyond
    /// the end of the log.
    QString textOf(StepCount step) const;

    PlaybackController* playback_;
    const std::optional<Replay>* replay_;
};

} // namespace lowbit
