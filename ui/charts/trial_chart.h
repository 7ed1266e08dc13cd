#pragma once

#include "ui/charts/collection_trials.h"
#include "ui/parts/figure.h"

namespace lowbit {

/// A point for each puzzle, in a row for each strategy, by its placements on a logarithmic scale.
class TrialChart : public Figure {
    Q_OBJECT

public:
    struct Point {
        Strategy strategy = Strategy::Mrv;
        std::size_t puzzle = 0;
    };

    explicit TrialChart(const CollectionTrials& trials);

    /// The point's trial must be done.
    QPointF placeOf(Point point) const { return placeIn(plotFor(size()), point); }

signals:
    void chosen(lowbit::RecordIndex record, lowbit::Strategy strategy);

protected:
    void paintFigure(QPainter& painter, QSize size, const Theme& theme) const override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void hideEvent(QHideEvent* /*event*/) override { select(std::nullopt); }
    void keyPressEvent(QKeyEvent* event) override;

private:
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
    std::optional<Point> selected_;
};

} // namespace lowbit
