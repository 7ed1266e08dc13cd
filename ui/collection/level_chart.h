#pragma once

#include "ui/collection/collection_checker.h"

#include <QWidget>

namespace lowbit {

/// A bar chart of how many puzzles of the collection have each level.
class LevelChart : public QWidget {
    Q_OBJECT

public:
    LevelChart();

    void setCounts(const LevelCounts& counts);
    QSize sizeHint() const override { return {0, 4 * fontMetrics().height()}; }

signals:
    void clicked(lowbit::Level level);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    LevelCounts counts_{};
};

} // namespace lowbit
