// Tests the panel "My Solver", and logs. recorded_solver_test.cpp tests how a solver is watched.

#include "core/wording/judge_text.h"
#include "tests/support/solver_fixture.h"
#include "tests/support/test_main.h"
#include "ui/judge/input_picker.h"
#include "ui/judge/solver_dialogs.h"
#include "ui/judge/solver_table.h"
#include "ui/judge/timing_page.h"

#include <QClipboard>
#include <QMimeData>
#include <QSaveFile>

using namespace lowbit;

class SolverTest : public SolverFixture {
    Q_OBJECT

    void useStudent(const QString& habits) {
        willAnswer(SolverCommandDialog::commandFor(LOWBIT_STUDENT) + ' ' + habits);
        trigger("Use a Command");
    }
    void replay(const QByteArray& log) {
        willAnswer(makeFile("log.txt", log));
        press(Qt::CTRL | Qt::Key_R);
    }
    /// Saves as many editors do: it writes another file, and renames that file.
    void saveByRenaming(const QString& name, const QByteArray& text) const {
        QSaveFile file(path(name));
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write(text) == text.size() &&
                file.commit());
    }
    std::optional<Report::Verdict> verdict() const {
        const Solver& solver = *session().current();
        return solver.state == Solver::State::Judged ? std::optional(solver.report->verdict())
                                                     : std::nullopt;
    }

private slots:
    void aSourceArrivesWithoutRunningOrTouchingTheGame() {
        play(wikipedia);
        click({0, 2});
        type("4");
        const Position game = document().position();
        const QString file = makeFile("solver.py", rightSolver);
        QMimeData dropped;
        dropped.setUrls({QUrl::fromLocalFile(file)});
        const std::array<Continuation, 3> ways{[&] { open(file); }, [&] { paste(rightSolver); },
                                               [&] { part<Workbench>().openDropped(dropped); }};
        for (const Continuation& arrive : ways) {
            arrive();
            QCOMPARE(mode(), ModeId::Solver);
            QCOMPARE(source().toPlainText() + '\n', rightSolver);
            QTRY_SHOWS(JudgeText::aboutRights());
            QVERIFY(!session().isBusy() && !session().current()->wasStarted);
            type("7");
            press(Qt::Key_Escape);
            QCOMPARE(mode(), ModeId::Play);
            QCOMPARE(document().position(), game);
        }
    }

    void aPuzzleInAPythonFileIsStillAPuzzle() {
        QByteArray text = "board = [\n";
        for (qsizetype row = 0; row < 9; ++row) {
            const QString digits = lineOf(wikipedia).mid(9 * row, 9).replace('.', '0');
            text += "    [" + digits.split("", Qt::SkipEmptyParts).join(", ").toUtf8() + "],\n";
        }
        text += "]\n";
        open(makeFile("board.py", text));
        QCOMPARE(document().clues(), wikipedia);
        QVERIFY(session().current() == nullptr);

        trigger("New");
        open(makeFile("both.py", text + rightSolver));
        QCOMPARE(mode(), ModeId::Solver);
        clickButton("Open the Puzzle");
        QCOMPARE(document().clues(), wikipedia);
        QVERIFY(document().contents().storage.path.isEmpty());
    }

    void aWrongAnswerIsShownOnTheBoardAndInTheSource() {
        paste(lineOf(inkala));
        open(makeFile("solver.py", wrongSolver));
        judgeOnly(testPuzzle);
        clickButton("Run");
        waitForSolver();
        QCOMPARE(verdict(), Report::Verdict::Wrong);
        const Report::Failure failure = session().current()->report->failures.at(0);
        QVERIFY(shown().extends(failure.fault.puzzles.back()));
        for (const Cell cell : allCells)
            QCOMPARE(look(cell).wrong, failure.fault.faultyCells().contains(cell));
        QVERIFY(std::ranges::count(source().marks().faulty, boxMarkingLine) == 1);
        QVERIFY(visibleText().contains("boxes["));
        QVERIFY(part<InputPicker>().currentText().startsWith("Found: "));
        QCOMPARE(document().clues(), inkala);

        clickButton("Input and Output");
        clickButton("Copy Input");
        QCOMPARE(QApplication::clipboard()->text(),
                 session().current()->program.value().inputFor(failure.fault.puzzles));
        clickButton("Copy Output");
        QCOMPARE(QApplication::clipboard()->text(), failure.fault.run.output);
        willAnswer("Don't Save");
        clickButton("Edit This Puzzle");
        QCOMPARE(document().clues(), failure.fault.puzzles.back());
    }

    void aSaveJudgesAgainButOnlyAfterTheFirstRun() {
        open(makeFile("solver.py", rightSolver));
        judgeOnly(testPuzzle);
        saveByRenaming("solver.py", wrongSolver);
        QTRY_COMPARE(source().toPlainText() + '\n', wrongSolver);
        QVERIFY(!session().isBusy() && !verdict());

        runSolver();
        QCOMPARE(verdict(), Report::Verdict::Wrong);
        saveByRenaming("solver.py", rightSolver);
        QTRY_COMPARE_WITH_TIMEOUT(verdict(), Report::Verdict::Accepted, 60'000);
        QVERIFY(source().marks().faulty.empty());
        makeFile("solver.py",
                 QByteArray(rightSolver).replace("grid[cell] = d", "grid[cell] = = d"));
        QTRY_COMPARE_WITH_TIMEOUT(verdict(), Report::Verdict::NotRun, 60'000);
        QCOMPARE(source().marks().faulty, std::vector{placingLine});

        open(makeFile("solver.py", rightSolver));
        saveByRenaming("solver.py", wrongSolver);
        QTRY_COMPARE(source().toPlainText() + '\n', wrongSolver);
        QVERIFY(!session().isBusy() && !verdict());
    }

    void aFolderGivesATable() {
        QVERIFY(QDir(folder->path()).mkpath("class/bo"));
        makeFile("class/al.py", rightSolver);
        makeFile("class/bo/solver.py", wrongSolver);
        makeFile("class/notes.txt", "Due on Monday");
        open(path("class"));
        QTRY_COMPARE(session().solvers().size(), 2U);
        judgeOnly(testPuzzle);
        clickButton("Run All");
        waitForSolver();
        const auto& table = part<SolverTable>();
        QCOMPARE(table.item(0, 1)->text(), JudgeText::name(Report::Verdict::Accepted));
        QCOMPARE(table.item(1, 0)->text(), "bo/solver.py");
        QTest::mouseClick(table.viewport(), Qt::LeftButton, {},
                          table.visualItemRect(table.item(1, 0)).center());
        QCOMPARE(verdict(), Report::Verdict::Wrong);
        QCOMPARE(source().toPlainText() + '\n', wrongSolver);

        willAnswer(path("marks.csv"));
        clickButton("Save as CSV…");
        QTRY_SHOWS("marks.csv");
        QTRY_VERIFY(QFile::exists(path("marks.csv")));
        QVERIFY(contentsOf(path("marks.csv")).contains("bo/solver.py"));
        QCOMPARE(
            QDir(path("class")).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot),
            QStringList({"al.py", "bo", "notes.txt"}));
    }

    void aLongOutputIsShownInParts() {
        StreamPane pane("Output", "Copy");
        QByteArray output;
        for (int line = 0; line < 20'000; ++line)
            output += "行 " + QByteArray::number(line) + '\n';
        pane.setBytes(output);
        auto* parts = pane.findChild<QSpinBox*>();
        QVERIFY(parts->maximum() > 5);
        QString seen;
        for (int part = 1; part <= parts->maximum(); ++part) {
            parts->setValue(part);
            seen += pane.findChild<QPlainTextEdit*>()->toPlainText();
        }
        QVERIFY(seen == QString::fromUtf8(output));
    }

    void theStepsThatACommandPrintsCanBeWatched() {
        useStudent("mask-not-restored log reading-order");
        judgeOnly(testPuzzle);
        runSolver();
        QCOMPARE(verdict(), Report::Verdict::Wrong);
        watchSolver();
        QTRY_SHOWS("could still have been");
        QCOMPARE(frame().primary.progress.strategy, Strategy::Log);
        QCOMPARE(document().clues(), Grid());
        clickButton("Back to the Report");
        QCOMPARE(mode(), ModeId::Solver);
    }

    void theOpenPuzzlesCanTakeTheSuitesPlace() {
        paste(lineOf(wikipedia) + '\n' + lineOf(inkala));
        QTRY_VERIFY(document().source().complete);
        useStudent("plain");
        willAnswer("", [this] {
            part<JudgeOptionsDialog>().findChild<QComboBox*>()->setCurrentText(
                "The puzzles open in Lowbit");
            part<JudgeOptionsDialog>().findChild<QDoubleSpinBox*>()->setValue(60);
        });
        trigger("Puzzles and Time Limit");
        runSolver();
        QCOMPARE(session().current()->report->passed, 2U);
        clickButton("Times");
        auto* times = part<TimingPage>().findChild<QTableView*>();
        QCOMPARE(times->model()->index(1, 5).data(), "20k");
        times->selectRow(1);
        QCOMPARE(shown(), inkala);
        clickButton("Source");
        QCOMPARE(shown(), wikipedia);
    }

    void aRunCanBeCancelledAndNeverStartsUnasked() {
        useStudent("deaf");
        judgeOnly(testPuzzle);
        QVERIFY(!session().isBusy());
        clickButton("Run");
        QVERIFY(session().isBusy());
        press(Qt::Key_Escape);
        QTRY_SHOWS("Cancelled");
        press(Qt::CTRL | Qt::SHIFT | Qt::Key_J);
        QVERIFY(session().isBusy());
        openWindow();
        willAnswer("");
        trigger("Use a Command");
        QVERIFY(session().current()->name().endsWith("deaf") && !session().isBusy());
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
        trigger("Close the Steps");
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
