#include "ui/search/speed_control.h"

#include "core/wording/search_text.h"
#include "ui/parts/widgets.h"

namespace lowbit {

SpeedControl::SpeedControl(PlaybackController& playback)
    : playback_(&playback), rate_(makeLabel()) {
    automatic_->setFocusPolicy(Qt::TabFocus);
    automatic_->setAccessibleName(tr("Automatic speed"));
    automatic_->setToolTip(tr("Start slowly, then speed up to finish in about half a minute"));
    slider_->setRange(0, playingSpeeds.size() - 1);
    slider_->setPageStep(1);
    slider_->setFixedWidth(90);
    slider_->setFocusPolicy(Qt::TabFocus);
    slider_->setAccessibleName(tr("Speed"));
    slider_->setToolTip(tr("Speed"));
    rate_->setMinimumWidth(fontMetrics().horizontalAdvance(tr("%1 steps/s").arg("1.0M")) + 8);
    QHBoxLayout* row = makeRow({automatic_, slider_, rate_});
    row->setSpacing(8);
    setLayout(row);

    connect(playback_, &PlaybackController::speedChanged, this, &SpeedControl::refresh);
    connect(playback_, &PlaybackController::byLineChanged, this, &SpeedControl::refresh);
    connect(playback_, &PlaybackController::playingChanged, this, &SpeedControl::refresh);
    connect(slider_, &QSlider::valueChanged, this,
            [this](int value) { playback_->setSpeed(static_cast<std::size_t>(value)); });
    connect(automatic_, &QCheckBox::toggled, this, [this](bool on) {
        playback_->setSpeed(on ? std::nullopt : std::optional(playback_->pace().speed()));
    });
    refresh();
}

void SpeedControl::refresh() {
    const QSignalBlocker quietSlider(slider_);
    const QSignalBlocker quietBox(automatic_);
    slider_->setValue(static_cast<int>(playback_->pace().speed()));
    automatic_->setChecked(playback_->pace().isAutomatic());
    rate_->setText(speedText());
}

QString SpeedControl::speedText() const {
    const Pace& pace = playback_->pace();
    const double rate = playingSpeeds.at(pace.speed());
    if (playback_->playing() && pace.hasDeadline())
        return tr("Finishing");
    if (pace.speed() + 1 == playingSpeeds.size())
        return tr("Flat out");
    const bool inLines = playback_->byLine() && rate <= Pace::maxSlowSpeed;
    if (rate < 1)
        return (inLines ? tr("%1 s a line") : tr("%1 s a step")).arg(qRound(1 / rate));
    if (rate < 2)
        return inLines ? tr("1 line/s") : tr("1 step/s");
    return (inLines ? tr("%1 lines/s") : tr("%1 steps/s"))
        .arg(SearchText::brief(static_cast<StepCount>(rate)));
}

} // namespace lowbit
