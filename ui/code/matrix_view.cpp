#include "ui/code/matrix_view.h"

#include "core/wording/board_text.h"
#include "core/wording/propagation_text.h"
#include "core/wording/search_text.h"
#include "ui/theme/fonts.h"

#include <QPainter>

#include <set>

namespace lowbit {
namespace {

using ColumnIndex = CoverMatrix::ColumnIndex;
using RowState = CoverMatrix::Row::State;

constexpr qreal largestPitch = 20;
constexpr qreal leastPitchForText = 9;

/// The rows and columns that are drawn.
struct MatrixPart {
    std::vector<const CoverMatrix::Row*> rows{};
    std::vector<ColumnIndex> columns{};

    static MatrixPart whole(const CoverMatrix& matrix) {
        MatrixPart part;
        for (const CoverMatrix::Row& row : matrix.rows)
            part.rows.push_back(&row);
        for (ColumnIndex column = 0; column < matrix.columns.size(); ++column)
            part.columns.push_back(column);
        return part;
    }
    static MatrixPart aroundStep(const CoverMatrix& matrix) {
        std::set<ColumnIndex> focus(matrix.changing.begin(), matrix.changing.end());
        if (matrix.next)
            focus.insert(*matrix.next);
        std::set<ColumnIndex> columns = focus;
        MatrixPart part;
        for (const CoverMatrix::Row& row : matrix.rows) {
            if (matrix.wasRemovedEarlier(row) ||
                std::ranges::none_of(row.columns,
                                     [&](ColumnIndex one) { return focus.contains(one); }))
                continue;
            part.rows.push_back(&row);
            columns.insert(row.columns.begin(), row.columns.end());
        }
        part.columns.assign(columns.begin(), columns.end());
        return part;
    }
    QSizeF pitchIn(QSizeF area) const {
        const auto share = [](qreal length, std::size_t count) {
            return std::min(largestPitch,
                            length / static_cast<qreal>(std::max<std::size_t>(count, 1)));
        };
        return {share(area.width(), columns.size()), share(area.height(), rows.size())};
    }
};

/// Paints one part of the matrix into `area`, with its labels above and to the left of that area.
class MatrixPainter {
public:
    MatrixPainter(QPainter& painter, const CoverMatrix& matrix, MatrixPart part, const QRectF& area,
                  const Theme& theme)
        : painter_(&painter), matrix_(&matrix), part_(std::move(part)), theme_(&theme),
          origin_(area.topLeft()), pitch_(part_.pitchIn(area.size())) {}

    void paint(qreal textPixels) const {
        const QFont font = painter_->font();
        painter_->setFont(pixelFont(font, std::min(textPixels, pitch_.width())));
        for (std::size_t place = 0; place < part_.columns.size(); ++place)
            paintColumn(place);
        painter_->setFont(pixelFont(font, std::min(textPixels, pitch_.height())));
        for (std::size_t place = 0; place < part_.rows.size(); ++place)
            paintRow(place);
    }

private:
    QRectF rectAt(std::size_t row, std::size_t column) const {
        return {origin_ + QPointF(static_cast<qreal>(column) * pitch_.width(),
                                  static_cast<qreal>(row) * pitch_.height()),
                pitch_};
    }
    QColor faint() const { return blend(theme_->paper, theme_->muted, 0.35); }
    std::optional<Unit::Kind> kindAt(std::size_t place) const {
        const std::optional<Unit> unit = matrix_->columns[part_.columns[place]].unit;
        return unit ? std::optional(unit->kind()) : std::nullopt;
    }

    void paintColumn(std::size_t place) const {
        const ColumnIndex index = part_.columns[place];
        const CoverMatrix::Column& column = matrix_->columns[index];
        const QRectF below = rectAt(part_.rows.size(), place);
        const QRectF strip(rectAt(0, place).topLeft(), below.topRight());
        const bool isLatest = index == matrix_->latest();
        const bool isNext = index == matrix_->next;
        const QColor nextInk = column.openRows == 0 ? theme_->danger : theme_->accent;
        painter_->fillRect(
            strip, isLatest ? theme_->guessFill
                   : isNext ? (column.openRows == 0 ? theme_->dangerFill : theme_->accentFill)
                   : column.isCovered ? theme_->shade
                                      : theme_->paper);
        const bool startsGroup = place == 0 || kindAt(place) != kindAt(place - 1);
        painter_->setPen(
            QPen(startsGroup ? theme_->muted : blend(theme_->paper, theme_->hairline, 0.6), 1));
        painter_->drawLine(strip.topLeft(), strip.bottomLeft());
        if (pitch_.width() < leastPitchForText)
            return;
        painter_->setPen(isLatest           ? theme_->guess
                         : isNext           ? nextInk
                         : column.isCovered ? faint()
                                            : theme_->ink);
        if (!column.isCovered)
            painter_->drawText(QRectF(below.topLeft(), QSizeF(below.width(), largestPitch)),
                               Qt::AlignCenter | Qt::TextDontClip,
                               QString::number(column.openRows));
        painter_->save();
        painter_->translate(strip.left(), strip.top() - 4);
        painter_->rotate(-90);
        painter_->drawText(QRectF(0, 0, strip.top(), strip.width()),
                           Qt::AlignVCenter | Qt::TextDontClip,
                           PropagationText::name(column, matrix_->board));
        painter_->restore();
    }

    void paintRow(std::size_t place) const {
        const CoverMatrix::Row& row = *part_.rows[place];
        const QColor ink = row.state == RowState::Chosen    ? theme_->success
                           : row.hasJustChanged             ? theme_->guess
                           : row.state == RowState::Removed ? faint()
                                                            : theme_->ink;
        const QRectF first = rectAt(place, 0);
        painter_->setPen(ink);
        if (pitch_.height() >= leastPitchForText)
            painter_->drawText(QRectF(0, first.top(), first.left() - 6, first.height()),
                               Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip,
                               SearchText::placement(row.candidate, matrix_->board));
        if (row.state == RowState::Removed)
            painter_->drawLine(
                QPointF(first.left(), first.center().y()),
                QPointF(rectAt(place, part_.columns.size()).left(), first.center().y()));
        for (const ColumnIndex column : row.columns) {
            const auto at = std::ranges::lower_bound(part_.columns, column) - part_.columns.begin();
            const QRectF cell = rectAt(place, static_cast<std::size_t>(at));
            if (std::min(pitch_.width(), pitch_.height()) >= leastPitchForText)
                painter_->drawText(cell, Qt::AlignCenter | Qt::TextDontClip, "1");
            else
                painter_->fillRect(cell.adjusted(1, 0.5, -1, -0.5), ink);
        }
    }

    QPainter* painter_;
    const CoverMatrix* matrix_;
    MatrixPart part_;
    const Theme* theme_;
    QPointF origin_;
    QSizeF pitch_;
};

} // namespace

MatrixView::MatrixView() {
    setAccessibleName(tr("Exact cover matrix"));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setMinimumHeight(10 * fontInfo().pixelSize());
}

void MatrixView::setMatrix(CoverMatrix matrix) {
    matrix_ = std::move(matrix);
    QStringList open;
    for (const CoverMatrix::Row& row : matrix_.rows)
        if (row.state == RowState::Open)
            open << SearchText::placement(row.candidate, matrix_.board);
    setAccessibleDescription(tr("Rows that are left: %1").arg(open.join(", ")));
    update();
}

void MatrixView::paintFigure(QPainter& painter, QSize size, const Theme& theme) const {
    const qreal text = 0.88 * fontInfo().pixelSize();
    const QFontMetricsF metrics(pixelFont(font(), text));
    const int last = matrix_.board.size() - 1;
    const QString widestRow = SearchText::placement({{last, last}, Digit(1)}, matrix_.board);
    const QString longestColumn =
        PropagationText::name(CoverMatrix::Column{.unit = Unit::column(last)}, matrix_.board);
    const QRectF area =
        QRectF({}, size).adjusted(metrics.horizontalAdvance(widestRow) + 8,
                                  metrics.horizontalAdvance(longestColumn) + 8, 0, -largestPitch);
    MatrixPart part = MatrixPart::whole(matrix_);
    const QSizeF pitch = part.pitchIn(area.size());
    if (matrix_.board.size() > 4 && std::min(pitch.width(), pitch.height()) < leastPitchForText) {
        part = MatrixPart::aroundStep(matrix_);
        painter.setFont(pixelFont(font(), text));
        painter.setPen(theme.muted);
        painter.drawText(QRectF(0, 0, area.left() - 6, area.top()), Qt::TextWordWrap,
                         tr("%1 of %2 rows").arg(part.rows.size()).arg(matrix_.rows.size()));
    }
    MatrixPainter(painter, matrix_, std::move(part), area, theme).paint(text);
}

} // namespace lowbit
