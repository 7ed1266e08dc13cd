#pragma once

#include "ui/board/digit_pad.h"
#include "ui/parts/widgets.h"
#include "ui/play/game_clock.h"
#include "ui/play/play_tools.h"

namespace lowbit {

/// The card with the player's clock, the buttons for the digits, and the button that
/// switches to pencil marks.
class PadCard : public Card {
    Q_OBJECT

public:
    PadCard(const GameClock& clock, DigitPad* pad, const PlayTools& tools,
            const Commands& commands);
};

} // namespace lowbit
