#include "ui/board/digit_pad.h"

#include "core/wording/board_text.h"
#include "ui/parts/widgets.h"
#include "ui/theme/fonts.h"

namespace lowbit {

DigitPad::DigitPad() {
    grid_->setContentsMargins({});
    grid_->setSpacing(4);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    const auto addKey = [this](Input input) {
        auto* button = new QToolButton(this);
        button->setProperty("role", "plain");
        button->setFocusPolicy(Qt::NoFocus); // Keyboard users type the digit instead.
        button->setFont(scaledFont(font(), 1.35));
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Minimum);
        button->setMinimumHeight(42);
        connect(button, &QToolButton::clicked, this, [this, input] { emit typed(input); });
        return button;
    };
    for (const Digit digit : DigitSet::upTo(largestSize))
        buttons_[digit] = addKey({Input::Kind::Digit, digit});
    blank_ = addKey({Input::Kind::Blank});
    blank_->setText("·");
    blank_->setToolTip(tr("Leave the cell blank"));
    blank_->setAccessibleName(blank_->toolTip());
    arrange();
}

void DigitPad::setBoard(const Board& board) {
    const Board before = std::exchange(board_, board);
    if (before.size() != board.size() || before.symbols() != board.symbols())
        arrange();
}

void DigitPad::arrange() {
    const int rows = board_.size() > 9 ? 2 : 1;
    const int columns = board_.size() / rows;
    for (const Digit digit : DigitSet::upTo(largestSize)) {
        QToolButton* button = buttons_[digit];
        grid_->removeWidget(button);
        button->setVisible(board_.digits().contains(digit));
        button->setText(BoardText::name(digit, board_));
        button->setToolTip(tr("Type %1").arg(button->text()));
        button->setAccessibleName(button->toolTip());
        if (board_.digits().contains(digit))
            grid_->addWidget(button, (digit.value() - 1) / columns, (digit.value() - 1) % columns);
    }
    grid_->removeWidget(blank_);
    grid_->addWidget(blank_, 0, columns, rows, 1);
}

void DigitPad::showRemaining(const PerDigit<int>& remaining) {
    for (const Digit digit : board_.digits()) {
        auto* count = buttons_[digit]->findChild<QLabel*>();
        if (count == nullptr) {
            count = makeLabel({}, Tone::Muted);
            count->setFont(scaledFont(font(), 0.8));
            auto* corner = new QVBoxLayout(buttons_[digit]);
            corner->setContentsMargins(0, 0, 0, 1);
            corner->addWidget(count, 0, Qt::AlignHCenter | Qt::AlignBottom);
            buttons_[digit]->setMinimumHeight(52);
        }
        count->setText(remaining[digit] > 0 ? QString::number(remaining[digit]) : "✓");
        buttons_[digit]->setToolTip(tr("Type %1 (%2 left)")
                                        .arg(buttons_[digit]->text())
                                        .arg(std::max(0, remaining[digit])));
    }
}

} // namespace lowbit
