#include "ui/board/board_painter.h"

#include "ui/board/colours.h"
#include "ui/board/mark_places.h"
#include "ui/theme/fonts.h"

#include <QPainterPath>

#include <cmath>

namespace lowbit {
namespace {

/// Returns whether the cell is darker than the paper. On a classic board, the boxes alternate like
/// the squares of a chessboard. If a board has diagonals or windows, only those are shaded.
bool isShaded(Cell cell, const Board& board) {
    if (board.rules() != Rules::Classic)
        return board.unitsOf(cell).size() > 3;
    const int height = board.boxHeight();
    return (cell.row() / height + cell.column() / (board.size() / height)) % 2 == 1;
}

/// Returns a pale colour for a jigsaw's region.
QColor regionColour(Unit region, const Theme& theme) {
    // Each hue is 4/9 of the circle away from the hue before it, so neighbouring numbers differ
    // much.
    const float hue = std::fmod(0.58F + static_cast<float>(region.position()) * 4 / 9, 1.0F);
    const bool isDark = theme.paper.lightnessF() < 0.5F;
    return QColor::fromHslF(hue, isDark ? 0.35F : 0.7F, isDark ? 0.27F : 0.86F);
}

QColor surfaceOf(Cell cell, const Board& board, const CellLook& look, const Theme& theme) {
    const bool shaded = isShaded(cell, board);
    const QColor shade =
        board.rules() == Rules::Classic ? theme.shade : blend(theme.shade, theme.muted, 0.16);
    if (look.showsRegion)
        return regionColour(board.boxOf(cell), theme);
    if (look.heat > 0)
        return theme.heat(look.heat);
    const std::array fills{shaded ? shade : theme.paper,
                           !shaded ? theme.peerFill
                           : board.rules() == Rules::Classic
                               ? blend(theme.peerFill, theme.accentFill, 0.3)
                               : blend(theme.peerFill, theme.muted, 0.2),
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

BoardPainter::BoardPainter(QPainter& painter, const QRectF& square, Board board, const Theme& theme,
                           TextCache* texts)
    : painter_(&painter), square_(square), board_(std::move(board)),
      side_(square.width() / board_.size()), theme_(&theme), texts_(texts) {
    painter_->save();
}

BoardPainter::~BoardPainter() {
    painter_->restore();
}

void BoardPainter::paint(const Scene& scene) {
    for (const Cell cell : board_.cells())
        paintCell(cell, scene.cells[cell]);
    paintOverlay(scene);
}

QRectF BoardPainter::rectOf(Cell cell) const {
    return {square_.left() + cell.column() * side_, square_.top() + cell.row() * side_, side_,
            side_};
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
                           surfaceOf(cell, board_, look, *theme_));
    painter_->setRenderHint(QPainter::Antialiasing);
}

/// A line through the corners shows a diagonal even where a highlight covers its shading. The line
/// leaves the middle of the cell free for the digit.
void BoardPainter::paintDiagonals(Cell cell) {
    for (const Unit unit : board_.unitsOf(cell))
        for (const qreal side : {-0.42, 0.42})
            if (const QPointF along(1, unit.position() == 0 ? 1 : -1);
                unit.kind() == Unit::Kind::Diagonal)
                stroke(pointIn(cell, side * along), 0.065 * along, 0.02, theme_->muted);
}

void BoardPainter::paintCell(Cell cell, const CellLook& look) {
    const QRectF rect = rectOf(cell);
    paintSurface(cell, look);
    paintDiagonals(cell);
    if (look.digit)
        paintDigit(rect, *look.digit, look);
    else
        paintCandidates(cell, look);
    if (look.showsRegion)
        text(rect.topLeft() + QPointF(0.17, 0.19) * side_,
             QString::number(board_.boxOf(cell).position() + 1), 0.22, QFont::Bold, theme_->ink);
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
        const qreal scale = board_.size() > 9 ? 1.3 : 1;
        const QPointF centre = rect.topLeft() + QPointF(0.18, 0.18) * scale * side_;
        disc(centre, 0.145 * scale, theme_->guess);
        text(centre, QString::number(look.guessNumber), 0.18 * scale, QFont::Bold, theme_->paper);
    }
    if (!look.caption.isEmpty())
        text(rect.center() + QPointF(0, 0.34 * side_), look.caption, 0.19, QFont::Normal,
             theme_->ink);
}

void BoardPainter::paintDigit(const QRectF& rect, Digit digit, const CellLook& look) {
    const QColor ink = inkOf(look, *theme_);
    const bool bold = look.ink == Ink::Clue || look.ink == Ink::Proposed;
    const QPointF centre = rect.center() - QPointF(0, look.caption.isEmpty() ? 0 : 0.07 * side_);
    // The cells of a large board are small, so a digit fills more of its cell.
    const QString symbol = symbolOf(digit);
    const qreal size = symbol.size() > 1 ? 0.5 : board_.size() > 9 ? 0.62 : 0.54;
    text(centre, symbol, size, bold ? QFont::Bold : QFont::Normal, ink);
    if (look.ink == Ink::Struck)
        stroke(centre, {0.22, -0.22}, 0.04, ink);
    if (look.wrong)
        stroke(centre + QPointF(0, 0.31 * side_), {0.18, 0}, 0.045, ink);
}

void BoardPainter::paintCandidates(Cell cell, const CellLook& look) {
    const DigitSet centre = centreMarksOf(look);
    for (const Digit digit : centre)
        paintMark(pointIn(cell, markPlace(look, digit, board_)), digit, look, theme_->muted);
    for (const Digit digit : look.corners)
        paintMark(pointIn(cell, cornerPlace(look.corners, digit)), digit,
                  centre.contains(digit) ? CellLook{.centred = true} : look, theme_->accent);
}

void BoardPainter::paintMark(QPointF centre, Digit digit, const CellLook& look, QColor ink) {
    const qreal radius = (look.centred ? 0.51 : 0.65) * markSize(look, board_);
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
    const QString symbol = symbolOf(digit);
    const QFont::Weight weight = bold ? QFont::Bold : QFont::Normal;
    if (symbol.size() == 1) {
        text(centre, symbol, markSize(look, board_), weight, ink);
    } else { // A number such as 12 is made narrow, so that it does not touch the next mark.
        painter_->save();
        painter_->translate(centre);
        painter_->scale(0.62, 1);
        text({}, symbol, markSize(look, board_), weight, ink);
        painter_->restore();
    }
    if (struck)
        stroke(centre, {0.1, -0.1}, 0.022, ink);
}

void BoardPainter::paintOverlay(const Scene& scene) {
    paintGridLines();
    for (const Cell cell : board_.cells())
        if (scene.cells[cell].outlined)
            paintOutline(cell, outlineOf(scene.cells[cell].fill, *theme_));
    for (const auto& [from, fromDigit, to, toDigit, strong] : scene.arrows)
        paintArrow(pointIn(from, markPlace(scene.cells[from], fromDigit, board_)),
                   pointIn(to, markPlace(scene.cells[to], toDigit, board_)), strong);
}

void BoardPainter::paintNumbers() {
    for (int line = 0; line < board_.size(); ++line) {
        const qreal scale = board_.size() / 9.0; // The numbers are equally large on every board.
        const QPointF along((line + 0.5) * side_, -0.22 * scale * side_);
        for (const QPointF place : {along, along.transposed()})
            text(square_.topLeft() + place, QString::number(line + 1), 0.23 * scale, QFont::Normal,
                 theme_->muted);
    }
}

void BoardPainter::paintGridLines() {
    // On the screen, the lines lie on whole pixels and look sharpest without antialiasing. On a
    // scaled page a line can be thinner than a pixel, and would vanish without antialiasing.
    painter_->setRenderHint(QPainter::Antialiasing, painter_->transform().isScaling());
    // Draws a vertical line over `count` rows from `first` on, or a horizontal line over columns.
    const auto rule = [&](int line, bool isVertical, int first, int count, qreal width,
                          const QColor& colour) {
        // The outermost lines are drawn just inside the board, where the view does not cut them
        // off.
        const auto edgeOf = [&](int number) {
            return std::clamp(number * side_ - std::ceil(width / 2), 0.0, square_.width() - width);
        };
        const QRectF bar(edgeOf(line), edgeOf(first), width,
                         edgeOf(first + count) - edgeOf(first) + width);
        painter_->fillRect(
            (isVertical ? bar : QRectF(bar.topLeft().transposed(), bar.size().transposed()))
                .translated(square_.topLeft()),
            colour);
    };
    const int size = board_.size();
    const qreal usualSide = square_.width() / 9; // The lines are equally thick on every board.
    // Diagonals and windows are shaded so strongly that they would hide the usual thin lines.
    const bool hasDarkCells = board_.rules() == Rules::Diagonal || board_.rules() == Rules::Windoku;
    const QColor thin =
        hasDarkCells ? blend(theme_->hairline, theme_->muted, 0.3) : theme_->hairline;
    for (const bool isVertical : {true, false})
        for (int line = 1; line < size; ++line)
            rule(line, isVertical, 0, size, std::max(1.0, std::round(usualSide / 70)), thin);

    const qreal thick = std::max(usualSide < 30 ? 1.0 : 2.0, std::round(usualSide / 30)) +
                        (board_.rules() == Rules::Jigsaw ? 1 : 0);
    for (const bool isVertical : {true, false}) {
        const auto boxAt = [&](int line, int along) {
            return board_.boxOf(isVertical ? Cell(along, line) : Cell(line, along));
        };
        for (int line = 0; line <= size; ++line)
            for (int along = 0; along < size; ++along)
                if (line % size == 0 || boxAt(line - 1, along) != boxAt(line, along))
                    rule(line, isVertical, along, 1, thick, theme_->boxLine);
    }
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
    const QPointF offCentre(std::fmod(straight.center().x() - square_.left(), side_) - side_ / 2,
                            std::fmod(straight.center().y() - square_.top(), side_) - side_ / 2);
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
