#include "ui/search/exercise_bar.h"

#include "ui/parts/announcement.h"
#include "ui/parts/text_area.h"

namespace lowbit {

ExerciseBar::ExerciseBar(Exercise& exercise) {
    setProperty("role", "banner");
    QLabel* text = makeLabel();
    auto* button = new QToolButton;
    button->setProperty("role", "plain");
    button->setText(exercise.backspaceText());
    button->setToolTip(QKeySequence(Qt::Key_Backspace).toString(QKeySequence::NativeText));
    button->setFocusPolicy(Qt::NoFocus); // The board has its key.
    connect(button, &QToolButton::clicked, &exercise,
            [&exercise] { exercise.handle({Input::Kind::Backspace}, {}); });

    QHBoxLayout* row = makeRow({new TextArea({text}, 140), button});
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
    QMetaObject::invokeMethod(this, refresh,
                              Qt::QueuedConnection); // Once it has a parent to show in.
}

} // namespace lowbit
