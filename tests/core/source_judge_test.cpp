#include "core/judge/fair_puzzles.h"
#include "core/wording/board_text.h"
#include "core/wording/judge_text.h"
#include "tests/support/learner_sources.h"
#include "tests/support/test_main.h"

using namespace lowbit;

/// Tests that the reports on learners' sources are true.
class SourceJudgeTest : public QObject {
    Q_OBJECT

    using enum SourceLanguage;
    using Kind = Fault::Kind;
    using Verdict = Report::Verdict;

    /// Returns two puzzles. The first has one blank, which needs a 9.
    static Suite smallSuite() {
        return {{wikipediaSolved.with({8, 8}, {}), inkalaSolved.with({0, 0}, {}).with({4, 4}, {})}};
    }
    static Report reportOn(const Source& source, const Suite& suite = smallSuite(),
                           Duration limit = Duration(30)) {
        return judge(Submission{source, {}, limit}, suite);
    }
    static void checkFailure(const Report& report, Kind kind, const QString& words) {
        QCOMPARE(report.verdict(), Verdict::Wrong);
        const Fault& fault = report.failures.at(0).fault;
        QVERIFY2(fault.kind == kind && JudgeText::describe(fault).contains(words),
                 qPrintable(JudgeText::describe(fault)));
    }

private slots:
    void aProgramThatTriesOnlyOneToEightGivesUp() {
        std::vector<std::size_t> failedSoFar;
        const Report report =
            judge(Submission{learnerSource(Python, "lines", "range(1, 10)", "range(1, 9)")},
                  smallSuite(), neverCancelled, [&](const JudgeProgress& progress) {
                      if (progress.soFar && progress.stage == JudgeProgress::Stage::Alone)
                          failedSoFar.push_back(progress.soFar->failed);
                  });
        checkFailure(report, Kind::WrongAnswer,
                     "gave up, although the puzzle has a solution. The only blank, r9c9, needs the "
                     "digit 9.");
        QCOMPARE(JudgeText::lastOutput(report.failures.at(0).fault), "not solved");
        QCOMPARE(failedSoFar, std::vector<std::size_t>{1});
    }

    void aProgramThatSolvesNothingIsStillJudged() {
        checkFailure(reportOn(learnerSource(C, "count-numbers", "return 1;", "return 0;")),
                     Kind::WrongAnswer, "returned the puzzle unchanged");
        checkFailure(reportOn(learnerSource(Python, "count-rows", "    return True\ndef",
                                            "    return False\ndef")),
                     Kind::WrongAnswer, "gave up");
    }

    void anEchoInTheWrongFormDoesNotHideTheRightForm() {
        const Source source{.text = "rows = [input().split() for row in range(9)]\n"
                                    "assert all('0' not in row for row in rows)\n"
                                    "print(rows)\n",
                            .language = Python};
        QCOMPARE(std::get<Program>(Submission{source}.prepare()).input, InputForm::Matrix);
    }

    void aFalseSolutionAmongAllSolutionsIsWrong() {
        Grid puzzle = wikipediaSolved;
        for (const Cell cell : {Cell(0, 0), Cell(0, 1)})
            puzzle.clear(cell);
        const Grid wrong = wikipediaSolved.with({0, 0}, Digit(3)).with({0, 1}, Digit(5));
        const Run run{.output = lineOf(wikipediaSolved) + '\n' + lineOf(wrong)};
        QCOMPARE(Fault::in(run, {&puzzle, 1}).value().answer, wrong);
    }

    void stateLeftOverIsShownOnTwoPuzzles() {
        const Report report = reportOn(learnerSource(
            C, "leetcode", "bool found =", "static int calls;\n    bool found = calls++ == 0 &&"));
        checkFailure(report, Kind::StateLeak, "needs the digit");
        const Fault& fault = report.failures.at(0).fault;
        QCOMPARE(fault.puzzles.size(), 2U);
        QCOMPARE(fault.answer, fault.puzzles.back());
    }

    void onePuzzleInEachRunIsNotStateLeftOver() {
        const Report report =
            reportOn(learnerSource(Python, "lines-eof", "in sys.stdin", "in [input()]"));
        QCOMPARE(report.verdict(), Verdict::Accepted);
        QVERIFY(report.program.value().habits.takesOnePuzzle);
    }

    void aChosenFormOfLinesNeedsEveryAnswer() {
        const Source source = learnerSource(Python, "lines-eof", "in sys.stdin", "in [input()]");
        QCOMPARE(judge(Submission{source, InputForm::Lines}, smallSuite()).verdict(),
                 Verdict::Wrong);
    }

    void aProgramThatReadsACountMustAnswerEveryPuzzle() {
        const QString loop = "for _ in range(int(input())):\n    print(solved(\"\".join(input() "
                             "for row in range(9))))";
        const QString read = "    cells = ''.join(''.join(input().split()) for row in range(9))\n";
        const Report onlyLast = reportOn(
            learnerSource(Python, "count-rows", loop,
                          "for _ in range(int(input())):\n" + read + "print(solved(cells))"));
        QCOMPARE(onlyLast.verdict(), Verdict::Wrong);

        const Source onlyFirst = learnerSource(
            Python, "count-rows", loop,
            "done = False\nfor _ in range(int(input())):\n" + read +
                "    if not done:\n        print(solved(cells))\n        done = True");
        const Report report = reportOn(onlyFirst);
        QCOMPARE(report.verdict(), Verdict::Wrong);
        const Blame& blame = report.failures.at(0).blame.value();
        QCOMPARE(blame.cause, Blame::Cause::LeftFromLastPuzzle);
        QCOMPARE(blame.name, "done");
    }

    void anAnimationIsNotATimeout() {
        const Source source = learnerSource(Python, "lines", "grid[cell] = digit",
                                            "grid[cell] = digit; __import__('time').sleep(60)");
        QCOMPARE(reportOn(source).verdict(), Verdict::Accepted);
    }

    void aProgramThatIsStoppedWhileItLooksForMoreSolutionsIsNotBlamed() {
        // This program prints its answer only after it has gone through all solutions.
        const Source source = learnerSource(
            Python, "lines", "    if 0 not in grid:\n        return True",
            "    if 0 not in grid:\n        found.append(grid[:])\n        return False");
        Source whole = source;
        whole.text.replace("return \"\".join(map(str, grid)) if search(grid) else \"not solved\"",
                           "search(grid)\n    return \"\".join(map(str, found.pop()))");
        whole.text.prepend("found = []\n");
        const Recorder recorder =
            std::get<Recorder>(Recorder::of(std::get<Program>(Submission{whole}.prepare())))
                .limitedTo(std::chrono::seconds(1));
        const Grid empty;
        const auto recording = std::get<Recording>(recorder.record({&empty, 1}));
        QCOMPARE(recording.replay.finding.kind, Finding::Kind::Solved);
        QVERIFY(!recording.answersRightly && !Blame::of(recorder, recording));
    }

    void aMistakeInPython3IsNotTakenForPython2() {
        const Report report =
            reportOn(learnerSource(Python, "matrix", "input(\"Press Enter\")", "print 'done'"));
        QCOMPARE(report.notRun.value().cause, NotRun::Cause::NotBuilt);
    }

    void anAssertionAboutTheSourcesOwnBoardIsNoMistake() {
        const Source source =
            learnerSource(Python, "source: a statement", "for row in range(9):\n    print(\"[",
                          "assert answer[2] == '4'\nfor row in range(9):\n    print(\"[");
        QCOMPARE(reportOn(source).verdict(), Verdict::Accepted);
    }

    void aProgramForLinesIsNotGivenRows() {
        // This program leaves a line of 81 cells as it is, but would complete a line of nine cells.
        const Source source{
            .text =
                "import sys\nfor line in sys.stdin.read().split():\n"
                "    free = [one for one in '123456789' if one not in line and len(line) == 9]\n"
                "    print(line.replace('0', (free + ['0'])[0]))\n",
            .language = Python};
        QCOMPARE(std::get<Program>(Submission{source}.prepare()).input, InputForm::LinesWithoutEnd);
    }

    void anEndlessLoopIsWrongAtAnyTimeLimit() {
        // This program never ends if the middle cell is blank.
        const Program program{
            {LOWBIT_STUDENT, "endless"}, InputForm::Lines, Program::shortestTimeLimit};
        const std::vector<Grid>& puzzles = Suite::builtIn().puzzles;
        const auto puzzle = std::ranges::find_if(puzzles, [&](const Grid& one) {
            return !one[Cell(4, 4)] && isHard(one, program.timeLimit) &&
                   !isHard(one, Program::defaultTimeLimit);
        });
        QVERIFY(puzzle != puzzles.end());
        QCOMPARE(judge(program, Suite{{*puzzle}, true}).verdict(), Verdict::Wrong);
    }

    void aWrongSumIsWrong() {
        checkFailure(reportOn(learnerSource(C, "euler-50", "digit <= 9", "digit <= 7")),
                     Kind::WrongAnswer, "right sum");
        const Program program{.habits = {.printsOnlySum = true}};
        for (const Grid& puzzle : fairPuzzles(Suite::builtIn(), program))
            QVERIFY(puzzle.clashes().empty() && puzzle.blanks().first().index() < 3);
    }

    void anExceptionIsShownWithItsMessageAndItsLine() {
        const auto check = [](SourceLanguage language, const QString& statement,
                              const QString& message) {
            const Source source = learnerSource(language, "leetcode", "grid[cell] = digit",
                                                statement + "grid[cell] = digit");
            const Report report = reportOn(source, {{smallSuite().puzzles.front()}});
            checkFailure(report, Kind::Crash, message);
            const Fault& fault = report.failures.at(0).fault;
            QCOMPARE(fault.error.value().line, lineWith(source, statement));
            QVERIFY(fault.run.errors.contains(source.name.toUtf8()));
        };
        check(Python, "grid[cell + 1]; ", "IndexError: list index out of range");
        check(JavaScript, "grid[cell + 1].toString(); ", "TypeError: Cannot read");
        check(Java, "grid[cell + 1] += 0; ", "ArrayIndexOutOfBoundsException");
    }

    void stepsThatWerePrintedBeforeACrashAreKept() {
        const Report report = reportOn(learnerSource(
            C, "row-arguments", "grid[cell] = digit;",
            "printf(\"place %d %d %d\\n\", cell / 9, cell % 9, digit); __builtin_trap();"));
        QCOMPARE(report.failures.at(0).fault.kind, Kind::Crash);
        QCOMPARE(report.failures.at(0).replay.value().loggedSearch->moves.size(), 1U);
    }

    void onlyTimeoutsOnHardPuzzlesAreTooSlow() {
        // This program never ends if the middle cell is blank.
        const Program program{{LOWBIT_STUDENT, "endless"}, InputForm::Lines, Duration(0.5)};
        Suite suite{{smallSuite().puzzles.front(), antiBruteForce}, true};
        const Report slow = judge(program, suite);
        QCOMPARE(slow.verdict(), Verdict::TooSlow);
        QCOMPARE(JudgeText::summary(slow), "Every answer is right; too slow on 1 of 2 puzzles");
        const Trial mrv = Trial::run(antiBruteForce, Strategy::Mrv, defaultPlacementLimit);
        QVERIFY(JudgeText::advice(slow).contains("MRV needs " + BoardText::number(mrv.placements)));

        suite.puzzles.push_back(inkalaSolved.with({4, 4}, {}));
        checkFailure(judge(program, suite), Kind::Timeout, "a loop that never ends");
    }

    void aTableCannotHoldAFormula() {
        const QByteArray csv =
            JudgeText::csvOf({JudgeText::tableRow("=1+2,\"a\".py", {.passed = 3})});
        QCOMPARE(csv.split('\n').at(1), "\"'=1+2,\"\"a\"\".py\",Accepted,3,0,0,,");
    }
};

LOWBIT_TEST(SourceJudgeTest)
#include "source_judge_test.moc"
