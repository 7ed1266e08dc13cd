#pragma once

#include "ui/charts/collection_trials.h"
#include "ui/parts/figure.h"

namespace lowbit {

/// A scatter chart of trials. A trial is one strategy run on one puzzle. Each strategy has a
/// horizontal strip with one point for each puzzle. A point's x is the number of placements, on a
/// logarithmic scale.
class TrialChart : public Figure {
    Q_OBJECT

public:
    /// Identifies one trial.
    struct Point {
        Strategy strategy = Strategy::Mrv;
        std::size_t puzzle = 0; ///< An index into CollectionTrials::puzzles().
    };

    explicit TrialChart(const CollectionTrials& trials);

    /// Returns where the point is drawn in this widget. Its trial must have finished.
    QPointF placeOf(Point point) const { return placeIn(plotFor(size()), point); }

signals:
    /// Emitted when the user clicks a point, or presses Enter on it.
    void chosen(lowbit::RecordIndex record, lowbit::Strategy strategy);

protected:
    void paintFigure(QPainter& painter, QSize size, const Theme& theme) const override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void hideEvent(QHideEvent* /*event*/) override { select(std::nullopt); }
    void keyPressEvent(QKeyEvent* event) override;

private:
    qreal xOfCount(const QRectF& plot, StepCount placements) const;
    QRectF plotFor(QSize size) const;
    QRectF rowIn(const QRectF& plot, Strategy strategy) const;
    QPointF placeIn(const QRectF& plot, Point point) const;
    std::optional<Point> pointNear(QPointF position) const;
    bool isDone(Point point) const;
    void select(std::optional<Point> point);
    void selectNeighbour(int key);
    void choose();
    QString caption() const;
    void paintRow(QPainter& painter, const QRectF& plot, Strategy strategy,
                  const Theme& theme) const;

    const CollectionTrials* trials_;
    /// The scale starts at this power of ten. A tiny board may need fewer than ten placements.
    int firstDecade_ = 1;
    std::optional<Point> selected_;
};

} // namespace lowbit
