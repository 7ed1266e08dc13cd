#pragma once

#include "ui/board/scene.h"
#include "ui/parts/text_cache.h"
#include "ui/theme/theme.h"

#include <QPainter>

namespace lowbit {

/// Draws scenes, for the screen and for paper alike. Every size follows the cell's.
class BoardPainter {
public:
    /// `board` is the square of the 81 cells.
    /// A board that is painted in every frame brings a cache for its digits.
    BoardPainter(QPainter& painter, const QRectF& board, const Theme& theme,
                 TextCache* texts = nullptr);
    Q_DISABLE_COPY_MOVE(BoardPainter)
    ~BoardPainter();

    void paint(const Scene& scene);

    void paintCell(Cell cell, const CellLook& look);
    /// What lies over the cells: rules, outlines and arrows.
    void paintOverlay(const Scene& scene);
    /// The numbers of the rows and the columns, outside the board.
    void paintNumbers();
    void paintOutline(Cell cell, const QColor& colour);

    /// The candidate whose place in a cell is at these fractions of its width and height.
    static Digit candidateAt(QPointF fractions);

private:
    QRectF rectOf(Cell cell) const;
    QPointF centreOf(Cell cell, Digit candidate) const;
    void paintDigit(const QRectF& rect, Digit digit, const CellLook& look);
    void paintCandidates(Cell cell, const CellLook& look);
    void paintRules();
    void paintArrow(const Arrow& arrow);
    void text(QPointF centre, const QString& text, qreal size, QFont::Weight weight,
              const QColor& colour);
    void disc(QPointF centre, qreal radius, const QColor& colour);
    void stroke(QPointF centre, QPointF reach, qreal width, const QColor& colour);

    QPainter* painter_;
    QRectF board_;
    qreal side_; ///< Of a cell.
    const Theme* theme_;
    TextCache* texts_;
};

} // namespace lowbit
