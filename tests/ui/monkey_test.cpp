// A monkey test: it uses the window at random. The environment variable LOWBIT_MONKEY_ACTIONS sets
// the number of actions, and LOWBIT_MONKEY_SEED sets the random seed. If LOWBIT_MONKEY_ACTIONS is
// set, the test also prints how often each menu item, shortcut and dialog was used.

#include "tests/support/drawn_photos.h"
#include "tests/support/random_input.h"
#include "tests/support/solver_fixture.h"
#include "tests/support/test_main.h"
#include "tests/support/usage_tally.h"
#include "ui/judge/solver_dialogs.h"
#include "ui/mend/mend_window.h"

#include <QApplication>
#include <QDesktopServices>
#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>

using namespace lowbit;

namespace {

std::atomic<int> warnings = 0;
QtMessageHandler report = nullptr;

/// Counts Qt's warnings, because each warning is a fault in Lowbit. The only exception is a warning
/// that Qt's "offscreen" platform, which runs without a display, lacks some feature.
void noteMessage(QtMsgType type, const QMessageLogContext& context, const QString& message) {
    if (message.startsWith("This plugin does not support"))
        return;
    warnings += type == QtWarningMsg || type == QtCriticalMsg ? 1 : 0;
    report(type, context, message);
}

} // namespace

class MonkeyTest : public SolverFixture {
    Q_OBJECT

    const std::uint64_t seed_ = qEnvironmentVariable("LOWBIT_MONKEY_SEED").toULongLong();
    RandomInput input_{seed_};
    /// Dialogs have a separate source of random input. So the moment at which a dialog opens does
    /// not change the series of other actions.
    RandomInput replies_{seed_};
    std::optional<UsageTally> tally_;
    QStringList files_;
    std::size_t errandsRun_ = 0;

    static QWidget& focusIn(QWidget& top) {
        return top.focusWidget() != nullptr ? *top.focusWidget() : top;
    }
    static void fiddleWith(QDialog& dialog, RandomInput& input) {
        input.oneIn(2) ? input.pressKeyIn(focusIn(dialog)) : input.useMouseIn(dialog);
    }
    /// Waits a short time for the condition, and returns whether it holds. A timeout is not a
    /// failure: the test may have cancelled a question, so that the expected job never started.
    static bool soon(const std::function<bool()>& holds) {
        return QTest::qWaitFor(holds, sanitized ? 5000 : 1000);
    }
    void load(const QString& name) const {
        open(path(name));
        window->activateWindow();
    }

    /// Uses a random enabled menu item. Items that have not been used yet are preferred, because
    /// some items are seldom enabled.
    void useAnyMenu() {
        const bool slowOnesToo = input_.oneIn(10);
        const QStringList slow{"&Manual", "&Keys", "&Techniques",
                               "&Light",  "&Dark", "Follow the &System"};
        QList<QAction*> enabled = tally_->entries();
        enabled.removeIf([&](const QAction* entry) {
            return !entry->isEnabled() || !entry->isVisible() ||
                   (!slowOnesToo && slow.contains(entry->text()));
        });
        QList<QAction*> unused = enabled;
        unused.removeIf([this](const QAction* entry) { return tally_->wasUsed(entry); });
        QAction* chosen = input_.anyOf(unused.isEmpty() ? enabled : unused);
        if (chosen->shortcuts().isEmpty() || input_.oneIn(2)) {
            chosen->trigger();
            return;
        }
        const QKeyCombination keys = input_.anyOf(chosen->shortcuts())[0];
        // Qt Test cannot press special keys, such as the Copy key of some keyboards.
        if (keys.key() <= Qt::Key_F35)
            QTest::keyClick(&focusIn(*window), keys.key(), keys.keyboardModifiers());
    }

    // An errand is a fixed series of actions. Errands lead to states that random actions alone
    // would hardly reach.

    /// Judges the test's own compiled solver. The monkey never types a command (see timerEvent()),
    /// so it can run only this solver and the sources that makeFiles() writes.
    void judgeAProgram() {
        const QString habits = input_.anyOf(QStringList{"mask-not-restored log reading-order",
                                                        "plain", "stops-at-8 log", "swaps-digits"});
        session().open({{QStringList{LOWBIT_STUDENT} + habits.split(u' ')}});
        judgeOnly(wikipedia);
        run(CommandId::RunSolver);
        if (!input_.oneIn(4) && soon([this] { return !session().isBusy(); }) && input_.oneIn(2))
            run(CommandId::WatchOwnSolver);
    }

    void watchASource() {
        load(input_.anyOf(QStringList{"class/right.py", "class/wrong.py"}));
        judgeOnly(testPuzzle);
        run(CommandId::WatchOwnSolver);
        soon([this] { return !session().isBusy(); });
        for (int moves = input_.below(12); moves > 0; --moves) {
            run(input_.anyOf(std::array{CommandId::StepInto, CommandId::StepOver,
                                        CommandId::StepOut, CommandId::BackInto, CommandId::BackOut,
                                        CommandId::StepForward}));
            soon([] { return jobPool().activeThreadCount() == 0; });
        }
        if (input_.oneIn(2))
            makeFile("class/wrong.py", wrongSolver + QByteArray(input_.below(9), '\n'));
    }

    void replayALog() {
        load("easy.sdk");
        part<LogOpener>().open(path(input_.oneIn(4) ? "ambiguous.log" : "steps.log"));
        soon([this] {
            return !part<Notifier>().message() || part<Notifier>().message()->isWarning;
        });
    }

    void showAllSteps() const {
        action("All Steps to the End")->trigger();
        if (QAbstractButton* confirm = button("Show It"))
            confirm->click();
    }

    void walkAProof() {
        load("chains.txt");
        showAllSteps();
        soon([this] { return action("Copy All Steps")->isEnabled(); });
        while (!action("Walk Through the Proof")->isEnabled() && action("Next Step")->isEnabled())
            action("Next Step")->trigger();
        action("Walk Through the Proof")->trigger();
        for (int moves = input_.below(20); moves > 0; --moves)
            action(input_.anyOf(std::array{"Next Line", "Next Line", "Previous Line",
                                           "Fold or Unfold", "Copy Step in Eureka Notation"}))
                ->trigger();
    }

    void reviewAPhoto() {
        const int before = tally_->dialogs().value("ScanDialog");
        window->open(path("page.png"));
        soon([&] { return !LOWBIT_HAS_VISION || tally_->dialogs().value("ScanDialog") > before; });
    }

    void mendAText() {
        load("bad.txt");
        if (QAbstractButton* offer = button("Show and Mend…"))
            offer->click();
        for (int edits = 0; edits < 10 && window->findChild<MendWindow*>() != nullptr; ++edits) {
            fiddleWith(part<MendWindow>(), input_);
            QCoreApplication::processEvents();
        }
    }

    void stopALongHint() {
        load("hardest.txt");
        showAllSteps();
        soon([this] { return action("Stop Looking for a Step")->isEnabled(); });
    }

    void pageThroughSolutions() {
        load("loose.txt");
        for (const char* turn : {"Next Solution", "Next Solution", "Previous Solution"}) {
            soon([&] { return action(turn)->isEnabled(); });
            action(turn)->trigger();
            // Wait until the job has found the solution.
            soon([] { return jobPool().activeThreadCount() == 0; });
        }
    }

    void runAnErrand() {
        constexpr std::array errands{&MonkeyTest::watchASource,  &MonkeyTest::judgeAProgram,
                                     &MonkeyTest::replayALog,    &MonkeyTest::walkAProof,
                                     &MonkeyTest::reviewAPhoto,  &MonkeyTest::mendAText,
                                     &MonkeyTest::stopALongHint, &MonkeyTest::pageThroughSolutions};
        (this->*errands.at(errandsRun_++ % errands.size()))();
        waitForFiles();
        returnToTheWindow();
        // Use a menu item at once, while the items that the errand has enabled are still enabled.
        useAnyMenu();
    }

    void act() {
        const int roll = input_.below(100);
        if (input_.oneIn(150))
            runAnErrand();
        else if (roll < 30)
            input_.pressKeyIn(focusIn(*window));
        else if (roll < 50)
            input_.useMouseIn(*window);
        else if (roll < 85)
            useAnyMenu();
        else if (roll < 91)
            action(input_.anyOf(std::array{"Run or Pause", "Hint", "Apply Step",
                                           "All Steps to the End", "Go to End"}))
                ->trigger();
        else if (roll < 92)
            window->resize(QSize{900 + input_.below(600), 660 + input_.below(200)});
        else if (roll < 96)
            document().undoStack().undo();
        else
            window->open(input_.anyOf(files_));
    }

    /// Hides all other windows, such as the manual, because they would receive the key presses that
    /// are meant for the main window.
    void returnToTheWindow() const {
        for (QWidget* other : QApplication::topLevelWidgets())
            if (other != window.get() && other->isVisible() && !other->isModal())
                other->hide();
        if (!window->isActiveWindow())
            window->activateWindow();
    }

    void makeFiles() {
        const QByteArray set = lineOf(wikipedia) + " one\n123456789123\n\n" +
                               lineOf(antiBruteForce) + '\n' + lineOf(impossible) + '\n';
        QVERIFY(QDir(folder->path()).mkdir("class"));
        makeFile("class/right.py", rightSolver);
        files_ = {makeFile("class/wrong.py", wrongSolver),
                  path("class"),
                  makeFile("impossible.txt", lineOf(impossible)),
                  makeFile("easy.sdk", write({{wikipedia}}, Layout::Sdk)),
                  makeFile("chains.txt", lineOf(escargot)),
                  makeFile("set.txt", set),
                  makeFile("big.txt", set.repeated(400)),
                  makeFile("bad.txt", "12345"),
                  makeFile("steps.log", "set 0 2 4\nset 0 3 2\nundo\nundo\nset 0 2 1\n"),
                  path("page.png")};
        makeFile("loose.txt", lineOf(gridOf("123")));
        makeFile("hardest.txt", lineOf(loki));
        makeFile("ambiguous.log", "try (3,3)=5\n");
        QVERIFY(drawPage({wikipedia, gridOf("..46")}).save(files_.last()));
        QVERIFY(QDir(folder->path()).mkdir("out"));
    }

protected:
    /// Uses the open dialog at random, or answers it. Files are saved only in the test's own
    /// folder, and nothing is sent to a printer.
    void timerEvent(QTimerEvent* /*event*/) override {
        if (QWidget* popup = QApplication::activePopupWidget())
            popup->close();
        auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        if (dialog == nullptr)
            return;
        if (const auto* box = qobject_cast<QMessageBox*>(dialog)) {
            const auto buttons = box->buttons();
            const auto decline = std::ranges::find(buttons, "&Don't Save", &QAbstractButton::text);
            (decline != buttons.end() && !replies_.oneIn(4) ? *decline : replies_.anyOf(buttons))
                ->click();
            return;
        }
        // A typed command, or a source in some other folder, could be any program.
        if (const auto* files = qobject_cast<QFileDialog*>(dialog);
            qobject_cast<SolverCommandDialog*>(dialog) != nullptr ||
            (files != nullptr && files->fileMode() == QFileDialog::Directory)) {
            dialog->reject();
            return;
        }
        const bool choosesPrinter = dialog->inherits("QPrintDialog");
        if (const auto* files = qobject_cast<QFileDialog*>(dialog)) {
            files->findChild<QLineEdit*>("fileNameEdit")
                ->setText(files->acceptMode() == QFileDialog::AcceptOpen
                              ? replies_.anyOf(files_)
                              : path(QString("out/%1").arg(replies_.below(3))));
        } else if (!choosesPrinter && !replies_.oneIn(8)) {
            fiddleWith(*dialog, replies_);
            return;
        } else if (auto* field = dialog->findChild<QLineEdit*>();
                   field != nullptr && !choosesPrinter) {
            field->setText(QString::number(replies_.below(30'000)));
        }
        const auto* buttons = dialog->findChild<QDialogButtonBox*>();
        QPushButton* ok = buttons != nullptr ? buttons->button(QDialogButtonBox::Ok) : nullptr;
        // The calls are queued, because they may open another dialog. The timer could not answer
        // that dialog while this function is still running.
        if (choosesPrinter || replies_.oneIn(2))
            QMetaObject::invokeMethod(dialog, "reject", Qt::QueuedConnection);
        else if (ok != nullptr)
            QMetaObject::invokeMethod(ok, "click", Qt::QueuedConnection);
        else
            QMetaObject::invokeMethod(dialog, "accept", Qt::QueuedConnection);
    }

public slots:
    void ignoreUrl(const QUrl& /*url*/) {}

private slots:
    void survivesRandomUse() {
        makeFiles();
        tally_.emplace(*window);
        // Handle file URLs here, so that the button "Open It" does not start another program.
        QDesktopServices::setUrlHandler("file", this, "ignoreUrl");
        report = qInstallMessageHandler(noteMessage);
        const int asked = qEnvironmentVariableIntValue("LOWBIT_MONKEY_ACTIONS");
        for (int count = 0; count < (asked > 0 ? asked : sanitized ? 400 : 1000); ++count) {
            if (count > 0 && count % 5000 == 0)
                qInfo("%d actions done", count);
            act();
            QCoreApplication::processEvents();
            // Wait until no dialog is open, because a dialog blocks the window. Background jobs are
            // not waited for, so that they overlap with the next action.
            QVERIFY(QTest::qWaitFor([] { return QApplication::activeModalWidget() == nullptr; },
                                    60'000));
            returnToTheWindow();
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            QCOMPARE(warnings.load(), 0);
            // Whatever has happened, the board in Watch mode must show all the clues of the
            // document's puzzle, or of the puzzle on which a solver is being watched.
            const std::optional<SolverSteps>& steps = part<SearchState>().solverSteps();
            if (part<WatchMode>().isActive())
                QVERIFY2(shown().extends(steps ? steps->replay.clues : document().clues()),
                         qPrintable(QString("after action %1").arg(count)));
        }
        qInstallMessageHandler(report);
        if (asked > 0)
            QTextStream(stdout) << tally_->report() << '\n';
        QVERIFY2(asked > 0 || sanitized || tally_->unused().size() < tally_->entries().size() / 3,
                 qPrintable(tally_->unused().join(", ")));
        tally_.reset();
        waitForFiles();
        const Position last = document().position();
        const RecordIndex current = document().contents().current;
        const int steps = document().undoStack().index();
        document().undoStack().setIndex(0);
        // Check this only for the default number of actions. With more actions, the undo stack may
        // drop its oldest changes, and then the start cannot be reached.
        if (asked == 0)
            QCOMPARE(document().position(), Position());
        document().undoStack().setIndex(steps);
        QCOMPARE(document().contents().record(current).puzzle.position, last);
        QDesktopServices::unsetUrlHandler("file");
    }
};

LOWBIT_TEST(MonkeyTest)
#include "monkey_test.moc"
