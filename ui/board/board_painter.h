#pragma once

#include "ui/board/scene.h"
#include "ui/parts/text_cache.h"
#include "ui/theme/theme.h"

#include <QPainter>

namespace lowbit {

/// Draws a Scene (a description of what each cell shows), for the screen, for paper and for picture
/// files. All sizes are fractions of a cell's side.
class BoardPainter {
public:
    /// `square` is the area that the board's cells fill. A caller that paints many times a second
    /// should pass a cache for the digits.
    BoardPainter(QPainter& painter, const QRectF& square, Board board, const Theme& theme,
                 TextCache* texts = nullptr);
    Q_DISABLE_COPY_MOVE(BoardPainter)
    ~BoardPainter();

    void paint(const Scene& scene);

    void paintCell(Cell cell, const CellLook& look);
    /// Paints what lies over the cells: the grid lines, outlines and arrows.
    void paintOverlay(const Scene& scene);
    /// Paints the numbers of the rows and the columns, outside the board.
    void paintNumbers();
    void paintOutline(Cell cell, const QColor& colour);

    void paintSelection(CellSet cells);

private:
    QRectF rectOf(Cell cell) const;
    QString symbolOf(Digit digit) const { return QString::fromStdString(board_.symbolOf(digit)); }
    QPointF pointIn(Cell cell, QPointF place) const;
    void paintSurface(Cell cell, const CellLook& look);
    void paintDigit(const QRectF& rect, Digit digit, const CellLook& look);
    void paintCandidates(Cell cell, const CellLook& look);
    void paintMark(QPointF centre, Digit digit, const CellLook& look, QColor ink);
    void paintGridLines();
    void paintDiagonals(Cell cell);
    void paintArrow(QPointF from, QPointF to, bool strong);
    void text(QPointF centre, const QString& text, qreal size, QFont::Weight weight,
              const QColor& colour);
    void disc(QPointF centre, qreal radius, const QColor& colour);
    void stroke(QPointF centre, QPointF reach, qreal width, const QColor& colour);

    QPainter* painter_;
    QRectF square_;
    Board board_;
    qreal side_; ///< The length of a cell's side.
    const Theme* theme_;
    TextCache* texts_;
};

} // namespace lowbit
