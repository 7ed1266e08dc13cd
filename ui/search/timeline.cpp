#include "ui/search/timeline.h"

#include "ui/theme/fonts.h"
#include "ui/theme/theme.h"
#include "ui/wording/board_text.h"
#include "ui/wording/search_text.h"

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

Timeline::Timeline(Player& player) : player_(&player) {
    setFixedHeight(76);
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    setAccessibleName(tr("Timeline"));
    setToolTip(tr("Depth over steps. Drag to scrub, scroll to zoom, Shift+scroll to pan."));
    connect(player_, &Player::frameChanged, this, &Timeline::follow);
}

Timeline::Range Timeline::visible() const {
    const auto& frame = player_->frame();
    return zoomed_.value_or(
        Range{0, std::max(1.0, frame ? static_cast<double>(frame->reach()) : 0)});
}

QRectF Timeline::chart() const {
    return QRectF(rect()).adjusted(5, 7, -5, -fontMetrics().height() + 1);
}

double Timeline::playhead() const {
    const auto& frame = player_->frame();
    return frame ? static_cast<double>(frame->step) : 0;
}

double Timeline::stepAt(qreal x) const {
    return visible().first +
           std::clamp((x - chart().left()) / chart().width(), 0.0, 1.0) * visible().span;
}

qreal Timeline::xOf(double step) const {
    return chart().left() + (step - visible().first) / visible().span * chart().width();
}

void Timeline::zoom(double factor) {
    zoomAround(playhead(), factor);
}

void Timeline::showAll() {
    setRange(std::nullopt);
}

void Timeline::zoomAround(double step, double factor) {
    const Range now = visible();
    const double span = std::max(narrowestSpan, now.span / factor);
    setRange(Range{step - (step - now.first) * span / now.span, span});
}

void Timeline::setRange(std::optional<Range> range) {
    zoomed_.reset();
    const double whole = visible().span;
    Viewport viewport{.columns = static_cast<std::size_t>(std::max(1.0, chart().width()))};
    if (range && range->span < whole) {
        zoomed_ = {std::round(std::clamp(range->first, 0.0, whole - range->span)),
                   std::round(range->span)};
        viewport.first = toStep(zoomed_->first);
        viewport.last = toStep(zoomed_->first + zoomed_->span);
    }
    player_->setViewport(viewport);
    update();
}

void Timeline::follow() {
    const bool moved = std::exchange(followed_, playhead()) != playhead();
    if (zoomed_ && !player_->frame())
        showAll();
    else if (zoomed_ && moved &&
             (playhead() < zoomed_->first || playhead() > zoomed_->first + zoomed_->span))
        setRange(Range{playhead() - zoomed_->span / 2, zoomed_->span});
    update();
}

void Timeline::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = Theme::current();
    QPainter painter(this);
    const QRectF area = chart();
    painter.fillRect(QRectF(area.left(), area.bottom(), area.width(), 1), theme.hairline);
    const auto& frame = player_->frame();
    if (!frame)
        return;

    const Profile& profile = player_->profile();
    const Search& search = frame->main.moment.search();
    const qreal perDepth = area.height() / std::max(1.0, static_cast<double>(search.depth()) +
                                                             search.grid().blanks().size());
    const qreal left = xOf(static_cast<double>(profile.first));
    const qreal pitch = (xOf(static_cast<double>(profile.last)) - left) /
                        static_cast<qreal>(std::max<std::size_t>(1, profile.depths.size()));
    const qreal head = xOf(playhead());
    // Up to the least depth in a deeper colour: those digits stood all the while.
    const std::array tops{theme.hairline, theme.chart};
    const std::array floors{blend(theme.hairline, theme.muted, 0.22),
                            blend(theme.chart, theme.accent, 0.35)};
    painter.setClipRect(area);
    qreal x = left;
    for (const DepthRange depths : profile.depths) {
        const std::size_t past = x + pitch / 2 < head ? 1 : 0;
        const auto bar = [&](int depth) {
            return QRectF(x, area.bottom() - depth * perDepth, pitch, depth * perDepth);
        };
        painter.fillRect(bar(depths.greatest), tops.at(past));
        painter.fillRect(bar(std::min(depths.least, depths.greatest)), floors.at(past));
        x += pitch;
    }
    painter.setClipping(false);
    paintScale(painter);

    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(QRectF(head - 1, 4, 2, area.bottom() - 2), theme.guess);
    painter.setPen(hasFocus() ? QPen(theme.ink, 2) : QPen(Qt::NoPen));
    painter.setBrush(theme.guess);
    painter.drawEllipse(QPointF(head, 5.5), 4.5, 4.5);
}

void Timeline::paintScale(QPainter& painter) const {
    const auto& frame = player_->frame();
    if (!frame)
        return;
    const Progress& progress = frame->main.progress;
    QString middle = zoomed_        ? tr("Zoomed in. Ctrl+0 shows the whole search.")
                     : frame->rival ? SearchText::name(player_->profile().strategy)
                                    : QString();
    if (!progress.complete()) {
        const double percent = 100 * progress.shareExplored;
        middle = percent < 0.01 ? tr("Still searching: under 0.01% of the tree explored")
                                : tr("Still searching: about %1% of the tree explored")
                                      .arg(locale().toString(percent, 'f', percent < 10 ? 2 : 0));
    }
    const QRectF line(chart().left(), chart().bottom() + 1, chart().width(),
                      height() - chart().bottom());
    painter.setFont(scaledFont(font(), 0.85));
    painter.setPen(Theme::current().muted);
    painter.drawText(line, Qt::AlignLeft | Qt::AlignVCenter,
                     BoardText::number(toStep(visible().first)));
    painter.drawText(line, Qt::AlignCenter, middle);
    painter.drawText(
        line, Qt::AlignRight | Qt::AlignVCenter,
        BoardText::number(std::min(frame->reach(), toStep(visible().first + visible().span))));
}

void Timeline::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
}

void Timeline::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons().testFlag(Qt::LeftButton))
        player_->goTo(toStep(stepAt(event->position().x())));
}

void Timeline::wheelEvent(QWheelEvent* event) {
    const QPointF notches = QPointF(event->angleDelta()) / 120;
    if (event->modifiers().testFlag(Qt::ShiftModifier) ||
        std::abs(notches.x()) > std::abs(notches.y()))
        setRange(Range{visible().first - (notches.x() + notches.y()) * visible().span / 8,
                       visible().span});
    else
        zoomAround(stepAt(event->position().x()), std::pow(1.6, notches.y()));
}

void Timeline::keyPressEvent(QKeyEvent* event) {
    const double stride = std::max(1.0, visible().span / 100);
    if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right)
        player_->goTo(toStep(playhead() + (event->key() == Qt::Key_Left ? -stride : stride)));
    else if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down)
        zoom(event->key() == Qt::Key_Up ? 2 : 0.5);
    else
        QWidget::keyPressEvent(event);
}

void Timeline::resizeEvent(QResizeEvent* /*event*/) {
    setRange(zoomed_);
}

} // namespace lowbit
