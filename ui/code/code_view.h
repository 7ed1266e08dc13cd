#pragma once

#include "ui/code/listing_view.h"
#include "ui/playback/playback_controller.h"
#include "ui/playback/search_options.h"

namespace lowbit {

/// Shows the listing of the chosen strategy. It highlights the line that has just run, and shows
/// the values that the call has computed. A click on a line sets or clears a breakpoint.
class CodeView : public ListingView {
    Q_OBJECT

public:
    CodeView(PlaybackController& playback, const SearchOptions& options);

private:
    void refresh();
    void toggleBreakpoint(Phase phase);

    PlaybackController* playback_;
    const SearchOptions* options_;
    /// What the shown listing was made for.
    std::optional<std::tuple<Strategy, Language, Board, ListingStyle, Goal>> listed_;
    Board board_; ///< The board of the latest frame.
};

} // namespace lowbit
