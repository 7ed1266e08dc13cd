#include "ui/charts/icicle_chart.h"

#include "core/wording/search_text.h"

#include <QPainter>

#include <cmath>

namespace lowbit {
namespace {

/// The top bar, which stands for the clues, is tall enough for a label only if the chart has at
/// most this many rows of guesses.
constexpr int maxRowsUnderLabelledRoot = 3;

} // namespace

IcicleChart::IcicleChart(const StepAxis& axis, const Profile& profile)
    : axis_(axis), profile_(&profile) {
    DepthRange guesses;
    for (const Depths& column : profile.depths)
        guesses.include(column.guesses);
    if (guesses.empty())
        return;

    // Some guesses may stay on the board for the whole visible range. Only the newest of these
    // guesses gets a row. The upper rows are taller, because their blocks are wide enough for a
    // label.
    const std::size_t first = std::max<std::size_t>(guesses.least, 1) - 1;
    const auto weightOf = [first](std::size_t guess) {
        return std::max(0.12, std::pow(0.72, static_cast<double>(guess - first) - 1));
    };
    qreal total = 0;
    for (std::size_t guess = first; guess < guesses.greatest; ++guess)
        total += std::min(1.0, weightOf(guess));
    const qreal rootWeight = guesses.least > 0                              ? 0
                             : guesses.greatest <= maxRowsUnderLabelledRoot ? 1
                                                                            : 0.25;
    const qreal unit = std::min(axis.area.height() / std::max(total + rootWeight, 1.0), 26.0);
    root_ = QRectF(axis.area.topLeft(),
                   QSizeF(axis.area.width(), std::max(0.0, unit * rootWeight - 1)));
    qreal top = axis.area.top() + unit * rootWeight;
    for (std::size_t guess = first; guess < guesses.greatest; ++guess) {
        const qreal height = unit * std::min(1.0, weightOf(guess));
        addRow(guess, top, height > 3 ? height - 1 : height);
        top += height;
    }
}

void IcicleChart::addRow(std::size_t guess, qreal top, qreal height) {
    const std::vector<Depths>& columns = profile_->depths;
    const qreal left = axis_.xOf(static_cast<double>(profile_->first));
    const qreal pitch = (axis_.xOf(static_cast<double>(profile_->last)) - left) /
                        static_cast<qreal>(columns.size());
    // Returns two flags: whether a guess of this row is on the board at some step of the column,
    // and whether such a guess is on the board at every step of the column.
    const auto coverOf = [guess](const Depths& column) {
        return std::pair(column.guesses.greatest > guess, column.guesses.least > guess);
    };
    for (auto start = columns.begin(); start != columns.end();) {
        const auto [some, whole] = coverOf(*start);
        const auto end = std::find_if(start, columns.end(), [&](const Depths& column) {
            return coverOf(column) != coverOf(*start);
        });
        const QRectF rect(left + pitch * static_cast<qreal>(start - columns.begin()), top,
                          pitch * static_cast<qreal>(end - start), height);
        if (some && rect.intersects(axis_.area))
            blocks_.push_back({rect & axis_.area, guess, whole});
        start = end;
    }
}

std::optional<StepSpan> IcicleChart::spanAt(QPointF point) const {
    for (const Block& block : blocks_) {
        if (block.isOneGuess && block.rect.adjusted(0, 0, 0, 1).contains(point)) {
            const double first = axis_.stepAt(block.rect.left());
            return StepSpan{first, axis_.stepAt(block.rect.right()) - first};
        }
    }
    return std::nullopt;
}

QString IcicleChart::labelOf(const Block& block, const Board& board) const {
    for (const Profile::Sample& sample : profile_->samples)
        if (const qreal x = axis_.xOf(static_cast<double>(sample.step) - 0.5);
            x > block.rect.left() && x < block.rect.right() && block.guess < sample.guesses.size())
            return SearchText::placement(sample.guesses[block.guess], board);
    return {};
}

void IcicleChart::paint(QPainter& painter, const Moment& moment, const Theme& theme) const {
    if (blocks_.empty()) {
        painter.setPen(theme.muted);
        painter.drawText(axis_.area, Qt::AlignCenter,
                         tr("No guess here, so the tree has no branches."));
    }
    const qreal playhead = axis_.xOf(static_cast<double>(moment.number()) - 0.5);
    const Board board = moment.search().board();
    const qreal labelWidth = (board.size() > 9 ? 5.5 : 4.5) * painter.fontMetrics().height();
    const QColor highlight = blend(theme.guessFill, theme.guess, 0.3);
    painter.fillRect(root_, highlight);
    if (root_.height() >= painter.fontMetrics().ascent()) {
        painter.setPen(theme.ink);
        painter.drawText(root_, Qt::AlignCenter | Qt::TextDontClip,
                         tr("The clues, and what they force"));
    }
    for (const Block& block : blocks_) {
        const bool isOnBoard = block.isOneGuess && block.guess < moment.guesses() &&
                               block.rect.left() <= playhead && playhead <= block.rect.right();
        const QColor colour = isOnBoard                            ? highlight
                              : block.rect.center().x() < playhead ? theme.chart
                                                                   : theme.hairline;
        painter.fillRect(block.rect, block.isOneGuess ? colour : blend(colour, theme.paper, 0.6));
        if (block.isOneGuess && block.rect.height() >= painter.fontMetrics().ascent() &&
            block.rect.width() > labelWidth) {
            painter.setPen(theme.ink);
            painter.drawText(block.rect, Qt::AlignCenter | Qt::TextDontClip, labelOf(block, board));
        }
    }
}

} // namespace lowbit
