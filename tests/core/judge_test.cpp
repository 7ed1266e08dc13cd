#include "core/engine/engine.h"
#include "core/formats/writer.h"
#include "core/program/printout.h"
#include "core/wording/judge_text.h"
#include "tests/support/puzzles.h"
#include "tests/support/test_main.h"

#include <QTemporaryDir>

using namespace lowbit;

class JudgeTest : public QObject {
    Q_OBJECT

    using Kind = Fault::Kind;

    static Program student(const QString& habits, Duration limit = Duration(20)) {
        return {QStringList{LOWBIT_STUDENT} + habits.split(' '),
                habits.contains("matrix") ? InputForm::Matrix : InputForm::Lines, limit};
    }
    /// Returns the first `size` puzzles of the built-in set for testing solvers.
    static Suite quickSuite(std::size_t size = 25) {
        Suite suite = Suite::builtIn();
        suite.puzzles.resize(size);
        return suite;
    }

private slots:
    void theSuiteGoesFromOneBlankToPunishingReadingOrder() {
        const Suite suite = Suite::builtIn();
        QCOMPARE(suite.puzzles.front().blanks().size(), 1);
        for (const Grid& puzzle : suite.puzzles) {
            QCOMPARE(solve(puzzle).count, 1U);
            QCOMPARE(Trial::run(puzzle, Strategy::Mrv, 1200).outcome, Outcome::Solved);
        }
        QCOMPARE(Trial::run(suite.puzzles.back(), Strategy::Sequential, 10'000'000).outcome,
                 Outcome::Searching);
    }

    void aRightSolverPassesHoweverItPrints() {
        for (const char* habits : {"plain", "chatty log", "matrix chatty"}) {
            const Report report = judge(student(habits), quickSuite());
            QCOMPARE(std::pair(report.passed, report.failed),
                     std::pair(std::size_t{25}, std::size_t{0}));
            QCOMPARE(report.timings.size(), 25U);
            QCOMPARE(report.timings.front().trials.back().placements, 1U);
        }
    }

    void solutionsAreFoundInEveryLayoutAmongOtherOutput() {
        const Grid wrong = wikipediaSolved.with(Cell(0, 2), Digit(9));
        const auto labelled = [](const Grid& grid) {
            QByteArray text;
            for (int row = 0; row < 9; ++row)
                text += QByteArray::number(row + 1) + " | " +
                        lineOf(grid).mid(qsizetype{9} * row, 9) + '\n';
            return text;
        };
        std::vector<std::function<QByteArray(const Grid&)>> layouts{labelled};
        for (const LayoutName& one : writableLayouts)
            layouts.emplace_back([one](const Grid& grid) { return write({{grid}}, one.layout); });
        for (const auto& layout : layouts) {
            const auto printed = [&](const Grid& answer) {
                return Printout("Enter 81 digits: you typed\n" + layout(wikipedia) +
                                "try 0 2 4\nSolved in 0.5 s:\n" + layout(answer) +
                                "Nodes: 1234567890\n");
            };
            QCOMPARE(printed(wikipediaSolved).solvedOf({&wikipedia, 1}), 1U);
            QCOMPARE(printed(wrong).solvedOf({&wikipedia, 1}), 0U);
            QCOMPARE(printed(wrong).answerTo(wikipedia), wrong);
        }
    }

    void aSolutionIsFoundInAFrameOfUnderscores() {
        QByteArray text;
        for (int row = 0; row < 9; ++row)
            text += "Row " + QByteArray::number(row) + ": |_" +
                    lineOf(wikipediaSolved).mid(qsizetype{9} * row, 9) + "_|\n___________\n";
        QCOMPARE(Printout(text).solvedOf({&wikipedia, 1}), 1U);
        QCOMPARE(Printout(text.replace("179", "197")).solvedOf({&wikipedia, 1}), 0U);
    }

    void otherOutputNeverStandsInForTheAnswer() {
        const QByteArray puzzle = lineOf(wikipedia) + '\n';
        const QByteArray solved = lineOf(wikipediaSolved);
        const auto passes = [](const QByteArray& output) {
            return Printout(output).solvedOf({&wikipedia, 1}) == 1;
        };
        QVERIFY(passes("\x1B[32m" + solved + "\x1B[0m\nIt was\n" + puzzle));
        QVERIFY(!passes(solved + '\n' + lineOf(wikipediaSolved.with({0, 2}, {})) + '\n' + puzzle));
        QVERIFY(!passes(solved.chopped(1) + "\nTook 9123456 steps, 0.5 s\n"));
        QCOMPARE(Printout(puzzle + lineOf(inkalaSolved)).answerTo(wikipedia), inkalaSolved);

        const std::vector both{wikipedia, inkala};
        const Run aliased{.output = (lineOf(inkalaSolved) + '\n').repeated(2)};
        QCOMPARE(Fault::in(aliased, both).value().puzzles, both);
    }

    void eachFaultIsNamedAndShrunk_data() {
        QTest::addColumn<QString>("habits");
        QTest::addColumn<Kind>("kind");
        QTest::addColumn<int>("mostBlanks");
        QTest::addColumn<QString>("words");
        QTest::newRow("mask") << "mask-not-restored reading-order log" << Kind::WrongAnswer << 6
                              << "does an undo restore every mask?";
        QTest::newRow("box") << "wrong-box log" << Kind::WrongAnswer << 1 << "The only blank";
        QTest::newRow("8") << "stops-at-8" << Kind::WrongAnswer << 1 << "The only blank";
        QTest::newRow("result") << "result-dropped log" << Kind::WrongAnswer << 1
                                << "the next step is an undo";
        QTest::newRow("clue") << "swaps-digits" << Kind::ChangedClue << 1 << "The clue";
        QTest::newRow("crash") << "crash" << Kind::Crash << 1 << "segmentation fault";
        QTest::newRow("reset") << "no-reset" << Kind::StateLeak << 2
                               << "state is left over from the puzzle before";
    }
    void eachFaultIsNamedAndShrunk() {
        QFETCH(QString, habits);
        QFETCH(Kind, kind);
        QFETCH(int, mostBlanks);
        QFETCH(QString, words);
        Suite suite = Suite::builtIn();
        std::erase_if(suite.puzzles,
                      [](const Grid& puzzle) { return puzzle.blanks().size() < 50; });
        suite.puzzles.resize(10);
        const Program program = student(habits);
        const Report report = judge(program, suite);
        QCOMPARE(report.passed + report.failed, suite.puzzles.size());
        QCOMPARE(report.failures.size(), 1U);
        const Report::Failure& failure = report.failures.front();
        const Fault& fault = failure.fault;
        QCOMPARE(fault.kind, kind);
        QCOMPARE(fault.puzzles.size(), kind == Kind::StateLeak ? 2U : 1U);
        QVERIFY2(fault.blanks() <= mostBlanks, qPrintable(JudgeText::extent(failure)));
        const QString text = JudgeText::describe(fault) + JudgeText::steps(failure);
        QVERIFY2(text.contains(words), qPrintable(text));
        const auto again =
            Fault::in(program.run(fault.puzzles, program.timeLimit, neverCancelled), fault.puzzles);
        QVERIFY(again && again->kind == kind);
    }

    void faultyCellsAreTheProgramsOwn() {
        Fault fault{.puzzles = {wikipedia},
                    .answer = wikipediaSolved.with(Cell(0, 2), Digit(5)).with(Cell(8, 0), {})};
        QCOMPARE(fault.faultyCells(), (CellSet{Cell(0, 2), Cell(8, 2), Cell(8, 0)}));
        fault.answer = wikipediaSolved.with(Cell(0, 0), {});
        QCOMPARE(fault.faultyCells(), CellSet{Cell(0, 0)});
    }

    void anEndlessLoopIsShrunkToItsCell() {
        const Report report = judge(student("endless", Duration(0.5)), {{antiBruteForce}});
        QCOMPARE(report.failures.at(0).fault.kind, Kind::Timeout);
        QCOMPARE(report.failures.at(0).fault.puzzles.at(0).blanks(), CellSet{Cell(4, 4)});
    }

    void aProgramThatNeverAnswersIsSparedTheHarderPuzzles() {
        const Report report = judge(student("deaf", Duration(0.1)), quickSuite());
        QCOMPARE(std::tuple(report.passed, report.failed, report.skipped), std::tuple(0U, 3U, 22U));
    }

    void aFloodIsCutOffAndUnreadInputDoesNotBlock() {
        const Run flood = Run::of(student("flood").command, {}, Duration(2));
        QCOMPARE(flood.end, Run::End::TimedOut);
        QVERIFY(flood.output.size() < mostOutput * 5 / 4);
        QCOMPARE(Fault::in(flood, {&wikipedia, 1}).value().kind,
                 flood.flooded() ? Kind::BadOutput : Kind::Timeout);
        const Run logged =
            Run::of({"sh", "-c", "yes undo | head -c 40000000; echo " + lineOf(wikipediaSolved)},
                    {}, Duration(60));
        QVERIFY(logged.flooded() && !Fault::in(logged, {&wikipedia, 1}));
        QCOMPARE(Run::of(student("deaf").command, QByteArray(1 << 20, '.'), Duration(0.1)).end,
                 Run::End::TimedOut);
        QCOMPARE(Run::of(student("deaf").command, {}, Duration(60), [] { return true; }).end,
                 Run::End::Stopped);
    }

    void childrenEndWithTheProgram() {
        if (!QFile::exists("/proc/thread-self/children"))
            QSKIP("Only Linux lets a supervisor find its orphans");
        for (const char* habit : {"plain", "deaf"}) {
            const QTemporaryDir folder;
            const QString note = folder.filePath("child");
            const auto hasNoted = [&] {
                return habit == QString("deaf") && QFileInfo(note).size() > 0;
            };
            Run::of({LOWBIT_STUDENT, "leaves-child", habit, note}, {}, Duration(30), hasNoted);
            const qint64 child = contentsOf(note).trimmed().toLongLong();
            QVERIFY(child > 0);
            QVERIFY(!QFile::exists(QString("/proc/%1").arg(child)));
        }
    }

    void noShellSeesTheCommand() {
        QCOMPARE(Run::of({"echo", "$HOME; *"}, {}, Duration(30)).output, "$HOME; *\n");
        QVERIFY(judge(Program{{"echo hello"}}, quickSuite(1)).notRun);
        QCOMPARE(judge(Program{{"echo", "hello"}}, quickSuite(1)).failures.at(0).fault.kind,
                 Kind::BadOutput);
    }

    void aPuzzleWithNoSolutionMustNotGetOne() {
        const Grid none = wikipedia.with(Cell(0, 2), Digit(1));
        QCOMPARE(judge(Program{{"echo", "no solution"}}, {{none}}).passed, 1U);
        QCOMPARE(
            judge(Program{{"echo", lineOf(wikipediaSolved)}}, {{none}}).failures.at(0).fault.kind,
            Kind::ChangedClue);
        QCOMPARE(judge(Program{{"echo", "no solution"}}, {{wikipedia}}).failures.at(0).fault.kind,
                 Kind::WrongAnswer);
    }
};

LOWBIT_TEST(JudgeTest)
#include "judge_test.moc"
