#pragma once

#include "ui/board/input.h"

#include <QGridLayout>
#include <QToolButton>

namespace lowbit {

/// Buttons for entering digits with the mouse. A large board's digits take two rows.
class DigitPad : public QWidget {
    Q_OBJECT

public:
    DigitPad();

    void setBoard(const Board& board);
    /// Writes under each digit how many more times that digit must be placed.
    void showRemaining(const PerDigit<int>& remaining);

signals:
    void typed(lowbit::Input input);

private:
    void arrange();

    Board board_;
    PerDigit<QToolButton*> buttons_;
    QToolButton* blank_ = nullptr;
    QGridLayout* grid_ = new QGridLayout(this);
};

} // namespace lowbit
