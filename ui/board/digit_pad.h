#pragma once

#include "ui/board/input.h"

#include <QToolButton>

namespace lowbit {

/// The digits as buttons, for the mouse.
class DigitPad : public QWidget {
    Q_OBJECT

public:
    DigitPad();

    /// Writes under each digit how many of it are still to be placed.
    void showRemaining(const PerDigit<int>& remaining);

signals:
    void typed(lowbit::Input input);

private:
    PerDigit<QToolButton*> buttons_;
};

} // namespace lowbit
