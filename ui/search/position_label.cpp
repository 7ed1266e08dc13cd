#include "ui/search/position_label.h"

#include "core/wording/board_text.h"
#include "ui/parts/widgets.h"

namespace lowbit {

PositionLabel::PositionLabel(const PlaybackController& playback, const SearchOptions& options)
    : playback_(&playback), options_(&options) {
    setTextFormat(Qt::PlainText);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    connect(playback_, &PlaybackController::frameChanged, this, &PositionLabel::refresh);
    connect(options_, &SearchOptions::changed, this, &PositionLabel::refresh);
    refresh();
}

void PositionLabel::resizeEvent(QResizeEvent* event) {
    QLabel::resizeEvent(event);
    refresh();
}

void PositionLabel::refresh() {
    using Note = PlaybackController::Note;
    const std::optional<Frame>& frame = playback_->frame();
    const Note note = playback_->note();
    const auto withNote = [note](const QString& position) {
        return note == Note::NoSuchStep ? tr("There is no such step in that direction.")
               : note == Note::NeverTried
                   ? tr("That candidate is never tried: the solution comes first.")
               : note == Note::Breakpoint ? tr("Breakpoint · %1").arg(position)
                                          : position;
    };
    const QString whole = withNote(frame ? counters(*frame) : QString());
    const bool fits = !frame || fontMetrics().horizontalAdvance(whole) <= width();
    setText(fits ? whole
                 : fontMetrics().elidedText(withNote(stepOf(*frame)), Qt::ElideRight, width()));
    setToolTip(fits ? QString() : whole);
    setAccessibleName(whole);
    setTone(this, note == Note::None ? Tone::Plain : Tone::Warning);
}

QString PositionLabel::stepOf(const Frame& frame) {
    return tr("Step %1 of %2")
        .arg(BoardText::number(frame.step),
             BoardText::number(frame.lastIndexedStep()) + (frame.complete() ? "" : "+"));
}

QString PositionLabel::counters(const Frame& frame) const {
    // When several strategies are compared (`rivals`), each has its own depth and backtracks. Only
    // the step number is the same for all, so only that number is shown.
    if (!options_->showsDebugger() || !frame.rivals.empty())
        return stepOf(frame);
    const Search& search = frame.primary.moment.search();
    return tr("%1 · backtracks %2 · depth %3")
        .arg(stepOf(frame), BoardText::number(search.undos()), BoardText::number(search.depth()));
}

} // namespace lowbit
