#include "ui/code/log_view.h"

#include "core/search/trace.h"
#include "core/wording/board_text.h"
#include "ui/theme/fonts.h"

#include <QMouseEvent>
#include <QPainter>

namespace lowbit {

LogView::LogView(PlaybackController& playback, const std::optional<Replay>& replay)
    : playback_(&playback), replay_(&replay) {
    setAccessibleName(tr("Log"));
    setToolTip(tr("The highlighted step has just been taken. Click a step to go there."));
    connect(playback_, &PlaybackController::frameChanged, this, [this] {
        if (const std::optional<Frame>& frame = playback_->frame())
            setAccessibleDescription(textOf(frame->primary.moment.number()));
        update();
    });
}

StepCount LogView::firstShown(int height) const {
    const std::optional<Frame>& frame = playback_->frame();
    const StepCount now = frame ? frame->primary.moment.number() : 0;
    const auto above = static_cast<StepCount>(std::max(0, height / pitch() - 2) * 2 / 3);
    return std::max(now, above + 1) - above;
}

QString LogView::textOf(StepCount step) const {
    const std::optional<Replay>& replay = *replay_;
    if (!replay || step == 0)
        return {};
    const Board& board = replay->clues.board();
    if (step <= replay->loggedSearch->moves.size())
        return QString::fromStdString(
            traceLine(replay->loggedSearch->moves[step - 1].step(), board));
    // `loggedSearch` holds only the log's steps up to its first illegal step. The illegal step
    // itself is described by `finding`, which is the result of checking the log.
    const Finding& finding = replay->finding;
    if (step != finding.step)
        return {};
    QStringList words{finding.kind == Finding::Kind::WrongUndo ? "undo" : "place"};
    if (finding.cell)
        words << BoardText::name(*finding.cell);
    if (finding.digit)
        words << BoardText::name(*finding.digit, board);
    return words.join(u' ');
}

void LogView::paintFigure(QPainter& painter, QSize size, const Theme& theme) const {
    const std::optional<Frame>& frame = playback_->frame();
    const std::optional<Replay>& replay = *replay_;
    if (!frame || !replay)
        return;
    painter.setFont(codeFont(font()));
    const int advance = painter.fontMetrics().horizontalAdvance(u'0');
    const int gutter =
        advance *
        static_cast<int>(2 + BoardText::number(frame->primary.progress.length + 1).size());
    const Finding& finding = replay->finding;

    StepCount step = firstShown(size.height());
    for (QRect row(0, 0, size.width(), pitch()); row.bottom() < size.height();
         row.translate(0, pitch()), ++step) {
        const QString text = textOf(step);
        const bool isFault = step == finding.step && finding.shownAt() < step;
        if (text.isEmpty())
            break;
        if (step == frame->primary.moment.number()) {
            painter.fillRect(row, theme.guessFill);
            painter.fillRect(QRect(0, row.top(), 3, row.height()), theme.guess);
        } else if (isFault) {
            painter.fillRect(row, theme.dangerFill);
        }
        painter.setPen(theme.muted);
        painter.drawText(QRect(0, row.top(), gutter, row.height()),
                         Qt::AlignRight | Qt::AlignVCenter, BoardText::number(step));
        painter.setPen(isFault ? theme.danger : theme.ink);
        painter.drawText(row.adjusted(gutter + 2 * advance, 0, 0, 0), Qt::AlignVCenter, text);
        if (isFault)
            painter.drawText(row.adjusted(0, 0, -advance, 0), Qt::AlignRight | Qt::AlignVCenter,
                             tr("✗ line %1").arg(BoardText::number(finding.line)));
    }
}

void LogView::mousePressEvent(QMouseEvent* event) {
    const StepCount step =
        firstShown(height()) + static_cast<StepCount>(event->pos().y() / pitch());
    if (!textOf(step).isEmpty())
        playback_->goTo(step);
}

} // namespace lowbit
