#pragma once

#include "ui/playback/playback_controller.h"

#include <QCheckBox>
#include <QLabel>
#include <QSlider>

namespace lowbit {

/// Shows and sets the speed of playing: a check box for the automatic speed, a slider, and the
/// speed in words. While the speed is automatic, the slider moves by itself.
class SpeedControl : public QWidget {
    Q_OBJECT

public:
    explicit SpeedControl(PlaybackController& playback);

    /// Hides the slider, to save width. The commands Faster and Slower do the same as the slider.
    void setCompact(bool compact) { slider_->setHidden(compact); }

private:
    void refresh();
    QString speedText() const;

    PlaybackController* playback_;
    QCheckBox* automatic_ = new QCheckBox(tr("Auto"));
    QSlider* slider_ = new QSlider(Qt::Horizontal);
    QLabel* rate_;
};

} // namespace lowbit
