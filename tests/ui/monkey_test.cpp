// Seeded random use of the window. LOWBIT_MONKEY_ACTIONS and LOWBIT_MONKEY_SEED set the run.

#include "tests/support/drawn_photos.h"
#include "tests/support/window_fixture.h"
#include "ui/help/manual_window.h"
#include "ui/judge/judge_window.h"

#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>

using namespace lowbit;

namespace {

std::atomic<int> warnings = 0;
QtMessageHandler report = nullptr;

/// Any warning of Qt's is a fault of ours, but for what the platform without a display lacks.
void noteMessage(QtMsgType type, const QMessageLogContext& context, const QString& message) {
    if (message.startsWith("This plugin does not support"))
        return;
    warnings += type == QtWarningMsg || type == QtCriticalMsg ? 1 : 0;
    report(type, context, message);
}

} // namespace

class MonkeyTest : public WindowFixture {
    Q_OBJECT

    Random random_{static_cast<std::uint64_t>(qEnvironmentVariableIntValue("LOWBIT_MONKEY_SEED"))};
    Random replies_ = random_; ///< Apart, so that the timing of dialogs does not shift the actions.
    QStringList files_;

    template <typename List>
    static auto anyOf(const List& list, Random& random) {
        return *(list.begin() + static_cast<std::ptrdiff_t>(random.below(list.size())));
    }
    template <typename List>
    auto anyOf(const List& list) {
        return anyOf(list, random_);
    }
    QWidget* focus() const {
        return window->focusWidget() != nullptr ? window->focusWidget() : &board();
    }

    void pressAnyKey() {
        constexpr std::array keys{Qt::Key_0,      Qt::Key_1,      Qt::Key_4,         Qt::Key_7,
                                  Qt::Key_9,      Qt::Key_Space,  Qt::Key_Backspace, Qt::Key_Delete,
                                  Qt::Key_Insert, Qt::Key_Return, Qt::Key_Left,      Qt::Key_Right,
                                  Qt::Key_Up,     Qt::Key_Down,   Qt::Key_Tab,       Qt::Key_P,
                                  Qt::Key_Plus,   Qt::Key_Escape, Qt::Key_F5,        Qt::Key_C,
                                  Qt::Key_J,      Qt::Key_F,      Qt::Key_M,         Qt::Key_R};
        QTest::keyClick(focus(), anyOf(keys));
    }

    void drag(QWidget* widget, QPoint from) {
        const QPoint to = from + QPoint(random_.below(400) - 200, random_.below(200) - 100);
        QTest::mousePress(widget, Qt::LeftButton, {}, from);
        QMouseEvent move(QEvent::MouseMove, to, widget->mapToGlobal(to), Qt::NoButton,
                         Qt::LeftButton, {});
        QApplication::sendEvent(widget, &move);
        QTest::mouseRelease(widget, Qt::LeftButton, {}, from);
    }

    void useTheMouse() {
        const QPoint at(random_.below(window->width()), 30 + random_.below(window->height() - 30));
        QWidget* widget = window->childAt(at);
        const auto* button = qobject_cast<QToolButton*>(widget);
        if (widget == nullptr || widget->inherits("QMenuBar") || widget->inherits("QComboBox") ||
            (button != nullptr &&
             (button->text() == "Examples" ||
              (button->defaultAction() != nullptr && button->defaultAction()->menu() != nullptr))))
            return; // A popup would wait for ever.
        const QPoint local = widget->mapFrom(window.get(), at);
        QWheelEvent wheel(local, widget->mapToGlobal(local), {}, {0, random_.below(960) - 480}, {},
                          random_.below(2) == 0 ? Qt::NoModifier : Qt::ControlModifier,
                          Qt::NoScrollPhase, false);
        const int roll = random_.below(10);
        if (roll < 2)
            QApplication::sendEvent(widget, &wheel);
        else if (roll < 4 && button == nullptr)
            drag(widget, local);
        else
            QTest::mouseClick(widget, roll == 9 ? Qt::RightButton : Qt::LeftButton, {}, local);
    }

    void useAnyMenu() {
        const bool slowOnesToo = random_.below(10) == 0;
        QList<QAction*> actions;
        for (const QMenu* menu : window->findChildren<QMenu*>())
            if (slowOnesToo || (menu->title() != "&Help" && menu->title() != "T&heme"))
                actions += menu->actions();
        if (QAction* chosen = anyOf(actions); chosen->text() != "&Quit" && chosen->isEnabled())
            chosen->trigger();
        if (auto* manual = window->findChild<ManualWindow*>())
            manual->hide();
        if (auto* judge = window->findChild<JudgeWindow*>())
            judge->hide();
        window->activateWindow();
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
        else if (roll < 92)
            window->resize(900 + random_.below(600), 660 + random_.below(200));
        else if (roll < 96)
            document().undoStack().undo();
        else
            window->open(anyOf(files_));
    }

protected:
    /// Answers whatever dialog is up. Files go to the test's own folder, and nothing to a printer.
    void timerEvent(QTimerEvent* /*event*/) override {
        auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        if (dialog == nullptr)
            return;
        if (const auto* box = qobject_cast<QMessageBox*>(dialog)) {
            const auto buttons = box->buttons();
            const auto decline = std::ranges::find(buttons, "&Don't Save", &QAbstractButton::text);
            (decline != buttons.end() && replies_.below(4) > 0 ? *decline
                                                               : anyOf(buttons, replies_))
                ->click();
            return;
        }
        const bool goOn = replies_.below(3) == 0 && !dialog->inherits("QPrintPreviewDialog");
        if (const auto* files = qobject_cast<QFileDialog*>(dialog))
            files->findChild<QLineEdit*>("fileNameEdit")
                ->setText(files->acceptMode() == QFileDialog::AcceptOpen
                              ? anyOf(files_, replies_)
                              : path(QString("out/%1").arg(replies_.below(3))));
        else if (auto* field = dialog->findChild<QLineEdit*>(); field != nullptr && goOn)
            field->setText(QString::number(replies_.below(30'000)));
        // Queued, as this timer could not answer a further dialog from within itself.
        QMetaObject::invokeMethod(dialog, goOn ? "accept" : "reject", Qt::QueuedConnection);
    }

private slots:
    void survivesRandomUse() {
        const QByteArray set = lineOf(wikipedia) + " one\n123456789123\n\n" +
                               lineOf(antiBruteForce) + '\n' + lineOf(impossible) + '\n';
        files_ = {makeFile("impossible.txt", lineOf(impossible)),
                  makeFile("easy.sdk", write({{wikipedia}}, Layout::Sdk)),
                  makeFile("set.txt", set),
                  makeFile("big.txt", set.repeated(400)),
                  makeFile("bad.txt", "12345"),
                  path("page.png")};
        QVERIFY(drawPage({wikipedia, gridOf("..46")}).save(files_.last()));
        QVERIFY(QDir(folder->path()).mkdir("out"));
        report = qInstallMessageHandler(noteMessage);
        const int asked = qEnvironmentVariableIntValue("LOWBIT_MONKEY_ACTIONS");
        for (int count = 0; count < (asked > 0 ? asked : sanitized ? 400 : 2000); ++count) {
            if (count > 0 && count % 10'000 == 0)
                qInfo("%d actions done", count);
            act();
            QCoreApplication::processEvents();
            // Nobody can act behind a dialog. Jobs, though, are left to race with what comes next.
            QVERIFY(QTest::qWaitFor([] { return QApplication::activeModalWidget() == nullptr; },
                                    60'000));
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            QCOMPARE(warnings.load(), 0);
            // Whatever has happened, a search on the board is one of the clues in the document.
            if (part<SearchMode>().isActive())
                QVERIFY2(shown().extends(document().clues()),
                         qPrintable(QString("after action %1").arg(count)));
        }
        qInstallMessageHandler(report);
        waitForFiles();
        const Position last = document().position();
        const RecordIndex current = document().contents().current;
        const int steps = document().undoStack().index();
        document().undoStack().setIndex(0);
        if (asked == 0) // A longer run may pass the limits of undo.
            QCOMPARE(document().position(), Position());
        document().undoStack().setIndex(steps);
        QCOMPARE(document().contents().record(current).puzzle.position, last);
    }
};

QTEST_MAIN(MonkeyTest)
#include "monkey_test.moc"
