#include "ui/board/colours.h"

#include <QIconEngine>

#include <cmath>

namespace lowbit {
namespace {

struct Pattern {
    bool across = false;
    bool down = false;
    bool rising = false;
    bool falling = false;
    bool dotted = false;
    int corners = 0; ///< The number of corners of the shape behind a candidate.
    qreal turn = 0;  ///< The angle of the shape's first corner.
    qreal reach = 1; ///< Scales the shape. A pointed shape must be larger to hold its digit.
};

constexpr std::array<Pattern, allColours.size()> patterns{{
    {.rising = true, .corners = 32},
    {.dotted = true, .corners = 4, .turn = 45, .reach = 1.22},
    {.across = true, .corners = 4, .reach = 1.25},
    {.down = true, .corners = 3, .turn = 90, .reach = 1.45},
    {.across = true, .down = true, .corners = 3, .turn = 270, .reach = 1.45},
    {.falling = true, .corners = 5, .turn = 90, .reach = 1.15},
}};

const Pattern& patternOf(Colour colour) {
    return patterns.at(static_cast<std::size_t>(colour));
}

QColor tintOf(Colour colour, const Theme& theme) {
    return theme.tints.at(static_cast<std::size_t>(colour));
}

/// Returns the colour `tint` with a lightness that is closer to the lightness of the theme's text.
/// A `share` of 0 keeps the tint's lightness, and 1 gives the text's lightness.
QColor deepened(const QColor& tint, const Theme& theme, float share) {
    return QColor::fromHslF(tint.hslHueF(), 0.7F,
                            std::lerp(tint.lightnessF(), theme.ink.lightnessF(), share));
}

class SwatchEngine : public QIconEngine {
public:
    explicit SwatchEngine(Colour colour) : colour_(colour) {}

    QIconEngine* clone() const override { return new SwatchEngine(colour_); }
    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        return size.isEmpty() ? QPixmap() : QIconEngine::pixmap(size, mode, state);
    }
    void paint(QPainter* painter, const QRect& rect, QIcon::Mode /*mode*/,
               QIcon::State /*state*/) override {
        const Theme& theme = Theme::current();
        paintCellColour(*painter, rect, colour_, theme);
        painter->setPen(deepened(tintOf(colour_, theme), theme, 0.5F));
        painter->drawRect(rect.adjusted(0, 0, -1, -1));
    }

private:
    Colour colour_;
};

} // namespace

void paintCellColour(QPainter& painter, const QRectF& cell, Colour colour, const Theme& theme) {
    const Pattern& pattern = patternOf(colour);
    const QColor tint = tintOf(colour, theme);
    const bool isSwatch = cell.width() < 30;
    const int stripes = isSwatch ? 3 : 5;
    QList<QLineF> lines;
    for (int stripe = 0; stripe < stripes; ++stripe) {
        const qreal at = (stripe + 0.5) / stripes;
        if (pattern.across)
            lines << QLineF(0, at, 1, at);
        if (pattern.down)
            lines << QLineF(at, 0, at, 1);
        if (pattern.rising)
            lines << QLineF(0, 2 * at, 2 * at, 0);
        if (pattern.falling)
            lines << QLineF(1, 2 * at, 1 - 2 * at, 0);
        for (int dot = 0; pattern.dotted && dot < stripes; ++dot)
            lines << QLineF(at, (dot + 0.5) / stripes, at + 0.001, (dot + 0.5) / stripes);
    }
    painter.save();
    painter.fillRect(cell, tint);
    painter.setClipRect(cell, Qt::IntersectClip);
    painter.setRenderHint(QPainter::Antialiasing);
    const qreal width = std::max(1.0, 0.022 * cell.width()) * (pattern.dotted ? 2.6 : 1);
    painter.setPen(
        QPen(deepened(tint, theme, isSwatch ? 0.5F : 0.17F), width, Qt::SolidLine, Qt::RoundCap));
    const QTransform toCell =
        QTransform::fromTranslate(cell.left(), cell.top()).scale(cell.width(), cell.height());
    for (const QLineF& line : std::as_const(lines))
        painter.drawLine(toCell.map(line));
    painter.restore();
}

void paintCandidateColour(QPainter& painter, QPointF centre, qreal radius, Colour colour,
                          const Theme& theme) {
    const Pattern& pattern = patternOf(colour);
    QPolygonF shape;
    for (int corner = 0; corner < pattern.corners; ++corner)
        shape << centre + QLineF::fromPolar(radius * pattern.reach,
                                            pattern.turn + 360.0 * corner / pattern.corners)
                              .p2();
    painter.setPen(QPen(deepened(tintOf(colour, theme), theme, 0.6F), radius / 7, Qt::SolidLine,
                        Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(deepened(tintOf(colour, theme), theme, 0.18F));
    painter.drawPolygon(shape);
}

QIcon iconOf(Colour colour) {
    return QIcon(new SwatchEngine(colour));
}

} // namespace lowbit
