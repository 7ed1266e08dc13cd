#pragma once

#include "ui/parts/figure.h"
#include "ui/playback/playback_controller.h"

namespace lowbit {

/// Several strategies on one puzzle and one clock, each with its board and totals, and the lesson.
class CompareView : public Figure {
    Q_OBJECT

public:
    explicit CompareView(const PlaybackController& playback);

    /// The side of each of this many boards, in a view of this size.
    int boardSide(QSize size, int boards) const;

protected:
    void paintFigure(QPainter& painter, QSize size, const Theme& theme) const override;

private:
    void paintSearch(QPainter& painter, const QRect& area, int side, const Snapshot& snapshot,
                     const Theme& theme) const;
    void writeLine(QPainter& painter, QRect& line, const QString& text, const QColor& ink,
                   QFont::Weight weight) const;

    const PlaybackController* playback_;
};

} // namespace lowbit
