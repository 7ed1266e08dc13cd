#include "ui/print/booklet.h"

#include "core/engine/engine.h"
#include "ui/board/board_painter.h"
#include "ui/board/game_scene.h"
#include "ui/theme/fonts.h"

#include <QPagedPaintDevice>

namespace lowbit {
namespace {

/// Pages are laid out in these units, whatever the device's resolution.
constexpr qreal pageWidth = 2000;

/// Black on white, with rules dark enough to survive a photocopier.
Theme paperTheme() {
    Theme theme = Theme::light();
    theme.ink = theme.boxLine = Qt::black;
    theme.hairline = QColor(0x999999);
    return theme;
}

} // namespace

bool Booklet::print(QPagedPaintDevice& device, const Cancelled& cancelled) const {
    QPainter painter;
    if (!painter.begin(&device))
        return false;
    painter.scale(device.width() / pageWidth, device.width() / pageWidth);
    constexpr qreal footerHeight = 36;
    const QSizeF page(pageWidth, pageWidth * device.height() / device.width() - footerHeight);
    const int narrow = options_.perPage > 2 ? 2 : 1;
    const int columns = page.width() > page.height() ? options_.perPage / narrow : narrow;
    const QSizeF slotSize(page.width() / columns, page.height() * columns / options_.perPage);

    int pages = 0;
    for (int section = 0; section < (options_.solutions ? 2 : 1); ++section) {
        int count = 0;
        for (const Item& item : items_) {
            if (cancelled())
                return false;
            const int place = count % options_.perPage;
            if (place == 0) {
                if (pages > 0)
                    device.newPage();
                paintFooter(painter, {0, page.height(), page.width(), footerHeight}, ++pages);
            }
            const int row = place / columns;
            const QRectF slot(QPointF(place % columns * slotSize.width(), row * slotSize.height()),
                              slotSize);
            if (section == 0)
                paintSlot(painter, slot, gameScene(item.game), item.caption);
            else
                paintSolution(painter, slot, item);
            ++count;
        }
    }
    return painter.end();
}

void Booklet::paintFooter(QPainter& painter, const QRectF& footer, int page) const {
    painter.setFont(pixelFont(painter.font(), 24));
    painter.setPen(paperTheme().muted);
    const QString title = QFontMetricsF(painter.font())
                              .elidedText(title_.simplified(), Qt::ElideMiddle, footer.width() / 2);
    painter.drawText(footer, Qt::AlignCenter, tr("%1 · page %2").arg(title, QString::number(page)));
}

void Booklet::paintSolution(QPainter& painter, const QRectF& slot, const Item& item) {
    const Answer answer = solve(item.game.position.clues, 2);
    Scene scene = Scene::of({item.game.position.clues});
    scene.overlay(answer.solution, Ink::Entry);
    const std::array patterns{tr("No solution: %1"), tr("Solution: %1"),
                              tr("One of several solutions: %1")};
    paintSlot(painter, slot, scene, patterns.at(answer.count).arg(item.caption));
}

void Booklet::paintSlot(QPainter& painter, const QRectF& slot, const Scene& scene,
                        const QString& caption) {
    constexpr qreal gap = 50;
    constexpr qreal captionHeight = 60;
    const qreal side = std::min(slot.width() - 2 * gap, slot.height() - captionHeight - gap);
    const QRectF board(slot.center().x() - side / 2, slot.top() + captionHeight, side, side);
    const Theme theme = paperTheme();
    painter.setFont(pixelFont(painter.font(), 28));
    painter.setPen(theme.ink);
    painter.drawText(
        board.topLeft() - QPointF(0, 16),
        QFontMetricsF(painter.font()).elidedText(caption.simplified(), Qt::ElideMiddle, side));
    BoardPainter(painter, board, theme).paint(scene);
}

} // namespace lowbit
