#pragma once

#include "ui/board/digit_pad.h"
#include "ui/parts/widgets.h"
#include "ui/play/stopwatch.h"

namespace lowbit {

/// The player's clock, digits and pencil.
class PadCard : public Card {
    Q_OBJECT

public:
    struct Actions {
        QAction* pause;
        QAction* restart;
        QAction* pencil;
        QAction* automatic;
    };

    PadCard(const Stopwatch& stopwatch, DigitPad* pad, const Actions& actions);
};

} // namespace lowbit
