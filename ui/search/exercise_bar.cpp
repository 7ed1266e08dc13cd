#include "ui/search/exercise_bar.h"

#include "ui/parts/announcement.h"
#include "ui/parts/text_area.h"

namespace lowbit {

ExerciseBar::ExerciseBar(Exercise& exercise, int characters) {
    setProperty("role", "banner");
    QLabel* text = makeLabel();
    auto* button = new QToolButton;
    button->setProperty("role", "plain");
    button->setText(exercise.backspaceText());
    button->setToolTip(QKeySequence(Qt::Key_Backspace).toString(QKeySequence::NativeText));
    button->setFocusPolicy(Qt::NoFocus); // The focus stays on the board, where Backspace works.
    connect(button, &QToolButton::clicked, &exercise,
            [&exercise] { exercise.handle({Input::Kind::Backspace}, {}); });

    auto* area = new TextArea({text}, characters);
    // A crowded debugger must not squeeze the text. A line holds about 80 characters there.
    area->setMinimumHeight(std::max(2, characters / 80) * fontMetrics().lineSpacing() + 4);
    QHBoxLayout* row = makeRow({area, button});
    row->setContentsMargins(14, 6, 8, 4);
    row->setStretch(0, 1);
    setLayout(row);

    const auto refresh = [this, text, &exercise] {
        setVisible(exercise.isOn());
        if (!exercise.isOn() || text->text() == exercise.text())
            return;
        text->setText(exercise.text());

        announceAgain(*this, text->text());
    };
    connect(&exercise, &Exercise::changed, this, refresh);
    hide();
    // The bar has no parent yet, so showing it at once would open it as a separate window.
    QMetaObject::invokeMethod(this, refresh, Qt::QueuedConnection);
}

} // namespace lowbit
