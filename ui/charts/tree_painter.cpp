#include "ui/charts/tree_painter.h"

#include "ui/theme/fonts.h"

namespace lowbit {
namespace {

void writeText(QPainter& painter, const QRectF& rect, int alignment, const QString& text,
               const QColor& ink, bool strong) {
    painter.setFont(
        pixelFont(painter.font(), strong ? 12 : 11, strong ? QFont::DemiBold : QFont::Normal));
    painter.setPen(ink);
    painter.drawText(rect, alignment | Qt::TextDontClip, text);
}

void paintEdge(QPainter& painter, const TreeLayout::Edge& edge, const Theme& theme) {
    const QColor grey = blend(theme.hairline, theme.muted, 0.3);
    const std::array pens{QPen(theme.guess, 2), QPen(grey, 1.2), QPen(grey, 1.2, Qt::DashLine)};
    painter.setPen(pens.at(static_cast<std::size_t>(edge.kind)));
    painter.drawLine(edge.line);
    writeText(painter, {edge.line.p2() + QPointF(7, -33), QSizeF(80, 16)}, Qt::AlignVCenter,
              edge.text, theme.muted, false);
}

void paintNode(QPainter& painter, const TreeLayout::Shape& node, const Theme& theme) {
    using Kind = TreeLayout::Shape::Kind;
    const auto [fill, ink] = [&]() -> std::pair<QColor, QColor> {
        switch (node.branch.solutions > 0 ? Kind::Solved : node.kind) {
        case Kind::Guess:
            return {theme.guessFill, theme.guess};
        case Kind::Latest:
            return {theme.guess, theme.paper};
        case Kind::Failed:
        case Kind::AllFailed:
        case Kind::DeadEnd:
            return {theme.dangerFill, theme.danger};
        case Kind::Solved:
            return {theme.successFill, theme.success};
        default:
            return {theme.paper, theme.muted};
        }
    }();
    const QRectF& rect = node.rect;
    painter.setPen(QPen(node.kind == Kind::Latest ? fill : ink, 1));
    painter.setBrush(fill);
    if (node.kind == Kind::Failed) {
        painter.drawPolygon(
            QPolygonF({rect.bottomLeft(), {rect.center().x(), rect.top()}, rect.bottomRight()}));
        writeText(painter, rect.adjusted(0, 8, 0, 0), Qt::AlignCenter, node.text, ink, true);
        writeText(painter, {rect.bottomLeft(), QSizeF(rect.width(), 15)}, Qt::AlignCenter,
                  node.caption, ink, false);
    } else {
        painter.drawRoundedRect(rect, rect.height() / 2, rect.height() / 2);
        writeText(painter, rect, Qt::AlignCenter, node.text, ink, node.kind != Kind::Untried);
    }
}

} // namespace

void paintTree(QPainter& painter, const TreeLayout& tree, const QRectF& visible,
               const Theme& theme) {
    const QRectF near = visible.adjusted(-40, -40, 40, 40);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const TreeLayout::Edge& edge : tree.edges)
        if (edge.line.y2() >= near.top() && edge.line.y1() <= near.bottom())
            paintEdge(painter, edge, theme);
    // A shape that the top edge would cut is left out, because half a label cannot be read.
    for (const TreeLayout::Shape& node : tree.nodes)
        if (near.intersects(node.rect) && node.rect.top() >= visible.top())
            paintNode(painter, node, theme);
}

Drawing drawingOf(const TreeLayout& tree) {
    return {tree.bounds.size().toSize(), [tree](QPainter& painter) {
                painter.translate(-tree.bounds.topLeft());
                paintTree(painter, tree, tree.bounds, Theme::light());
            }};
}

} // namespace lowbit
