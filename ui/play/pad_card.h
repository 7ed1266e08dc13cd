#pragma once

#include "ui/board/digit_pad.h"
#include "ui/parts/widgets.h"
#include "ui/play/game_clock.h"
#include "ui/play/play_tools.h"

namespace lowbit {

/// The card with the player's clock, digit pad and pencil. The command More Tools shows the extra
/// tools at the bottom of the card.
class PadCard : public Card {
    Q_OBJECT

public:
    PadCard(const GameClock& clock, DigitPad* pad, const PlayTools& tools,
            const Commands& commands);

private:
    static QWidget* makeExtraTools(const Commands& commands);
};

} // namespace lowbit
