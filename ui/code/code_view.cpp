#include "ui/code/code_view.h"

#include "ui/code/line_words.h"

namespace lowbit {

CodeView::CodeView(PlaybackController& playback, const SearchOptions& options)
    : playback_(&playback), options_(&options) {
    setToolTip(tr("The highlighted line has just run. Click a line to stop there while playing."));
    connect(playback_, &PlaybackController::frameChanged, this, &CodeView::refresh);
    connect(playback_, &PlaybackController::breakpointsChanged, this, &CodeView::refresh);
    connect(options_, &SearchOptions::changed, this, &CodeView::refresh);
    connect(this, &ListingView::lineClicked, this, &CodeView::toggleBreakpoint);
    refresh();
}

void CodeView::refresh() {
    if (options_->showsLog())
        return;
    const std::optional<Frame>& frame = playback_->frame();
    if (frame)
        board_ = frame->board();
    if (const std::tuple wanted(options_->strategy(), options_->language(), board_,
                                options_->style(), options_->goal());
        std::exchange(listed_, wanted) != wanted)
        setLines(std::apply(shownListing, wanted));

    Marks marks{.isOfOuterCall = options_->inspectedCall().has_value(),
                .breakpoints = playback_->breakpoints()};
    if (frame) {
        const std::vector<Call> calls = callStack(frame->primary.moment, playback_->line());
        const Call& call =
            calls[std::min(options_->inspectedCall().value_or(calls.size()), calls.size() - 1)];
        marks.highlighted = call.phase;
        marks.values = LineWords::values(call, board_, options_->style());
    }
    setMarks(marks);
}

void CodeView::toggleBreakpoint(Phase phase) {
    if (phase == Phase::Start)
        return;
    Breakpoints breakpoints = playback_->breakpoints();
    breakpoints.toggleLine(phase);
    playback_->setBreakpoints(breakpoints);
}

} // namespace lowbit
