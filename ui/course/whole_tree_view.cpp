#include "ui/course/whole_tree_view.h"

#include "core/wording/board_text.h"
#include "core/wording/search_text.h"
#include "ui/theme/fonts.h"

#include <QPainter>

namespace lowbit {

WholeTreeView::WholeTreeView() {
    setAccessibleName(tr("Search tree"));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setMinimumHeight(6 * fontInfo().pixelSize());
}

void WholeTreeView::setTree(WholeTree tree, const Board& board, StepCount step) {
    tree_ = std::move(tree);
    board_ = board;
    step_ = step;
    QStringList placed;
    QStringList undone;
    for (const WholeTree::Placement& one : tree_.placements)
        if (one.placedAt <= step)
            (one.undoneAt <= step ? undone : placed) << SearchText::placement(one.candidate, board);
    setAccessibleDescription(
        tr("On the board: %1. Undone: %2.").arg(placed.join(", "), undone.join(", ")));
    update();
}

void WholeTreeView::paintFigure(QPainter& painter, QSize size, const Theme& theme) const {
    if (tree_.placements.empty())
        return;
    // One more column holds the clues, and half a column holds the marks at the ends of the paths.
    const auto columns =
        static_cast<qreal>(
            std::ranges::max(tree_.placements, {}, &WholeTree::Placement::depth).depth) +
        2.5;
    const auto rows = static_cast<qreal>(tree_.placements.back().path + 1);
    const qreal pitch =
        std::min({size.width() / columns, size.height() / rows, 6.0 * fontInfo().pixelSize()});
    const qreal top = (size.height() - rows * pitch) / 2;
    const auto rectAt = [&](std::size_t column, std::size_t row) {
        return QRectF(pitch * (static_cast<qreal>(column) + 0.04),
                      top + pitch * (static_cast<qreal>(row) + 0.12), 0.8 * pitch, 0.76 * pitch);
    };
    const auto rectOf = [&](const WholeTree::Placement& one) {
        return rectAt(one.depth + 1, one.path);
    };

    painter.setRenderHint(QPainter::Antialiasing);
    for (const WholeTree::Placement& one : tree_.placements) {
        const QPointF from =
            (one.parent ? rectOf(tree_.placements[*one.parent]) : rectAt(0, 0)).center();
        const QPointF to = rectOf(one).center();
        const bool isOnBoard = one.placedAt <= step_ && one.undoneAt > step_;
        painter.setPen(isOnBoard ? QPen(theme.accent, 2) : QPen(theme.hairline, 1.5));
        painter.drawPolyline(QPolygonF({from, {from.x(), to.y()}, to}));
    }
    painter.setPen(theme.muted);
    painter.setBrush(theme.shade);
    painter.drawRoundedRect(rectAt(0, 0), 6, 6);
    painter.setFont(pixelFont(font(), 0.22 * pitch));
    painter.setPen(theme.ink);
    painter.drawText(rectAt(0, 0), Qt::AlignCenter, tr("Clues"));
    for (const WholeTree::Placement& one : tree_.placements)
        paintPlacement(painter, rectOf(one), one, theme);
}

void WholeTreeView::paintPlacement(QPainter& painter, const QRectF& rect,
                                   const WholeTree::Placement& placement,
                                   const Theme& theme) const {
    const bool hasHappened = placement.placedAt <= step_;
    const bool isUndone = placement.undoneAt <= step_;
    const auto [fill, ink] = !hasHappened        ? std::pair(theme.paper, theme.hairline)
                             : isUndone          ? std::pair(theme.shade, theme.muted)
                             : placement.isGuess ? std::pair(theme.guessFill, theme.guess)
                                                 : std::pair(theme.accentFill, theme.accent);
    const bool isLatest = placement.placedAt == step_ || placement.undoneAt == step_;
    painter.setPen(QPen(ink, isLatest ? 2.5 : 1, hasHappened ? Qt::SolidLine : Qt::DashLine));
    painter.setBrush(fill);
    painter.drawRoundedRect(rect, 6, 6);
    if (!hasHappened)
        return;
    painter.setFont(pixelFont(font(), 0.28 * rect.height()));
    painter.drawText(rect.adjusted(0, 3, 0, 0), Qt::AlignHCenter | Qt::AlignTop,
                     BoardText::name(placement.candidate.cell));
    painter.setFont(pixelFont(font(), 0.46 * rect.height(), QFont::Bold));
    const QRectF digit = rect.adjusted(0, 0.36 * rect.height(), 0, 0);
    painter.drawText(digit, Qt::AlignCenter, BoardText::name(placement.candidate.digit, board_));
    if (const QPointF half(0.25 * rect.width(), -0.16 * rect.height()); isUndone) {
        painter.setPen(QPen(ink, 1.5));
        painter.drawLine(digit.center() - half, digit.center() + half);
    }
    if (placement.isDeadEnd || placement.isSolution) {
        painter.setPen(placement.isSolution ? theme.success : theme.danger);
        painter.drawText(rect.translated(1.1 * rect.width(), 0), Qt::AlignLeft | Qt::AlignVCenter,
                         placement.isSolution ? "✓" : "✗");
    }
}

} // namespace lowbit
