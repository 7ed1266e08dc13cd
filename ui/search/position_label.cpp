#include "ui/search/position_label.h"

#include "ui/parts/widgets.h"
#include "ui/wording/board_text.h"

namespace lowbit {

PositionLabel::PositionLabel(const PlaybackController& playback) : playback_(&playback) {
    setTextFormat(Qt::PlainText);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    connect(playback_, &PlaybackController::frameChanged, this, &PositionLabel::refresh);
    refresh();
}

void PositionLabel::refresh() {
    using Note = PlaybackController::Note;
    const std::optional<Frame>& frame = playback_->frame();
    const Note note = playback_->note();
    const QString position = frame ? counters(*frame) : QString();
    setText(note == Note::NoSuchStep   ? tr("There is no such step in that direction.")
            : note == Note::NeverTried ? tr("That one is never tried: the solution comes first.")
            : note == Note::Breakpoint ? tr("Breakpoint · %1").arg(position)
                                       : position);
    setTone(this, note == Note::None ? Tone::Plain : Tone::Warning);
}

QString PositionLabel::counters(const Frame& frame) {
    const Walker& search = frame.primary.moment.search();
    const QString step = tr("Step %1 of %2")
                             .arg(BoardText::number(frame.step),
                                  BoardText::number(frame.reach()) + (frame.complete() ? "" : "+"));
    if (!frame.rivals.empty())
        return step; // The searches share only their clock.
    return tr("%1 · backtracks %2 · depth %3")
        .arg(step, BoardText::number(search.undos()), BoardText::number(search.depth()));
}

} // namespace lowbit
