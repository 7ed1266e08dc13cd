#pragma once

#include "ui/board/digit_pad.h"
#include "ui/parts/widgets.h"
#include "ui/play/game_clock.h"
#include "ui/play/tool_actions.h"

namespace lowbit {

/// The player's clock, digits and pencil. The further tools unfold below them.
class PadCard : public Card {
    Q_OBJECT

public:
    PadCard(const GameClock& clock, DigitPad* pad, const PlayTools& tools,
            const ToolActions& actions);

private:
    static QWidget* makeFurtherTools(const ToolActions& actions);
};

} // namespace lowbit
