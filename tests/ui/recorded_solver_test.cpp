// Tests how Watch mode shows a learner's own program.

#include "tests/support/solver_fixture.h"
#include "tests/support/test_main.h"

#include <QTextBlock>

using namespace lowbit;

class RecordedSolverTest : public SolverFixture {
    Q_OBJECT

    void watchPaused(const QByteArray& text, StepCount step) const {
        open(makeFile("solver.py", text));
        judgeOnly(testPuzzle);
        watchSolver();
        QCOMPARE(mode(), ModeId::Watch);
        playback().goTo(step);
        QTRY_COMPARE(frame().step, step);
        QTRY_VERIFY_WITH_TIMEOUT(stepper().variables(), 60'000);
    }
    QTreeWidgetItem* variable(const QString& name) const {
        return part<VariablesView>().findItems(name, Qt::MatchExactly).value(0);
    }
    SourceLine markedLine() const { return part<RunningSource>().marks().current; }

private slots:
    void aRightSolverPlaysFromItsStartWithoutARun() {
        open(makeFile("solver.py", rightSolver));
        const Grid puzzle = shown();
        judgeOnly(testPuzzle);
        press(Qt::CTRL | Qt::Key_3);
        QTRY_SHOWS("not your program");
        QVERIFY(!session().current()->wasStarted);
        clickButton("Watch My Solver Run");
        waitForSolver();
        QCOMPARE(mode(), ModeId::Watch);
        QVERIFY(playback().playing());
        press(Qt::CTRL | Qt::Key_End);
        QTRY_VERIFY(shown().blanks().empty() && shown().extends(puzzle));
        QCOMPARE(markedLine(), placingLine);
        QVERIFY(part<RunningSource>().marks().faulty.empty());
        trigger("Compare");
        QTRY_COMPARE(frame().searches().size(), 2U);
        type("5");
        QCOMPARE(document().clues(), Grid());

        press(Qt::Key_Escape);
        QCOMPARE(mode(), ModeId::Solver);
        press(Qt::Key_Escape);
        press(Qt::CTRL | Qt::Key_3);
        QVERIFY(!part<SearchState>().replay());
        QTRY_COMPARE(shown(), Grid());
    }

    void aWrongSolverStopsAtItsMistakeAndASaveRecordsItAgain() {
        play(inkala);
        click({0, 1});
        type("1");
        open(makeFile("solver.py", wrongSolver));
        judgeOnly(testPuzzle);
        runSolver();
        watchSolver();
        QCOMPARE(mode(), ModeId::Watch); // Another puzzle gives nothing of the game away.
        const Blame blame = stepper().run()->blame.value();
        QTRY_COMPARE(frame().step, blame.step);
        QCOMPARE(part<RunningSource>().marks().faulty, blame.lines);
        for (const Cell cell : blame.cells)
            QVERIFY(look(cell).outlined && look(cell).fill == Fill::Danger);
        QTRY_SHOWS("boxes[");

        const Grid puzzle = stepper().run()->recording.puzzles.back();
        makeFile("solver.py", rightSolver);
        QTRY_VERIFY_WITH_TIMEOUT(!stepper().run()->blame, 60'000);
        QCOMPARE(stepper().run()->recording.puzzles.back(), puzzle);
        QCOMPARE(part<RunningSource>().toPlainText() + '\n', rightSolver);
        waitForSolver();
        QCOMPARE(session().current()->report->verdict(), Report::Verdict::Accepted);
    }

    void theGameIsNotGivenAwayUnasked() {
        play(testPuzzle);
        click({0, 1});
        type("6");
        open(makeFile("solver.py", rightSolver));
        judgeOnly(testPuzzle);
        watchSolver();
        QCOMPARE(mode(), ModeId::Solver);
        clickButton("Show It");
        QCOMPARE(mode(), ModeId::Watch);
    }

    void theKeysStepThroughTheLines() {
        watchPaused(rightSolver, 2);
        QCOMPARE(markedLine(), placingLine);
        const std::size_t depth = stepper().calls().size();
        press(Qt::Key_I);
        QTRY_COMPARE(markedLine(), placingLine + 1);
        QVERIFY(variable("rows")->font(1).bold() && !variable("cols")->font(1).bold());
        variable("rows")->setExpanded(true);
        QVERIFY2(variable("rows")->child(0)->text(1).contains('{'),
                 qPrintable(variable("rows")->child(0)->text(1)));
        press(Qt::SHIFT | Qt::Key_I);
        QTRY_COMPARE(markedLine(), placingLine);
        QVERIFY(variable("rows")->isExpanded());

        QCOMPARE(variable("cell")->text(1), "2");
        auto* stack = part<CallInspector>().findChild<QListView*>();
        stack->setCurrentIndex(stack->model()->index(1, 0));
        QCOMPARE(markedLine(), callingLine);
        QCOMPARE(variable("cell")->text(1), "1");

        press(Qt::Key_U);
        QTRY_COMPARE_WITH_TIMEOUT(stepper().calls().size(), depth - 1, 60'000);
        QTRY_COMPARE(frame().step, stepper().step());
        QVERIFY(stepper().step() > 2);
        press(Qt::CTRL | Qt::Key_Home);
        QTRY_COMPARE(stepper().step(), 0U);
    }

    void steppingOverALongCallLeavesTheTrace() {
        watchPaused(rightSolver, 1);
        const std::size_t depth = stepper().calls().size();
        const Recording& recording = stepper().run()->recording;
        StepCount undo = 2;
        while (recording.moves.at(undo - 1).step().cell != recording.moves.front().step().cell)
            ++undo;
        QVERIFY(undo > 60); // A trace covers fewer steps.
        const auto stepOverUntil = [&](QKeyCombination keys, SourceLine line) {
            for (int moves = 0; moves < 8 && markedLine() != line; ++moves) {
                const std::pair before(markedLine(), stepper().step());
                press(keys);
                QTRY_VERIFY_WITH_TIMEOUT(std::pair(markedLine(), stepper().step()) != before,
                                         30'000);
                QCOMPARE(stepper().calls().size(), depth);
            }
        };
        stepOverUntil(Qt::Key_O, undoingLine);
        QTRY_COMPARE(frame().step, undo);
        stepOverUntil(Qt::SHIFT | Qt::Key_O, placingLine);
        QTRY_COMPARE(frame().step, 1U);
    }

    void aClickedLineStopsThePlaying() {
        watchPaused(rightSolver, 0);
        auto& code = part<RunningSource>();
        code.reveal(undoingLine);
        const QTextCursor line(code.document()->findBlockByNumber(undoingLine - 1));
        QTest::mouseClick(code.viewport(), Qt::LeftButton, {}, code.cursorRect(line).center());
        QCOMPARE(code.marks().breakpoints, std::set{undoingLine});
        press(Qt::CTRL | Qt::Key_F5);
        QTRY_VERIFY_WITH_TIMEOUT(!playback().playing(), 60'000);
        QCOMPARE(markedLine(), undoingLine);
        QCOMPARE(frame().primary.moment.search().undos(), 1U);
        trigger("Remove All");
        QVERIFY(code.marks().breakpoints.empty());
    }

    void theSourceCanBePresentedAndExported() {
        watchPaused(rightSolver, 3);
        press(Qt::Key_F11);
        const auto* presented = part<Presentation>().findChild<RunningSource*>();
        QTRY_VERIFY(presented->isVisible());
        QCOMPARE(presented->marks().current, placingLine);
        press(Qt::Key_Escape);
        for (const char* view : {"The Code", "The Call Stack"}) {
            const QString file = path(view + QString(".png"));
            willAnswer(file);
            trigger(view);
            QTRY_SHOWS("Saved " + QFileInfo(file).fileName());
            const QImage picture(file);
            QVERIFY(picture.width() > 100 && picture.height() > 50);
        }
    }
};

LOWBIT_TEST(RecordedSolverTest)
#include "recorded_solver_test.moc"
