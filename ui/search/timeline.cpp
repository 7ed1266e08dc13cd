#include "ui/search/timeline.h"

#include "ui/parts/widgets.h"
#include "ui/theme/fonts.h"
#include "ui/theme/theme.h"
#include "ui/wording/board_text.h"

#include <QLocale>
#include <QPainter>
#include <QWheelEvent>

#include <cmath>

namespace lowbit {
namespace {

constexpr double narrowestSpan = 20;

StepCount toStep(double step) {
    return static_cast<StepCount>(std::llround(std::max(0.0, step)));
}

} // namespace

Timeline::Timeline(PlaybackController& playback, QAction* showAll)
    : playback_(&playback), showAll_(makeButton(showAll, ButtonRole::Link)) {
    showAll_->setFont(scaledFont(font(), 0.85));
    auto* scale = new QVBoxLayout(this);
    scale->setContentsMargins(0, 0, 0, 0);
    scale->addWidget(showAll_, 0, Qt::AlignHCenter | Qt::AlignBottom);
    showAll_->hide();

    setFixedHeight(76);
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    setAccessibleName(tr("Timeline"));
    setToolTip(tr("Depth over steps. Drag to scrub, scroll to zoom, Shift+scroll to pan."));
    connect(playback_, &PlaybackController::frameChanged, this, &Timeline::follow);
}

StepSpan Timeline::visible() const {
    const auto& frame = playback_->frame();
    return zoomed_.value_or(
        StepSpan{0, std::max(1.0, frame ? static_cast<double>(frame->reach()) : 0)});
}

DepthChart Timeline::chart() const {
    return {QRectF(rect()).adjusted(5, 7, -5, -fontMetrics().height() + 1), visible()};
}

double Timeline::playhead() const {
    const auto& frame = playback_->frame();
    return frame ? static_cast<double>(frame->step) : 0;
}

void Timeline::zoom(double factor) {
    zoomAround(playhead(), factor);
}

void Timeline::showAll() {
    setSpan(std::nullopt);
}

void Timeline::zoomAround(double step, double factor) {
    const StepSpan now = visible();
    const double length = std::max(narrowestSpan, now.length / factor);
    setSpan(StepSpan{step - (step - now.first) * length / now.length, length});
}

void Timeline::setSpan(std::optional<StepSpan> span) {
    zoomed_.reset();
    const double whole = visible().length;
    Viewport viewport{.columns = static_cast<std::size_t>(std::max(1.0, chart().area().width()))};
    if (span && span->length < whole) {
        zoomed_ = {std::round(std::clamp(span->first, 0.0, whole - span->length)),
                   std::round(span->length)};
        viewport.first = toStep(zoomed_->first);
        viewport.last = toStep(zoomed_->last());
    }
    playback_->setViewport(viewport);
    showAll_->setVisible(zoomed_.has_value());
    update();
}

void Timeline::follow() {
    const bool moved = std::exchange(followed_, playhead()) != playhead();
    if (zoomed_ && !playback_->frame())
        showAll();
    else if (zoomed_ && moved && !zoomed_->contains(playhead()))
        setSpan(StepSpan{playhead() - zoomed_->length / 2, zoomed_->length});
    update();
}

void Timeline::paintEvent(QPaintEvent* /*event*/) {
    const auto& frame = playback_->frame();
    if (!frame)
        return;
    QPainter painter(this);
    painter.setFont(scaledFont(font(), 0.85));
    chart().paint(painter, *frame, playback_->profiles());
    paintScale(painter, *frame);
    chart().paintPlayhead(painter, playhead(), hasFocus());
}

void Timeline::paintScale(QPainter& painter, const Frame& frame) const {
    const QRectF area = chart().area();
    const QRectF line(area.left(), area.bottom() + 1, area.width(), height() - area.bottom());
    painter.setPen(Theme::current().muted);
    painter.drawText(line, Qt::AlignLeft | Qt::AlignVCenter,
                     BoardText::number(toStep(visible().first)));
    painter.drawText(line, Qt::AlignRight | Qt::AlignVCenter,
                     BoardText::number(std::min(frame.reach(), toStep(visible().last()))));
    if (zoomed_ || frame.main.progress.complete())
        return;
    const double percent = 100 * frame.main.progress.shareExplored;
    painter.drawText(line, Qt::AlignCenter,
                     percent < 0.01
                         ? tr("Still searching: under 0.01% of the tree explored")
                         : tr("Still searching: about %1% of the tree explored")
                               .arg(locale().toString(percent, 'f', percent < 10 ? 2 : 0)));
}

void Timeline::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
}

void Timeline::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons().testFlag(Qt::LeftButton))
        playback_->goTo(toStep(chart().stepAt(event->position().x())));
}

void Timeline::wheelEvent(QWheelEvent* event) {
    const QPointF notches = QPointF(event->angleDelta()) / 120;
    if (event->modifiers().testFlag(Qt::ShiftModifier) ||
        std::abs(notches.x()) > std::abs(notches.y()))
        setSpan(StepSpan{visible().first - (notches.x() + notches.y()) * visible().length / 8,
                         visible().length});
    else
        zoomAround(chart().stepAt(event->position().x()), std::pow(1.6, notches.y()));
}

void Timeline::keyPressEvent(QKeyEvent* event) {
    const double stride = std::max(1.0, visible().length / 100);
    if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right)
        playback_->goTo(toStep(playhead() + (event->key() == Qt::Key_Left ? -stride : stride)));
    else if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down)
        zoom(event->key() == Qt::Key_Up ? 2 : 0.5);
    else
        QWidget::keyPressEvent(event);
}

void Timeline::resizeEvent(QResizeEvent* /*event*/) {
    setSpan(zoomed_);
}

} // namespace lowbit
