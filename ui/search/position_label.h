#pragma once

#include "ui/playback/playback_controller.h"

#include <QLabel>

namespace lowbit {

/// Shows the step number, the backtracks and the depth, or the reason why the last move stopped. If
/// the label is too narrow, it leaves out the backtracks and the depth.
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
