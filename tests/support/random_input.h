#pragma once

#include "core/board/random.h"

#include <QApplication>
#include <QComboBox>
#include <QTest>
#include <QToolButton>

namespace lowbit {

/// Sends random keys, clicks, drags and wheel turns to widgets. The same seed gives the same input.
class RandomInput {
public:
    explicit RandomInput(std::uint64_t seed) : random_(seed) {}

    int below(int limit) { return random_.below(limit); }
    bool oneIn(int chances) { return below(chances) == 0; }
    template <typename List>
    auto anyOf(const List& list) {
        return *(list.begin() + below(static_cast<int>(list.size())));
    }

    void pressKeyIn(QWidget& widget) {
        constexpr std::array keys{Qt::Key_0,      Qt::Key_1,      Qt::Key_4,         Qt::Key_7,
                                  Qt::Key_9,      Qt::Key_Space,  Qt::Key_Backspace, Qt::Key_Delete,
                                  Qt::Key_Insert, Qt::Key_Return, Qt::Key_Left,      Qt::Key_Right,
                                  Qt::Key_Up,     Qt::Key_Down,   Qt::Key_Tab,       Qt::Key_P,
                                  Qt::Key_Plus,   Qt::Key_Escape, Qt::Key_F5,        Qt::Key_C,
                                  Qt::Key_J,      Qt::Key_F,      Qt::Key_M,         Qt::Key_R};
        if (!opensMenu(widget))
            QTest::keyClick(&widget, anyOf(keys));
    }

    void useMouseIn(QWidget& window) {
        const QPoint at{below(window.width()), below(window.height())};
        QWidget* widget = window.childAt(at);
        if (widget == nullptr || opensMenu(*widget))
            return;
        const QPoint local = widget->mapFrom(&window, at);
        const int roll = below(10);
        if (auto* choices = qobject_cast<QComboBox*>(widget)) {
            if (choices->isEnabled())
                QTest::keyClick(choices, roll < 6 ? Qt::Key_Down : Qt::Key_Up);
        } else if (roll < 2) {
            turnWheel(*widget, local);
        } else if (roll < 4 && !widget->inherits("QAbstractButton")) {
            drag(*widget, local);
        } else {
            QTest::mouseClick(widget, roll == 9 ? Qt::RightButton : Qt::LeftButton, {}, local);
        }
    }

private:
    /// Input must not open a menu, because the menu's event loop would block the test for ever.
    static bool opensMenu(const QWidget& widget) {
        const auto* button = qobject_cast<const QToolButton*>(&widget);
        return widget.inherits("QMenuBar") ||
               (button != nullptr && button->defaultAction() != nullptr &&
                button->defaultAction()->menu() != nullptr);
    }

    void turnWheel(QWidget& widget, QPoint at) {
        const QPoint angle(0, below(960) - 480);
        QWheelEvent wheel(at, widget.mapToGlobal(at), {}, angle, {},
                          oneIn(2) ? Qt::NoModifier : Qt::ControlModifier, Qt::NoScrollPhase,
                          false);
        QApplication::sendEvent(&widget, &wheel);
    }

    void drag(QWidget& widget, QPoint from) {
        const QPoint to = from + QPoint{below(400) - 200, below(200) - 100};
        QTest::mousePress(&widget, Qt::LeftButton, {}, from);
        QMouseEvent move(QEvent::MouseMove, to, widget.mapToGlobal(to), Qt::NoButton,
                         Qt::LeftButton, {});
        QApplication::sendEvent(&widget, &move);
        QTest::mouseRelease(&widget, Qt::LeftButton, {}, from);
    }

    Random random_;
};

} // namespace lowbit
