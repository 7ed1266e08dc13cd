#include "ui/board/board_painter.h"

#include "ui/board/colours.h"
#include "ui/board/mark_places.h"
#include "ui/theme/fonts.h"

#include <QPainterPath>

#include <cmath>

namespace lowbit {
namespace {

QColor surfaceOf(Cell cell, const CellLook& look, const Theme& theme) {
    const bool shaded = cell.box() % 2 == 1;
    if (look.heat > 0)
        return theme.heat(look.heat);
    const std::array fills{shaded ? theme.shade : theme.paper,
                           shaded ? blend(theme.peerFill, theme.accentFill, 0.3) : theme.peerFill,
                           theme.accentFill,
                           theme.guessFill,
                           theme.dangerFill,
                           theme.successFill};
    return fills.at(static_cast<std::size_t>(look.fill));
}

QColor outlineOf(Fill fill, const Theme& theme) {
    const std::array inks{theme.ink,   theme.accent, theme.accent,
                          theme.guess, theme.danger, theme.success};
    return inks.at(static_cast<std::size_t>(fill));
}

QColor inkOf(const CellLook& look, const Theme& theme) {
    const std::array inks{theme.ink, theme.accent, theme.guess, theme.success, theme.danger};
    if (look.heat > 0)
        return theme.ink;
    return look.wrong ? theme.danger : inks.at(static_cast<std::size_t>(look.ink));
}

} // namespace

BoardPainter::BoardPainter(QPainter& painter, const QRectF& board, const Theme& theme,
                           TextCache* texts)
    : painter_(&painter), board_(board), side_(board.width() / 9), theme_(&theme), texts_(texts) {
    painter_->save();
}

BoardPainter::~BoardPainter() {
    painter_->restore();
}

void BoardPainter::paint(const Scene& scene) {
    for (const Cell cell : allCells)
        paintCell(cell, scene.cells[cell]);
    paintOverlay(scene);
}

QRectF BoardPainter::rectOf(Cell cell) const {
    return {board_.left() + cell.column() * side_, board_.top() + cell.row() * side_, side_, side_};
}

QPointF BoardPainter::pointIn(Cell cell, QPointF place) const {
    return rectOf(cell).center() + place * side_;
}

/// Paints the cell's background. If the cell has both a highlight and a player's colour, the colour
/// is drawn as a frame around the highlight. The faint highlight of the cursor's peers (Fill::Peer)
/// is not drawn on a coloured cell.
void BoardPainter::paintSurface(Cell cell, const CellLook& look) {
    painter_->setRenderHint(QPainter::Antialiasing, false);
    const qreal frame = look.colour ? 0.13 * side_ : 0;
    if (look.colour)
        paintCellColour(*painter_, rectOf(cell), *look.colour, *theme_);
    if (!look.colour || look.fill > Fill::Peer)
        painter_->fillRect(rectOf(cell).adjusted(frame, frame, -frame, -frame),
                           surfaceOf(cell, look, *theme_));
    painter_->setRenderHint(QPainter::Antialiasing);
}

void BoardPainter::paintCell(Cell cell, const CellLook& look) {
    const QRectF rect = rectOf(cell);
    paintSurface(cell, look);
    if (look.digit)
        paintDigit(rect, *look.digit, look);
    else
        paintCandidates(cell, look);
    if (look.dashed) {
        const qreal inset = 0.05 * side_;
        painter_->setPen(QPen(theme_->accent, 0.018 * side_, Qt::DashLine));
        painter_->setBrush(Qt::NoBrush);
        painter_->drawRect(rect.adjusted(inset, inset, -inset, -inset));
    }
    if (look.deadEnd) {
        stroke(rect.center(), {0.17, 0.17}, 0.06, theme_->danger);
        stroke(rect.center(), {0.17, -0.17}, 0.06, theme_->danger);
    }
    if (look.breakpoint)
        disc(rect.topRight() + QPointF(-0.1, 0.1) * side_, 0.075, theme_->danger);
    if (look.guessNumber > 0) {
        const QPointF centre = rect.topLeft() + QPointF(0.18, 0.18) * side_;
        disc(centre, 0.145, theme_->guess);
        text(centre, QString::number(look.guessNumber), 0.18, QFont::Bold, theme_->paper);
    }
    if (!look.caption.isEmpty())
        text(rect.center() + QPointF(0, 0.34 * side_), look.caption, 0.19, QFont::Normal,
             theme_->ink);
}

void BoardPainter::paintDigit(const QRectF& rect, Digit digit, const CellLook& look) {
    const QColor ink = inkOf(look, *theme_);
    const bool bold = look.ink == Ink::Clue || look.ink == Ink::Proposed;
    const QPointF centre = rect.center() - QPointF(0, look.caption.isEmpty() ? 0 : 0.07 * side_);
    text(centre, QChar(digit.character()), 0.54, bold ? QFont::Bold : QFont::Normal, ink);
    if (look.ink == Ink::Struck)
        stroke(centre, {0.22, -0.22}, 0.04, ink);
    if (look.wrong)
        stroke(centre + QPointF(0, 0.31 * side_), {0.18, 0}, 0.045, ink);
}

void BoardPainter::paintCandidates(Cell cell, const CellLook& look) {
    const DigitSet centre = centreMarksOf(look);
    for (const Digit digit : centre)
        paintMark(pointIn(cell, markPlace(look, digit)), digit, look, theme_->muted);
    for (const Digit digit : look.corners)
        paintMark(pointIn(cell, cornerPlace(look.corners, digit)), digit,
                  centre.contains(digit) ? CellLook{.centred = true} : look, theme_->accent);
}

void BoardPainter::paintMark(QPointF centre, Digit digit, const CellLook& look, QColor ink) {
    const qreal radius = look.centred ? 0.11 : 0.14;
    const bool struck = look.struck.contains(digit);
    bool bold = true;
    if (struck) {
        disc(centre, radius, theme_->dangerFill);
        ink = theme_->danger;
    } else if (const std::optional<Colour> colour = look.candidateColours[digit]) {
        paintCandidateColour(*painter_, centre, 0.92 * radius * side_, *colour, *theme_);
        ink = theme_->ink;
    } else if (look.stressed.contains(digit)) {
        disc(centre, radius, theme_->accent);
        ink = theme_->paper;
    } else if ((look.denied | look.linked).contains(digit)) {
        ink = look.denied.contains(digit) ? theme_->guess : ink;
        disc(centre, radius, ink);
        disc(centre, radius - 0.022, theme_->paper);
    } else {
        bold = false;
    }
    text(centre, QChar(digit.character()), 0.215, bold ? QFont::Bold : QFont::Normal, ink);
    if (struck)
        stroke(centre, {0.1, -0.1}, 0.022, ink);
}

void BoardPainter::paintOverlay(const Scene& scene) {
    paintGridLines();
    for (const Cell cell : allCells)
        if (scene.cells[cell].outlined)
            paintOutline(cell, outlineOf(scene.cells[cell].fill, *theme_));
    for (const auto& [from, fromDigit, to, toDigit, strong] : scene.arrows)
        paintArrow(pointIn(from, markPlace(scene.cells[from], fromDigit)),
                   pointIn(to, markPlace(scene.cells[to], toDigit)), strong);
}

void BoardPainter::paintNumbers() {
    for (int line = 0; line < 9; ++line) {
        const QPointF along((line + 0.5) * side_, -0.22 * side_);
        for (const QPointF place : {along, along.transposed()})
            text(board_.topLeft() + place, QString::number(line + 1), 0.23, QFont::Normal,
                 theme_->muted);
    }
}

void BoardPainter::paintGridLines() {
    // On the screen, the lines lie on whole pixels and look sharpest without antialiasing. On a
    // scaled page a line can be thinner than a pixel, and would vanish without antialiasing.
    painter_->setRenderHint(QPainter::Antialiasing, painter_->transform().isScaling());
    const auto rule = [&](int line, qreal width, const QColor& colour) {
        // The outermost lines are drawn just inside the board, where the view does not cut them
        // off.
        const qreal at =
            std::clamp(line * side_ - std::ceil(width / 2), 0.0, board_.width() - width);
        painter_->fillRect(QRectF(board_.left() + at, board_.top(), width, board_.height()),
                           colour);
        painter_->fillRect(QRectF(board_.left(), board_.top() + at, board_.width(), width), colour);
    };
    for (const int line : {1, 2, 4, 5, 7, 8})
        rule(line, std::max(1.0, std::round(side_ / 70)), theme_->hairline);
    for (const int line : {0, 3, 6, 9})
        rule(line, std::max(side_ < 30 ? 1.0 : 2.0, std::round(side_ / 30)), theme_->boxLine);
}

void BoardPainter::paintOutline(Cell cell, const QColor& colour) {
    const qreal width = std::max(2.0, side_ * 0.045);
    painter_->setRenderHint(QPainter::Antialiasing);
    painter_->setPen(QPen(colour, width));
    painter_->setBrush(Qt::NoBrush);
    const qreal inset = width / 2;
    painter_->drawRoundedRect(rectOf(cell).adjusted(inset, inset, -inset, -inset), width, width);
}

/// Draws one outline around each group of adjacent selected cells.
void BoardPainter::paintSelection(CellSet cells) {
    QPainterPath region;
    region.setFillRule(Qt::WindingFill);
    for (const Cell cell : cells)
        region.addRect(rectOf(cell));
    region = region.simplified();
    QColor wash = theme_->accent;
    wash.setAlphaF(0.13F);
    painter_->save();
    painter_->setClipPath(region);
    painter_->setPen(QPen(theme_->accent, std::max(4.0, side_ * 0.09), Qt::SolidLine, Qt::SquareCap,
                          Qt::MiterJoin));
    painter_->setBrush(wash);
    painter_->drawPath(region);
    painter_->restore();
}

void BoardPainter::paintArrow(QPointF from, QPointF to, bool strong) {
    const QLineF straight(from, to);
    // The arrow bends slightly, so that it does not cover the candidates between its ends. If the
    // two candidates are very close, a direct arrow would be too short to see, so the arrow makes a
    // loop to one side. The loop goes towards the cell's centre, because the other side may be
    // outside the board.
    const bool isShort = straight.length() < 0.5 * side_;
    const QLineF normal = straight.normalVector().unitVector();
    const QPointF offCentre(std::fmod(straight.center().x() - board_.left(), side_) - side_ / 2,
                            std::fmod(straight.center().y() - board_.top(), side_) - side_ / 2);
    QPointF aside(normal.dx(), normal.dy());
    if (isShort && QPointF::dotProduct(aside, offCentre) > 0)
        aside = -aside;
    const QPointF bend = straight.center() + aside * std::min(0.4 * side_, straight.length() / 5);
    const QPointF leaving = isShort ? from + aside * 0.5 * side_ : bend;
    const QPointF arriving = isShort ? to + aside * 0.5 * side_ : bend;
    const auto towards = [&](QPointF end, QPointF goal, qreal distance, qreal turn = 0) {
        return end + QLineF::fromPolar(distance * side_, QLineF(end, goal).angle() + turn).p2();
    };
    const QPointF tip = towards(to, arriving, 0.15);
    QPainterPath path(towards(from, leaving, 0.15));
    if (isShort)
        path.cubicTo(leaving, arriving, towards(tip, arriving, 0.08));
    else
        path.quadTo(bend, towards(tip, arriving, 0.08));

    const QColor colour = strong ? theme_->accent : theme_->guess;
    const qreal head = isShort ? 0.12 : 0.15;
    painter_->setRenderHint(QPainter::Antialiasing);
    // A short arrow crosses other candidates, so it gets a border in the background colour.
    if (isShort)
        painter_->strokePath(path, QPen(theme_->paper, side_ * 0.07));
    QPen pen(colour, side_ * 0.028, strong ? Qt::SolidLine : Qt::DashLine);
    if (isShort && !strong)
        pen.setDashPattern({1.5, 2});
    painter_->strokePath(path, pen);
    painter_->setPen(Qt::NoPen);
    painter_->setBrush(colour);
    painter_->drawPolygon(
        QPolygonF({tip, towards(tip, arriving, head, 24), towards(tip, arriving, head, -24)}));
}

void BoardPainter::text(QPointF centre, const QString& text, qreal size, QFont::Weight weight,
                        const QColor& colour) {
    painter_->setFont(pixelFont(painter_->font(), size * side_, weight));
    painter_->setPen(colour);
    if (texts_ != nullptr) {
        texts_->drawCentred(*painter_, centre, text);
        return;
    }
    const QFontMetricsF metrics(painter_->font());
    painter_->drawText(centre + QPointF(-metrics.horizontalAdvance(text), metrics.capHeight()) / 2,
                       text);
}

void BoardPainter::disc(QPointF centre, qreal radius, const QColor& colour) {
    painter_->setPen(Qt::NoPen);
    painter_->setBrush(colour);
    painter_->drawEllipse(centre, radius * side_, radius * side_);
}

void BoardPainter::stroke(QPointF centre, QPointF reach, qreal width, const QColor& colour) {
    painter_->setPen(QPen(colour, width * side_, Qt::SolidLine, Qt::RoundCap));
    painter_->drawLine(centre - reach * side_, centre + reach * side_);
}

} // namespace lowbit
