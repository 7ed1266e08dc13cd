#include "ui/charts/timeline.h"

#include "core/wording/board_text.h"
#include "core/wording/search_text.h"
#include "ui/charts/depth_chart.h"
#include "ui/charts/icicle_chart.h"
#include "ui/parts/widgets.h"
#include "ui/theme/fonts.h"
#include "ui/theme/theme.h"

#include <QLocale>
#include <QPainter>
#include <QWheelEvent>

#include <cmath>

namespace lowbit {
namespace {

constexpr int lowestTimeline = 68;   ///< In pixels.
constexpr double narrowestSpan = 20; ///< The limit of zooming in, in steps.

StepCount toStep(double step) {
    return static_cast<StepCount>(std::llround(std::max(0.0, step)));
}

} // namespace

Timeline::Timeline(PlaybackController& playback, QAction* zoomOut)
    : playback_(&playback), showAll_(makeButton(zoomOut, ButtonRole::Link)) {
    showAll_->setFont(scaledFont(font(), 0.85));
    showAll_->setParent(this);
    showAll_->hide();

    setMinimumHeight(lowestTimeline);
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    setAccessibleName(tr("Timeline"));
    setToolTip(tr("Drag to scrub, scroll to zoom, Shift+scroll to pan."));
    connect(playback_, &PlaybackController::frameChanged, this, &Timeline::followPlayhead);
    showAll(); // Request the chart's data now, because a hidden timeline can be exported too.
}

/// The timeline's height follows the window's height. On a small screen, this leaves more height
/// for the board.
QSize Timeline::sizeHint() const {
    return {0, std::clamp(window()->height() / 8 - 20, lowestTimeline, 120)};
}

void Timeline::showEvent(QShowEvent* /*event*/) {
    window()->installEventFilter(this);
    updateGeometry();
}

bool Timeline::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize)
        updateGeometry();
    return false;
}

/// Returns the last step of a chart. When strategies are compared, the tree chart shows only the
/// main ("primary") search. So its axis ends with that search, even if another search is longer.
StepCount Timeline::lastStepOf(Chart chart) const {
    const auto& frame = playback_->frame();
    if (!frame)
        return 0;
    return chart == Chart::WholeTree ? frame->primary.progress.length : frame->lastIndexedStep();
}

StepSpan Timeline::visibleIn(Chart chart) const {
    return zoomed_.value_or(StepSpan{0, std::max(1.0, static_cast<double>(lastStepOf(chart)))});
}

StepAxis Timeline::axisFor(QSize size, Chart chart) const {
    const auto& frame = playback_->frame();
    const int names =
        frame && !frame->rivals.empty() && chart == Chart::Depth ? digitsWide(*this, 23) : 0;
    return {QRectF({}, size).adjusted(5 + names, 7, -5, -scaleHeight()), visibleIn(chart)};
}

/// Returns the data for the tree chart (see Profile in frame.h). Returns null if `chart` is the
/// depth chart, or if the worker thread has not delivered the data yet.
const Profile* Timeline::treeProfile(Chart chart) const {
    const std::vector<Profile>& profiles = playback_->profiles();
    const std::optional<Frame>& frame = playback_->frame();
    if (chart != Chart::WholeTree || !frame)
        return nullptr;
    const auto found =
        std::ranges::find(profiles, frame->primary.progress.strategy, &Profile::strategy);
    return found == profiles.end() ? nullptr : &*found;
}

void Timeline::setChart(Chart chart) {
    chart_ = chart;
    setAccessibleName(chart == Chart::Depth ? tr("Timeline") : tr("Whole tree"));
    setSpan(zoomed_);
}

Drawing Timeline::drawingOf(Chart chart) const {
    const QSize size(std::max(width(), 600), 280);
    return {size,
            [=, this](QPainter& painter) { paintChart(painter, size, chart, Theme::light()); }};
}

double Timeline::playhead() const {
    const auto& frame = playback_->frame();
    return frame ? static_cast<double>(std::min(frame->step, lastStepOf(chart_))) : 0;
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
    Viewport viewport{
        .columns = static_cast<std::size_t>(std::max(1.0, axisFor(size(), chart_).area.width()))};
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

/// The playhead is the marker of the current step. This function scrolls a zoomed view when the
/// playhead leaves it, and zooms out when the search is unloaded.
void Timeline::followPlayhead() {
    const bool moved = std::exchange(lastPlayhead_, playhead()) != playhead();
    if (zoomed_ && !playback_->frame())
        showAll();
    else if (zoomed_ && moved && !zoomed_->contains(playhead()))
        setSpan(StepSpan{playhead() - zoomed_->length / 2, zoomed_->length});
    update();
}

void Timeline::paintFigure(QPainter& painter, QSize size, const Theme& theme) const {
    paintChart(painter, size, chart_, theme);
}

void Timeline::paintChart(QPainter& painter, QSize size, Chart chart, const Theme& theme) const {
    const auto& frame = playback_->frame();
    if (!frame)
        return;
    const StepAxis axis = axisFor(size, chart);
    painter.setFont(scaledFont(font(), 0.85));
    if (const Profile* profile = treeProfile(chart))
        IcicleChart(axis, *profile).paint(painter, frame->primary.moment, theme);
    else
        paintDepthChart(painter, axis, *frame, playback_->profiles(), theme);
    if (playback_->hidesNext())
        painter.fillRect(QRectF({std::max(axis.area.left(), axis.xOf(playhead())), axis.area.top()},
                                axis.area.bottomRight()) &
                             axis.area,
                         theme.shade);
    paintScale(painter, axis, *frame, chart, theme);
    paintPlayhead(painter, axis, theme);
}

/// If the playhead is outside the visible steps, it is drawn as an arrow at the edge.
void Timeline::paintPlayhead(QPainter& painter, const StepAxis& axis, const Theme& theme) const {
    const QRectF& area = axis.area;
    const QPointF knob(std::clamp(axis.xOf(playhead()), area.left(), area.right()),
                       area.top() - 1.5);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(hasFocus() ? QPen(theme.ink, 2) : QPen(Qt::NoPen));
    painter.setBrush(theme.guess);
    if (axis.span.contains(playhead())) {
        painter.fillRect(QRectF(knob.x() - 1, knob.y(), 2, area.height() + 3), theme.guess);
        painter.drawEllipse(knob, 4.5, 4.5);
    } else {
        const qreal way = playhead() < axis.span.first ? -5 : 5;
        painter.drawPolygon(
            QPolygonF({knob + QPointF(way, 0), knob - QPointF(way, 5), knob - QPointF(way, -5)}));
    }
}

void Timeline::paintScale(QPainter& painter, const StepAxis& axis, const Frame& frame, Chart chart,
                          const Theme& theme) const {
    const QRectF line(axis.area.bottomLeft() + QPointF(0, 1),
                      QSizeF(axis.area.width(), scaleHeight() - 1));
    const auto label = [](StepCount step) { return tr("step %1").arg(BoardText::number(step)); };
    const QString last = label(std::min(lastStepOf(chart), toStep(axis.span.last())));
    painter.setPen(theme.muted);
    painter.drawText(line, Qt::AlignLeft | Qt::AlignVCenter | Qt::TextDontClip,
                     label(toStep(axis.span.first)));
    painter.drawText(line, Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip, last);
    const QString text = zoomed_ ? QString() : caption(frame, chart);
    if (painter.fontMetrics().horizontalAdvance(last + text + last) < line.width())
        painter.drawText(line, Qt::AlignCenter | Qt::TextDontClip, text);
}

/// Returns the text under the chart. It says how to read the chart. While the end of the search is
/// not known yet, it says how much of the search has been computed.
QString Timeline::caption(const Frame& frame, Chart chart) const {
    const Progress& progress = frame.primary.progress;
    if (progress.complete())
        return chart == Chart::Depth ? tr("Height: how many cells the search has filled")
                                     : tr("%1: each block is a guess, as wide as its steps")
                                           .arg(SearchText::shortName(progress.strategy));
    const double percent = 100 * progress.shareExplored;
    return percent < 0.01 ? tr("Still searching: under 0.01% of the tree explored")
                          : tr("Still searching: about %1% of the tree explored")
                                .arg(locale().toString(percent, 'f', percent < 10 ? 2 : 0));
}

void Timeline::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
}

void Timeline::mouseDoubleClickEvent(QMouseEvent* event) {
    const Profile* profile = treeProfile(chart_);
    if (const auto block =
            profile ? IcicleChart(axisFor(size(), chart_), *profile).spanAt(event->position())
                    : std::nullopt)
        setSpan(StepSpan{block->first, std::max(narrowestSpan, block->length)});
}

void Timeline::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons().testFlag(Qt::LeftButton))
        playback_->goTo(toStep(axisFor(size(), chart_).stepAt(event->position().x())));
}

void Timeline::wheelEvent(QWheelEvent* event) {
    const QPointF notches = QPointF(event->angleDelta()) / 120;
    if (event->modifiers().testFlag(Qt::ShiftModifier) ||
        std::abs(notches.x()) > std::abs(notches.y()))
        setSpan(StepSpan{visible().first - (notches.x() + notches.y()) * visible().length / 8,
                         visible().length});
    else
        zoomAround(axisFor(size(), chart_).stepAt(event->position().x()),
                   std::pow(1.6, notches.y()));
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
    showAll_->adjustSize();
    showAll_->move((width() - showAll_->width()) / 2, height() - showAll_->height());
    setSpan(zoomed_);
}

} // namespace lowbit
