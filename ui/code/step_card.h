#pragma once

#include "ui/code/bit_view.h"
#include "ui/parts/widgets.h"
#include "ui/playback/playback_controller.h"
#include "ui/playback/search_options.h"

namespace lowbit {

/// Explains the step or line that the board shows, with a short text and a table of masks.
class StepCard : public Card {
    Q_OBJECT

public:
    StepCard(const PlaybackController& playback, const SearchOptions& options);

    void setMasksVisible(bool visible) { bits_->setVisible(visible); }
    /// Draws the masks smaller than the text, to leave more height for the code.
    void shrinkMasks();
    /// Returns the card as a picture to export.
    Drawing drawing() const;

private:
    void refresh();

    const PlaybackController* playback_;
    const SearchOptions* options_;
    QLabel* heading_;
    QLabel* text_;
    BitView* bits_;
};

} // namespace lowbit
