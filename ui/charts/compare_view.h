#pragma once

#include "ui/parts/figure.h"
#include "ui/playback/playback_controller.h"

namespace lowbit {

/// Shows several strategies side by side, on the same puzzle and at the same step. Each strategy
/// has a small board and its totals. Two lines below them say which strategy wins, and why.
class CompareView : public Figure {
    Q_OBJECT

public:
    explicit CompareView(const PlaybackController& playback);

    /// Returns the width of one board in pixels, when a view of this size shows this many boards.
    int boardSide(QSize size, int boards) const;

protected:
    void paintFigure(QPainter& painter, QSize size, const Theme& theme) const override;

private:
    int countHeight(int columnWidth) const;
    int sentenceHeight(int width) const;
    int textHeight(int width, int boards) const;
    void paintSearch(QPainter& painter, const QRect& area, int side, const Snapshot& snapshot,
                     const Theme& theme) const;
    void writeLine(QPainter& painter, QRect& line, const QString& text, const QColor& ink,
                   QFont::Weight weight) const;

    const PlaybackController* playback_;
};

} // namespace lowbit
