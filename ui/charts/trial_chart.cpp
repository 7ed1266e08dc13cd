#include "ui/charts/trial_chart.h"

#include "core/wording/board_text.h"
#include "core/wording/search_text.h"
#include "ui/parts/widgets.h"
#include "ui/theme/fonts.h"

#include <QKeyEvent>
#include <QPainter>

#include <cmath>

namespace lowbit {
namespace {

// The scale runs up to 10^7 placements. Counts below its start are drawn at the left edge.
constexpr int lastDecade = 7;

QString countOf(const Trial& trial) {
    const QString count = BoardText::number(trial.placements);
    return trial.outcome == Outcome::Searching ? "> " + count : count;
}

} // namespace

TrialChart::TrialChart(const CollectionTrials& trials) : trials_(&trials) {
    setAccessibleName(tr("Chart of placements"));
    setFocusPolicy(Qt::TabFocus);
    setMouseTracking(true);
    connect(trials_, &CollectionTrials::changed, this, [this] {
        const auto isTiny = [](const CollectionTrials::Entry& entry) {
            return entry.puzzle.board().size() < 6;
        };
        firstDecade_ = std::ranges::any_of(trials_->puzzles(), isTiny) ? 0 : 1;
        select(selected_ && isDone(*selected_) ? selected_ : std::nullopt);
    });
}

qreal TrialChart::xOfCount(const QRectF& plot, StepCount placements) const {
    const double decade = std::log10(std::max(1.0, static_cast<double>(placements)));
    return plot.left() +
           plot.width() * std::max(0.0, decade - firstDecade_) / (lastDecade - firstDecade_);
}

bool TrialChart::isDone(Point point) const {
    return trials_->strategies().contains(point.strategy) &&
           point.puzzle < trials_->trialsOf(point.strategy).size();
}

QRectF TrialChart::plotFor(QSize size) const {
    const int line = fontMetrics().height();
    return QRectF({}, size).adjusted(digitsWide(*this, 9), line, -digitsWide(*this, 13),
                                     -(size.width() < digitsWide(*this, 80) ? 3 : 2) * line - 6);
}

QRectF TrialChart::rowIn(const QRectF& plot, Strategy strategy) const {
    const std::set<Strategy>& shown = trials_->strategies();
    const qreal height = plot.height() / static_cast<qreal>(shown.size());
    return {plot.left(),
            plot.top() +
                height * static_cast<qreal>(std::distance(shown.begin(), shown.find(strategy))),
            plot.width(), height};
}

/// Returns where the point is drawn. Each strategy has a horizontal strip, and the points get
/// different heights in it so that they do not hide each other. The height comes from the
/// fractional part of the puzzle's index times the golden ratio. Such fractions are spread evenly,
/// and a puzzle has the same height in every strip.
QPointF TrialChart::placeIn(const QRectF& plot, Point point) const {
    Q_ASSERT(isDone(point));
    const QRectF row = rowIn(plot, point.strategy);
    const double spread = std::fmod(0.5 + 0.618034 * static_cast<double>(point.puzzle), 1.0) - 0.5;
    return {xOfCount(plot, trials_->trialsOf(point.strategy)[point.puzzle].placements),
            row.center().y() + 0.66 * spread * row.height()};
}

void TrialChart::paintFigure(QPainter& painter, QSize size, const Theme& theme) const {
    const QRectF plot = plotFor(size);
    const int line = fontMetrics().height();
    painter.setPen(theme.muted);
    StepCount tick = firstDecade_ == 0 ? 1 : 10;
    for (int decade = firstDecade_; decade <= lastDecade; ++decade, tick *= 10) {
        const qreal x = xOfCount(plot, tick);
        painter.fillRect(QRectF(x, plot.top(), 1, plot.height()), theme.hairline);
        painter.drawText(QRectF(x, plot.bottom() + 2, 0, line), Qt::AlignCenter | Qt::TextDontClip,
                         SearchText::brief(tick).remove(QLocale().decimalPoint() + '0'));
    }
    painter.drawText(QRectF(plot.left(), 0, plot.width(), line), Qt::AlignHCenter,
                     tr("Placements"));
    painter.drawText(QRectF(0, 0, size.width(), line), Qt::AlignRight, tr("Median"));
    painter.drawText(QRectF({}, size), Qt::AlignHCenter | Qt::AlignBottom | Qt::TextWordWrap,
                     caption());
    for (const Strategy strategy : trials_->strategies())
        paintRow(painter, plot, strategy, theme);
}

void TrialChart::paintRow(QPainter& painter, const QRectF& plot, Strategy strategy,
                          const Theme& theme) const {
    const QRectF row = rowIn(plot, strategy);
    const std::span<const Trial> trials = trials_->trialsOf(strategy);
    const std::optional<Trial> median = trials_->medianOf(strategy);
    painter.setPen(theme.ink);
    painter.drawText(QRectF(0, row.top(), row.left() - 10, row.height()),
                     Qt::AlignRight | Qt::AlignVCenter, SearchText::shortName(strategy));
    painter.drawText(QRectF(row.right(), row.top(), digitsWide(*this, 13), row.height()),
                     Qt::AlignRight | Qt::AlignVCenter,
                     median && trials.size() == trials_->puzzles().size() ? countOf(*median) : "…");

    // If there are many points, they are drawn as squares. A square takes a tenth of the time that
    // a circle takes.
    const bool many = trials.size() > 200;
    QColor ink = theme.accent;
    ink.setAlphaF(many ? 0.45F : 0.7F);
    painter.setRenderHint(QPainter::Antialiasing, !many);
    painter.setPen(Qt::NoPen);
    painter.setBrush(ink);
    for (std::size_t puzzle = 0; puzzle < trials.size(); ++puzzle) {
        const QPointF at = placeIn(plot, {strategy, puzzle});
        many ? painter.fillRect(QRectF(at - QPointF(1, 1), QSizeF(3, 3)), ink)
             : painter.drawEllipse(at, 3.5, 3.5);
    }
    if (median)
        painter.fillRect(
            QRectF(xOfCount(plot, median->placements) - 1, row.top() + 2, 3, row.height() - 4),
            theme.guess);
    if (selected_ && isDone({strategy, selected_->puzzle})) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(theme.ink, selected_->strategy == strategy ? 2.5 : 1));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(placeIn(plot, {strategy, selected_->puzzle}), 6, 6);
    }
}

QString TrialChart::caption() const {
    if (selected_)
        return tr("No. %1, %2: %3 placements. Click to watch it.")
            .arg(BoardText::number(trials_->puzzles()[selected_->puzzle].number),
                 SearchText::name(selected_->strategy),
                 countOf(trials_->trialsOf(selected_->strategy)[selected_->puzzle]));
    const std::size_t count = trials_->puzzles().size();
    if (count == 1)
        return tr("Just this puzzle. Open a collection to see how the strategies do on many.");
    return (count < maxChartedPuzzles ? tr("A point for each of the %1 puzzles listed.")
                                      : tr("A point for each of the first %1 puzzles listed."))
        .arg(BoardText::number(count));
}

void TrialChart::select(std::optional<Point> point) {
    selected_ = point;
    QStringList spoken{caption()};
    for (const Strategy strategy : trials_->strategies())
        if (const auto median =
                !point && trials_->isComplete() ? trials_->medianOf(strategy) : std::nullopt)
            spoken << tr("%1: median %2.").arg(SearchText::name(strategy), countOf(*median));
    setAccessibleDescription(spoken.join(u' '));
    update();
}

std::optional<TrialChart::Point> TrialChart::pointNear(QPointF position) const {
    const QRectF plot = plotFor(size());
    std::optional<Point> nearest;
    qreal least = 14;
    for (const Strategy strategy : trials_->strategies())
        for (Point point{strategy, 0}; isDone(point); ++point.puzzle)
            if (const qreal distance = QLineF(placeIn(plot, point), position).length();
                distance < least)
                std::tie(nearest, least) = std::pair(point, distance);
    return nearest;
}

void TrialChart::mouseMoveEvent(QMouseEvent* event) {
    select(pointNear(event->position()));
    setCursor(selected_ ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

void TrialChart::mousePressEvent(QMouseEvent* event) {
    select(pointNear(event->position()));
    choose();
}

void TrialChart::choose() {
    if (selected_)
        emit chosen(trials_->puzzles()[selected_->puzzle].record, selected_->strategy);
}

/// The keys Left and Right select another puzzle of the same strategy. Up and Down select the same
/// puzzle for another strategy.
void TrialChart::selectNeighbour(int key) {
    const std::set<Strategy>& shown = trials_->strategies();
    const Point from = selected_.value_or(Point{*shown.rbegin(), 0});
    if (!isDone(from))
        return;
    std::vector<Point> points;
    const bool alongRow = key == Qt::Key_Left || key == Qt::Key_Right;
    for (const Strategy strategy : shown)
        for (Point point{strategy, 0}; isDone(point); ++point.puzzle)
            if (alongRow ? strategy == from.strategy : point.puzzle == from.puzzle)
                points.push_back(point);
    const auto rankOf = [&](Point point) {
        return std::tuple(point.strategy,
                          trials_->trialsOf(point.strategy)[point.puzzle].placements, point.puzzle);
    };
    std::ranges::sort(points, {}, rankOf);
    const std::ptrdiff_t by = !selected_ ? 0 : key == Qt::Key_Left || key == Qt::Key_Up ? -1 : 1;
    const std::ptrdiff_t at =
        std::ranges::lower_bound(points, rankOf(from), {}, rankOf) - points.begin() + by;
    select(*(points.begin() + std::clamp<std::ptrdiff_t>(at, 0, std::ssize(points) - 1)));
}

void TrialChart::keyPressEvent(QKeyEvent* event) {
    if (event->key() >= Qt::Key_Left && event->key() <= Qt::Key_Down)
        selectNeighbour(event->key());
    else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        choose();
    else
        Figure::keyPressEvent(event);
}

} // namespace lowbit
