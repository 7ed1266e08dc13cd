#include "tests/support/search_fixture.h"
#include "tests/support/test_main.h"
#include "ui/judge/judge_window.h"

#include <QClipboard>

using namespace lowbit;

class SolverTest : public SearchFixture {
    Q_OBJECT

    void judge(const QString& habits) const {
        press(Qt::CTRL | Qt::Key_J);
        auto& judge = part<JudgeWindow>();
        QVERIFY(QTest::qWaitForWindowActive(&judge));
        auto* command = judge.findChild<QLineEdit*>();
        command->setText(JudgeRunner::commandFor(LOWBIT_STUDENT) + ' ' + habits);
        QTest::keyClick(command, Qt::Key_Return);
    }
    void replay(const QByteArray& log) {
        willAnswer(makeFile("log.txt", log));
        press(Qt::CTRL | Qt::Key_R);
    }

private slots:
    void aWrongAnswerLeadsToTheFaultyStep() {
        judge("mask-not-restored log reading-order");
        QTRY_VERIFY_WITH_TIMEOUT(button("Replay Its Steps") != nullptr, 60'000);
        QTRY_SHOWS("Wrong answer");
        clickButton("Copy Input");
        clickButton("Replay Its Steps");
        QCOMPARE(QApplication::clipboard()->text(), lineOf(document().clues()) + "\nend\n");
        QTRY_SHOWS("could still have been");
        QCOMPARE(frame().primary.progress.strategy, Strategy::Log);
    }

    void theOpenPuzzlesCanTakeTheSuitesPlace() {
        paste(lineOf(wikipedia) + '\n' + lineOf(inkala));
        QTRY_VERIFY(document().source().complete);
        press(Qt::CTRL | Qt::Key_J);
        part<JudgeWindow>().findChildren<QComboBox*>().last()->setCurrentIndex(1);
        judge("plain");
        QTRY_SHOWS("Passed all 2 puzzles");
        QCOMPARE(part<JudgeWindow>().findChild<QTableView*>()->model()->index(1, 5).data(), "20k");
    }

    void aRunCanBeCancelledAndNeverStartsUnasked() {
        judge("deaf");
        QTRY_SHOWS("Running puzzle 1 of");
        QTest::keyClick(&part<JudgeWindow>(), Qt::Key_Escape);
        QTRY_SHOWS("Cancelled");
        part<JudgeWindow>().findChild<QLineEdit*>()->setFocus();
        QTest::keyClick(part<JudgeWindow>().focusWidget(), Qt::Key_Return);
        QVERIFY(part<JudgeRunner>().isRunning());
        openWindow();
        press(Qt::CTRL | Qt::Key_J);
        QVERIFY(part<JudgeWindow>().findChild<QLineEdit*>()->text().endsWith("deaf"));
        QVERIFY(!part<JudgeRunner>().isRunning());
    }

    void aLogHasTheViewsOfAStrategy() {
        paste(lineOf(wikipedia));
        replay("set 0 2 4\nset 0 3 2\nundo\nundo\nset 0 2 1\n");
        QTRY_SHOWS("Step 4 throws the solution away");
        QVERIFY(debuggerIsOpen());
        QCOMPARE(frame().step, 3U);
        QCOMPARE(board().scene().cells[Cell(0, 3)].stressed, DigitSet{Digit(6)});
        QVERIFY(!action("Steer")->isEnabled());
        QCOMPARE(frame().primary.moment.forks().size(), 2U);
        trigger("Compare");
        QTRY_COMPARE(frame().searches().size(), 2U);
        press(Qt::CTRL | Qt::Key_End);
        QTRY_COMPARE(shown(), wikipedia.with(Cell(0, 2), Digit(1)));

        trigger("Hidden singles");
        QVERIFY(!visibleText().contains("throws"));
        press(Qt::CTRL | Qt::SHIFT | Qt::Key_R);
        QTRY_COMPARE(frame().step, 3U);
        paste(lineOf(inkala));
        QVERIFY(!part<SearchState>().replay());
        QVERIFY(!action("Your solver")->isVisible());
    }

    void aLogThatIsClosedDuringTheSpoilerQuestionIsNotShown() {
        paste(lineOf(wikipedia));
        replay("place r1c3 4\n");
        QTRY_VERIFY(part<SearchState>().replay());
        press(Qt::CTRL | Qt::Key_2);
        press(Qt::CTRL | Qt::SHIFT | Qt::Key_R);
        trigger("Close the Log");
        clickButton("Show It");
        QVERIFY(!part<SearchState>().options().showsLog());
    }

    void anAmbiguousLogOffersBothBases() {
        paste(lineOf(gridOf("1")));
        replay("try (4,4)=9\n");
        QTRY_SHOWS("ambiguous");
        clickButton("From 1");
        QTRY_COMPARE(shown(), gridOf("1").with(Cell(3, 3), Digit(9)));
    }
};

LOWBIT_TEST(SolverTest)
#include "solver_test.moc"
