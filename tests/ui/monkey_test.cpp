// Seeded random use of the window. LOWBIT_MONKEY_ACTIONS and LOWBIT_MONKEY_SEED set the run.

#include "tests/support/window_fixture.h"

#include <QApplication>
#include <QDialog>

using namespace lowbit;

class MonkeyTest : public WindowFixture {
    Q_OBJECT

    Random random_{static_cast<std::uint64_t>(qEnvironmentVariableIntValue("LOWBIT_MONKEY_SEED"))};
    QStringList files_;

    template <typename List>
    auto anyOf(const List& list) {
        return *(list.begin() + static_cast<std::ptrdiff_t>(random_.below(list.size())));
    }
    QWidget* focus() const {
        return window->focusWidget() != nullptr ? window->focusWidget() : &board();
    }

    void pressAnyKey() {
        constexpr std::array keys{Qt::Key_0,      Qt::Key_1,      Qt::Key_4,         Qt::Key_7,
                                  Qt::Key_9,      Qt::Key_Space,  Qt::Key_Backspace, Qt::Key_Delete,
                                  Qt::Key_Insert, Qt::Key_Return, Qt::Key_Left,      Qt::Key_Right,
                                  Qt::Key_Up,     Qt::Key_Down,   Qt::Key_Tab,       Qt::Key_P,
                                  Qt::Key_Plus,   Qt::Key_Escape, Qt::Key_F5};
        QTest::keyClick(focus(), anyOf(keys));
    }

    void useTheMouse() {
        const QPoint at(random_.below(window->width()), 30 + random_.below(window->height() - 30));
        QWidget* widget = window->childAt(at);
        const auto* button = qobject_cast<QToolButton*>(widget);
        if (widget == nullptr || widget->inherits("QMenuBar") || widget->inherits("QComboBox") ||
            (button != nullptr && button->text() == "Examples"))
            return; // A popup would wait for ever.
        const QPoint local = widget->mapFrom(window.get(), at);
        QWheelEvent wheel(local, widget->mapToGlobal(local), {}, {0, random_.below(960) - 480}, {},
                          random_.below(2) == 0 ? Qt::NoModifier : Qt::ControlModifier,
                          Qt::NoScrollPhase, false);
        if (random_.below(4) == 0)
            QApplication::sendEvent(widget, &wheel);
        else
            QTest::mouseClick(widget, random_.below(5) == 0 ? Qt::RightButton : Qt::LeftButton, {},
                              local);
    }

    void useAnyMenu() {
        QList<QAction*> actions;
        for (const QMenu* menu : window->findChildren<QMenu*>())
            if (menu->title() != "&Help" && menu->title() != "T&heme")
                actions += menu->actions();
        if (QAction* chosen = anyOf(actions); chosen->text() != "&Quit" && chosen->isEnabled())
            chosen->trigger();
    }

    void act() {
        const int roll = random_.below(100);
        if (roll < 30)
            pressAnyKey();
        else if (roll < 50)
            useTheMouse();
        else if (roll < 85)
            useAnyMenu();
        else if (roll < 91)
            action(
                anyOf(std::array{"Play or Pause", "Hint", "Apply Step", "Whole Path", "Go to End"}))
                ->trigger();
        else if (roll < 96)
            document().undoStack().undo();
        else
            bench().opener.open(anyOf(files_));
    }

protected:
    /// Declines to save, and cancels every other dialog.
    void timerEvent(QTimerEvent* /*event*/) override {
        if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget())) {
            for (QAbstractButton* button : dialog->findChildren<QAbstractButton*>())
                if (button->text() == "&Don't Save")
                    return button->click();
            dialog->reject();
        }
    }

private slots:
    void survivesRandomUse() {
        const QByteArray set = lineOf(wikipedia) + " one\n123456789123\n\n" +
                               lineOf(antiBruteForce) + '\n' + lineOf(impossible) + '\n';
        files_ = {makeFile("impossible.txt", lineOf(impossible)),
                  makeFile("easy.sdk", write({{wikipedia}}, Layout::Sdk)), makeFile("set.txt", set),
                  makeFile("big.txt", set.repeated(400)), makeFile("bad.txt", "12345")};
        const int asked = qEnvironmentVariableIntValue("LOWBIT_MONKEY_ACTIONS");
        for (int count = 0; count < (asked > 0 ? asked : sanitized ? 400 : 2000); ++count) {
            act();
            QCoreApplication::processEvents();
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            // Whatever has happened, a search on the board is one of the clues in the document.
            if (bench().search.isActive())
                QVERIFY2(shown().extends(document().clues()),
                         qPrintable(QString("after action %1").arg(count)));
        }
        document().undoStack().setIndex(0);
        QCOMPARE(document().puzzle(), Puzzle());
    }
};

QTEST_MAIN(MonkeyTest)
#include "monkey_test.moc"
