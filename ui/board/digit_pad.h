#pragma once

#include "ui/board/input.h"

#include <QToolButton>

namespace lowbit {

/// A row of buttons for entering digits with the mouse.
class DigitPad : public QWidget {
    Q_OBJECT

public:
    DigitPad();

    /// Writes under each digit how many more times that digit must be placed.
    void showRemaining(const PerDigit<int>& remaining);

signals:
    void typed(lowbit::Input input);

private:
    PerDigit<QToolButton*> buttons_;
};

} // namespace lowbit
