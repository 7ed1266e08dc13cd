#include "ui/print/booklet.h"

#include "core/engine/engine.h"
#include "core/wording/board_text.h"
#include "ui/board/board_painter.h"
#include "ui/board/game_scene.h"
#include "ui/theme/fonts.h"

#include <QPagedPaintDevice>

#include <numeric>

namespace lowbit {
namespace {

/// A page is laid out as if it were this many units wide, whatever the device's resolution.
constexpr qreal pageWidth = 2000;
constexpr qreal footerHeight = 36;

/// Returns a black-on-white theme, whose grid lines are dark enough to be photocopied.
Theme paperTheme() {
    Theme theme = Theme::light();
    theme.ink = theme.boxLine = Qt::black;
    theme.hairline = QColor(0x999999);
    return theme;
}

/// Returns the area of the page for one puzzle. `place` counts from 0, in reading order.
QRectF slotOf(QSizeF page, int perPage, int place) {
    const int narrow = perPage > 6 ? 3 : perPage > 2 ? 2 : 1;
    const int columns = page.width() > page.height() ? perPage / narrow : narrow;
    const QSizeF size(page.width() / columns, page.height() * columns / perPage);
    const int row = place / columns;
    return {QPointF(place % columns * size.width(), row * size.height()), size};
}

int pagesNeeded(std::size_t items, int itemsPerPage) {
    return itemsPerPage == 0 ? 0 : (static_cast<int>(items) + itemsPerPage - 1) / itemsPerPage;
}

/// Scales the painter so that the printable area is pageWidth units wide. Returns the size of that
/// area without the footer, in the new units.
QSizeF scaleToPage(QPainter& painter, QSizeF area) {
    painter.scale(area.width() / pageWidth, area.width() / pageWidth);
    return {pageWidth, pageWidth * area.height() / area.width() - footerHeight};
}

} // namespace

int Booklet::Options::pageCount(std::size_t puzzleCount) const {
    return (titlePage ? 1 : 0) + pagesNeeded(puzzleCount, perPage) +
           pagesNeeded(puzzleCount, solutionsPerPage);
}

QImage Booklet::picture(int page, QSize room) const {
    const QSizeF millimetres = paper().size(QPageSize::Millimeter);
    QImage image(millimetres.scaled(room, Qt::KeepAspectRatio).toSize().expandedTo({1, 1}),
                 QImage::Format_RGB32);
    image.fill(Qt::white);
    const QRectF area = QRectF(image.rect()) - margins * (image.width() / millimetres.width());
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(area.topLeft());
    paintPage(painter, scaleToPage(painter, area.size()), page);
    painter.end();
    return image;
}

bool Booklet::print(QPagedPaintDevice& device, const Cancelled& cancelled) const {
    std::vector<int> pages(static_cast<std::size_t>(pageCount()));
    std::iota(pages.begin(), pages.end(), 1);
    return print(device, pages, cancelled);
}

bool Booklet::print(QPagedPaintDevice& device, const std::vector<int>& pages,
                    const Cancelled& cancelled) const {
    QPainter painter;
    if (!painter.begin(&device))
        return false;
    const QSizeF page = scaleToPage(painter, QSizeF(device.width(), device.height()));
    for (bool isFirst = true; const int number : pages) {
        if (cancelled())
            return false;
        if (!std::exchange(isFirst, false))
            device.newPage();
        paintPage(painter, page, number);
    }
    return painter.end();
}

void Booklet::paintPage(QPainter& painter, QSizeF page, int number) const {
    Q_ASSERT(number >= 1 && number <= pageCount());
    if (options_.titlePage && number == 1) {
        paintTitlePage(painter, page);
        return;
    }
    paintFooter(painter, {0, page.height(), page.width(), footerHeight}, number);
    const int afterTitle = number - (options_.titlePage ? 2 : 1);
    const int puzzlePages = pagesNeeded(items_.size(), options_.perPage);
    const bool solutions = afterTitle >= puzzlePages;
    const int perPage = solutions ? options_.solutionsPerPage : options_.perPage;
    const int first = (solutions ? afterTitle - puzzlePages : afterTitle) * perPage;
    for (int index = first; index < first + perPage && index < std::ssize(items_); ++index) {
        const Item& item = items_[static_cast<std::size_t>(index)];
        const QRectF slot = slotOf(page, perPage, index - first);
        if (solutions)
            paintSolution(painter, slot, item);
        else
            paintSlot(painter, slot, gameScene(item.game), item.heading, item.caption);
    }
}

void Booklet::paintTitlePage(QPainter& painter, QSizeF page) const {
    const Theme theme = paperTheme();
    const QRectF above(0.1 * page.width(), 0, 0.8 * page.width(), 0.4 * page.height());
    painter.setFont(pixelFont(painter.font(), 120, QFont::Bold));
    painter.setPen(theme.ink);
    QTextOption wrapped(Qt::AlignHCenter | Qt::AlignBottom);
    wrapped.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    painter.drawText(above, title_.simplified(), wrapped);
    painter.fillRect(QRectF(above.center().x() - 150, above.bottom() + 60, 300, 6), theme.ink);
    QStringList rules;
    for (const Item& item : items_)
        rules << BoardText::rule(item.game.position.board());
    rules.removeDuplicates();
    painter.setFont(pixelFont(painter.font(), 52));
    painter.setPen(theme.muted);
    painter.drawText(QRectF(above.left(), above.bottom() + 120, above.width(), 400),
                     Qt::AlignHCenter | Qt::TextWordWrap,
                     (items_.size() == 1 ? tr("1 puzzle") : tr("%1 puzzles").arg(items_.size())) +
                         "\n\n" + (rules.size() == 1 ? rules.first() : QString()));
}

void Booklet::paintFooter(QPainter& painter, const QRectF& footer, int page) const {
    painter.setFont(pixelFont(painter.font(), 24));
    painter.setPen(paperTheme().muted);
    const QString title = QFontMetricsF(painter.font())
                              .elidedText(title_.simplified(), Qt::ElideMiddle, footer.width() / 2);
    painter.drawText(footer, Qt::AlignCenter, tr("%1 · page %2").arg(title, QString::number(page)));
}

void Booklet::paintSolution(QPainter& painter, const QRectF& slot, const Item& item) {
    const Answer answer = answerOf(item.game.position.givens(), {2});
    Scene scene = Scene::of({item.game.position.clues});
    scene.overlay(answer.solution, Ink::Entry);
    const std::array patterns{tr("No solution: %1"), tr("Solution: %1"),
                              tr("One of several solutions: %1")};
    paintSlot(painter, slot, scene, patterns.at(answer.count).arg(item.heading), {});
}

void Booklet::paintSlot(QPainter& painter, const QRectF& slot, const Scene& scene,
                        const QString& heading, const QString& caption) {
    constexpr qreal gap = 50;
    constexpr qreal lineHeight = 60;
    const qreal side = std::min(slot.width() - 2 * gap, slot.height() - 2 * lineHeight - gap);
    const QRectF board(slot.center().x() - side / 2, slot.top() + lineHeight, side, side);
    const Theme theme = paperTheme();
    const auto write = [&](QPointF start, const QString& text, QFont::Weight weight) {
        painter.setFont(pixelFont(painter.font(), 30, weight));
        painter.drawText(
            start,
            QFontMetricsF(painter.font()).elidedText(text.simplified(), Qt::ElideMiddle, side));
    };
    painter.setPen(theme.ink);
    write(board.topLeft() - QPointF(0, 16), heading, QFont::Bold);
    write(board.bottomLeft() + QPointF(0, 42), caption, QFont::Normal);
    BoardPainter(painter, board, scene.board, theme).paint(scene);
}

} // namespace lowbit
