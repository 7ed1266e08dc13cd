#include "ui/board/digit_pad.h"

#include "core/wording/board_text.h"
#include "ui/parts/widgets.h"
#include "ui/theme/fonts.h"

namespace lowbit {

DigitPad::DigitPad() {
    QHBoxLayout* row = makeRow({});
    row->setSpacing(4);
    setLayout(row);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    const auto addKey = [&](const QString& text, const QString& tip, Input input) {
        auto* button = new QToolButton;
        button->setProperty("role", "plain");
        button->setText(text);
        button->setToolTip(tip);
        button->setAccessibleName(tip);
        button->setFocusPolicy(Qt::NoFocus); // Keyboard users type the digit instead.
        button->setFont(scaledFont(font(), 1.35));
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Minimum);
        button->setMinimumHeight(42);
        connect(button, &QToolButton::clicked, this, [this, input] { emit typed(input); });
        row->addWidget(button);
        return button;
    };
    for (const Digit digit : DigitSet::all())
        buttons_[digit] = addKey(BoardText::name(digit), tr("Type %1").arg(digit.value()),
                                 {Input::Kind::Digit, digit});
    addKey("·", tr("Leave the cell blank"), {Input::Kind::Blank});
}

void DigitPad::showRemaining(const PerDigit<int>& remaining) {
    for (const Digit digit : DigitSet::all()) {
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
        buttons_[digit]->setToolTip(
            tr("Type %1 (%2 left)").arg(digit.value()).arg(std::max(0, remaining[digit])));
    }
}

} // namespace lowbit
