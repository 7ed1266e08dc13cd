#include "ui/theme/glyph.h"

#include "ui/theme/theme.h"

#include <QIconEngine>
#include <QPainter>
#include <QPainterPath>

namespace lowbit {
namespace {

/// Returns the glyph's shape on a 16 by 16 square. Every shape points right; the icon engine
/// mirrors the glyphs that point left.
QPainterPath outlineOf(Glyph glyph) {
    QPainterPath path;
    const auto arrow = [&](qreal left, qreal right) {
        path.addPolygon(QPolygonF({{left, 2.5}, {right, 8}, {left, 13.5}}));
    };
    const auto bar = [&](qreal left, qreal width) { path.addRect(left, 2.5, width, 11); };
    switch (glyph) {
    case Glyph::Start:
    case Glyph::End:
        arrow(1, 7);
        arrow(7, 13);
        bar(13, 2);
        break;
    case Glyph::StepBack:
    case Glyph::StepForward:
        bar(2.5, 2);
        arrow(6.5, 14);
        break;
    case Glyph::Rewind:
    case Glyph::Play:
        arrow(4.5, 14);
        break;
    case Glyph::Pause:
        bar(3.5, 3);
        bar(9.5, 3);
        break;
    case Glyph::Stop:
        path.addRect(3, 3, 10, 10);
        break;
    }
    return path;
}

/// Paints a glyph in the current theme whenever Qt draws the icon.
class GlyphEngine : public QIconEngine {
public:
    explicit GlyphEngine(Glyph glyph) : glyph_(glyph) {}

    QIconEngine* clone() const override { return new GlyphEngine(glyph_); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode,
               QIcon::State /*state*/) override {
        const Theme& theme = Theme::current();
        const QColor ink =
            glyph_ == Glyph::Play || glyph_ == Glyph::Pause ? theme.paper : theme.ink;
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->translate(QRectF(rect).center());
        painter->scale(rect.width() / (glyph_ <= Glyph::Rewind ? -16.0 : 16.0),
                       rect.height() / 16.0);
        painter->translate(-8, -8);
        painter->fillPath(outlineOf(glyph_), mode == QIcon::Disabled ? theme.hairline : ink);
        painter->restore();
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        QPixmap pixmap(size);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        paint(&painter, pixmap.rect(), mode, state);
        return pixmap;
    }

private:
    Glyph glyph_;
};

} // namespace

QIcon iconOf(Glyph glyph) {
    return QIcon(new GlyphEngine(glyph));
}

} // namespace lowbit
