// Seeded random use of the window. LOWBIT_MONKEY_ACTIONS and LOWBIT_MONKEY_SEED set the run.
// With the first, it prints how often each menu entry, shortcut and dialog had its turn.

#include "tests/support/drawn_photos.h"
#include "tests/support/random_input.h"
#include "tests/support/test_main.h"
#include "tests/support/usage_tally.h"
#include "tests/support/window_fixture.h"
#include "ui/judge/judge_window.h"
#include "ui/judge/report_view.h"
#include "ui/mend/mend_window.h"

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

    const std::uint64_t seed_ = qEnvironmentVariable("LOWBIT_MONKEY_SEED").toULongLong();
    RandomInput input_{seed_};
    RandomInput replies_{
        seed_}; ///< Apart, so that the timing of dialogs does not shift the actions.
    std::optional<UsageTally> tally_;
    QStringList files_;
    std::size_t errandsRun_ = 0;

    static QWidget& focusIn(QWidget& top) {
        return top.focusWidget() != nullptr ? *top.focusWidget() : top;
    }
    static void fiddleWith(QDialog& dialog, RandomInput& input) {
        input.oneIn(2) ? input.pressKeyIn(focusIn(dialog)) : input.useMouseIn(dialog);
    }
    /// Gives a job its time, but goes on without it: a question may have been declined.
    static bool soon(const std::function<bool()>& holds) {
        return QTest::qWaitFor(holds, sanitized ? 5000 : 1000);
    }
    void load(const QString& name) const {
        open(path(name));
        window->activateWindow();
    }

    /// An entry that has not had its turn goes first, as some are seldom enabled.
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
        if (keys.key() <= Qt::Key_F35) // Qt Test cannot press a key such as Copy.
            QTest::keyClick(&focusIn(*window), keys.key(), keys.keyboardModifiers());
    }

    // Errands lead to states that chance alone would hardly reach.

    /// Only the window's report is clicked at random, so the command is always this one.
    void judgeAProgram() {
        load("easy.sdk");
        action("Judge a Program")->trigger();
        auto& judge = part<JudgeWindow>();
        auto* command = judge.findChild<QLineEdit*>();
        command->setText(JudgeRunner::commandFor(LOWBIT_STUDENT) + ' ' +
                         input_.anyOf(QStringList{"mask-not-restored log reading-order", "plain",
                                                  "stops-at-8 log", "swaps-digits"}));
        judge.findChildren<QComboBox*>().last()->setCurrentText("The puzzles open in Lowbit");
        QTest::keyClick(command, Qt::Key_Return);
        if (input_.oneIn(4) || !soon([&] { return judge.findChild<ReportView*>() != nullptr; }))
            return;
        QCoreApplication::processEvents();
        if (auto* report = judge.findChild<ReportView*>())
            input_.anyOf(report->findChildren<QToolButton*>())->click();
    }

    void replayALog() {
        load("easy.sdk");
        part<LogOpener>().open(path(input_.oneIn(4) ? "ambiguous.log" : "steps.log"));
        soon([this] {
            return !part<Notifier>().message() || part<Notifier>().message()->isWarning;
        });
    }

    void walkAProof() {
        load("chains.txt");
        action("Whole Path")->trigger();
        soon([this] { return action("Copy the Whole Path")->isEnabled(); });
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
        action("Whole Path")->trigger();
        soon([this] { return action("Stop Searching for a Step")->isEnabled(); });
    }

    void pageThroughSolutions() {
        load("loose.txt");
        for (const char* turn : {"Next Solution", "Next Solution", "Previous Solution"}) {
            soon([&] { return action(turn)->isEnabled(); });
            action(turn)->trigger();
            soon([] { return jobPool().activeThreadCount() == 0; }); // The solution is found.
        }
    }

    void runAnErrand() {
        constexpr std::array errands{&MonkeyTest::judgeAProgram,       &MonkeyTest::replayALog,
                                     &MonkeyTest::walkAProof,          &MonkeyTest::reviewAPhoto,
                                     &MonkeyTest::mendAText,           &MonkeyTest::stopALongHint,
                                     &MonkeyTest::pageThroughSolutions};
        (this->*errands.at(errandsRun_++ % errands.size()))();
        waitForFiles();
        returnToTheWindow();
        useAnyMenu(); // While what it has enabled still is.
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
            action(input_.anyOf(std::array{"Play or Pause", "Hint", "Apply Step", "Whole Path",
                                           "Go to End"}))
                ->trigger();
        else if (roll < 92)
            window->resize(QSize{900 + input_.below(600), 660 + input_.below(200)});
        else if (roll < 96)
            document().undoStack().undo();
        else
            window->open(input_.anyOf(files_));
    }

    /// The manual, the judge and a text to mend would keep the keys for themselves.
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
        files_ = {makeFile("impossible.txt", lineOf(impossible)),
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
    /// Uses and answers whatever dialog is up. Files go to the test's own folder, and nothing to a
    /// printer.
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
        const bool isPreview = dialog->inherits("QPrintPreviewDialog");
        if (const auto* files = qobject_cast<QFileDialog*>(dialog)) {
            files->findChild<QLineEdit*>("fileNameEdit")
                ->setText(files->acceptMode() == QFileDialog::AcceptOpen
                              ? replies_.anyOf(files_)
                              : path(QString("out/%1").arg(replies_.below(3))));
        } else if (!isPreview && !replies_.oneIn(8)) {
            fiddleWith(*dialog, replies_);
            return;
        } else if (auto* field = dialog->findChild<QLineEdit*>(); field != nullptr && !isPreview) {
            field->setText(QString::number(replies_.below(30'000)));
        }
        const auto* buttons = dialog->findChild<QDialogButtonBox*>();
        QPushButton* ok = buttons != nullptr ? buttons->button(QDialogButtonBox::Ok) : nullptr;
        // Queued, as this timer could not answer a further dialog from within itself.
        if (isPreview || replies_.oneIn(2))
            QMetaObject::invokeMethod(dialog, "reject", Qt::QueuedConnection);
        else if (ok != nullptr)
            QMetaObject::invokeMethod(ok, "click", Qt::QueuedConnection);
        else
            QMetaObject::invokeMethod(dialog, "accept", Qt::QueuedConnection);
    }

private slots:
    void survivesRandomUse() {
        makeFiles();
        tally_.emplace(*window->menuBar());
        report = qInstallMessageHandler(noteMessage);
        const int asked = qEnvironmentVariableIntValue("LOWBIT_MONKEY_ACTIONS");
        for (int count = 0; count < (asked > 0 ? asked : sanitized ? 400 : 1000); ++count) {
            if (count > 0 && count % 5000 == 0)
                qInfo("%d actions done", count);
            act();
            QCoreApplication::processEvents();
            // Nobody can act behind a dialog. Jobs, though, are left to race with what comes next.
            QVERIFY(QTest::qWaitFor([] { return QApplication::activeModalWidget() == nullptr; },
                                    60'000));
            returnToTheWindow();
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            QCOMPARE(warnings.load(), 0);
            // Whatever has happened, a search on the board is one of the clues in the document.
            if (part<SearchMode>().isActive())
                QVERIFY2(shown().extends(document().clues()),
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
        if (asked == 0) // A longer run may pass the limits of undo.
            QCOMPARE(document().position(), Position());
        document().undoStack().setIndex(steps);
        QCOMPARE(document().contents().record(current).puzzle.position, last);
    }
};

LOWBIT_TEST(MonkeyTest)
#include "monkey_test.moc"
