#include "core/judge/fair_puzzles.h"
#include "core/program/form_guesses.h"
#include "core/program/printout.h"
#include "core/program/sample_puzzles.h"
#include "core/recording/native_tracer.h"
#include "core/search/trace.h"
#include "core/wording/judge_text.h"
#include "core/wording/recording_text.h"
#include "tests/support/boards.h"
#include "tests/support/test_main.h"
#include "tests/support/watched_sources.h"

using namespace lowbit;

/// Tests the judging and watching of programs for 16 by 16, whose digits are the letters A to P.
class LettersTest : public QObject {
    Q_OBJECT

    inline static const Board letters = rowOf(InputForm::Letters).board();

    /// A solver in reading order whose check does not see the cells that `isSkipped` names.
    struct CarelessSolver {
        std::function<bool(Unit, std::size_t place)> isSkipped;
        bool descends = false;

        bool solves(Grid& grid) const {
            if (grid.blanks().empty())
                return true;
            const Cell cell = grid.blanks().first();
            DigitSet used;
            for (const Unit unit : letters.unitsOf(cell))
                for (std::size_t place = 0; const Cell other : letters.cellsInOrder(unit))
                    if (!isSkipped(unit, place++) && grid[other])
                        used.insert(grid.digitAt(other));
            for (int value = 1; value <= 16; ++value) {
                const Digit digit(descends ? 17 - value : value);
                grid.set(cell, digit);
                if (!used.contains(digit) && solves(grid))
                    return true;
            }
            grid.clear(cell);
            return false;
        }
    };

    static Program programOf(const Source& source) {
        return std::get<Program>(Submission{source}.prepare());
    }
    static Recorder recorderFor(const Program& program) {
        return std::get<Recorder>(Recorder::of(program));
    }
    static bool canBeRecorded(const QString& file) {
        return hasNativeTracer() || !file.contains(".c");
    }
    /// Returns the built-in puzzles with these numbers, which count from 1.
    static Suite suiteOf(std::initializer_list<std::size_t> numbers) {
        const Suite all = Suite::builtIn(letters);
        Suite suite{.isGraded = true};
        for (const std::size_t number : numbers)
            suite.puzzles.push_back(all.puzzles.at(number - 1));
        return suite;
    }
    static QByteArray rowsOf(const Grid& grid, const QByteArray& blank = "-") {
        return rowOf(InputForm::Letters).textOf({&grid, 1}, blank);
    }

private slots:
    void everyPuzzleHasOneSolution() {
        const SamplePuzzles& samples = SamplePuzzles::of(InputForm::Letters);
        std::vector<Grid> puzzles = Suite::builtIn(letters).puzzles;
        QVERIFY(!isHard(puzzles.front(), Duration(2)) && isHard(puzzles.back(), Duration(2)));
        puzzles.insert(puzzles.end(),
                       {samples.threeBlanks[0], samples.threeBlanks[1], samples.needsGuesses});
        for (const Board& board : {Board(), letters.withSymbols(Symbols::Hex), Board::of(6).value(),
                                   Board::of(9, Rules::Windoku).value()}) {
            puzzles.push_back(smallTestPuzzle(board));
            QVERIFY(puzzles.back().board() == board &&
                    puzzles.back().blanks().size() >= board.size());
        }
        for (const Grid& puzzle : puzzles)
            QCOMPARE(solve(puzzle, 2).count, 1U);
    }

    void theSuiteExposesACheckThatSkipsAnyPosition() {
        const Suite suite = suiteOf({10, 11, 12, 13, 14, 15, 16, 17});
        const auto isExposed = [&](const CarelessSolver& solver) {
            return std::ranges::any_of(suite.puzzles, [&](Grid grid) {
                return !solver.solves(grid) || !grid.clashes().empty();
            });
        };
        for (const bool descends : {false, true}) {
            QVERIFY(!isExposed({[](Unit, std::size_t) { return false; }, descends}));
            for (const Unit::Kind kind : {Unit::Kind::Row, Unit::Kind::Column, Unit::Kind::Box})
                for (std::size_t skipped = 0; skipped < 16; ++skipped)
                    QVERIFY2(isExposed({[&](Unit unit, std::size_t place) {
                                            return unit.kind() == kind && place == skipped;
                                        },
                                        descends}),
                             qPrintable(QString("kind %1, position %2")
                                            .arg(static_cast<int>(kind))
                                            .arg(skipped)));
        }
    }

    void theFormsHaveAnEmptyLineBetweenPuzzles() {
        const auto& puzzles = SamplePuzzles::of(InputForm::Letters).threeBlanks;
        const QByteArray text = Program{.input = InputForm::Letters}.inputFor(puzzles);
        QVERIFY(QString(text).contains(
            QRegularExpression(R"(\A([-A-P]{16}\n){16}\n([-A-P]{16}\n){16}\z)")));
        QCOMPARE(Program{.input = InputForm::CountAndLetters}.inputFor(puzzles), "2\n" + text);
    }

    void answersAreFoundAmongOtherOutput() {
        const Grid puzzle = suiteOf({6}).puzzles.front(); // A whole row is blank.
        const Grid solution = solve(puzzle).solution;
        QByteArray framed = "Case #1: OK\n";
        for (int number = 0; const QByteArray& row : rowsOf(solution).split('\n'))
            framed += "----+----\n" + QByteArray::number(++number) + " | " + row.left(8) + " | " +
                      row.mid(8) + '\n';
        QCOMPARE(Printout(rowsOf(puzzle) + framed, letters).solvedOf({&puzzle, 1}), 1U);
        for (const char* blank : {"-", "@", "Q"}) {
            const Printout unchanged("Solved:\n" + rowsOf(puzzle, blank), letters);
            QCOMPARE(unchanged.solvedOf({&puzzle, 1}), 0U);
            QCOMPARE(unchanged.answerTo(puzzle), puzzle);
        }
        const Grid other = SamplePuzzles::of(InputForm::Letters).full;
        QCOMPARE(Printout(rowsOf(other), letters).answerTo(puzzle), other);
    }

    void classicSourcesGetTheirOwnFormsFirst() {
        for (const LanguageRow& row : languageTable())
            for (const Source& source : learnerSources(row.id))
                for (const SolverVersion& version : SolverVersion::allOf(source, {}))
                    QVERIFY(isClassic(version.guesses.front().form));
    }

    void aSourceWithoutSignsIsFoundToo() {
        Source source = watchedSource("letters.py");
        source.text.replace("16", "(4 * 4)").replace("64", "(8 * 8)").replace("256", "(4 ** 4)");
        QVERIFY(isClassic(SolverVersion::allOf(source, {}).front().guesses.front().form));
        QCOMPARE(programOf(source).input, InputForm::Letters);
    }

    void aProgramWithOtherLettersIsNotJudged() {
        const Source source = watchedSource("letters.cpp", "letter = 'A'; letter <= 'P'",
                                            "letter = '1'; letter <= 'G'");
        QCOMPARE(std::get<NotRun>(Submission{source}.prepare()).cause, NotRun::Cause::NoInputFits);
    }

    void aProgramThatPrintsNothingWhenItFailsIsNotTakenForClassic() {
        Source source = watchedSource("letters.cpp", "solve(0);", "if (!solve(0)) continue;");
        source.text.replace("left = col", "left = row");
        QCOMPARE(programOf(source).input, InputForm::Letters);
    }

    void aProgramThatTakesTheCountForARowDoesNotGetOne() {
        // This faulty program checks only rows. It solves the trial's puzzle even if the rows are
        // shifted.
        const Source source{
            .name = "rows.py",
            .text = "import sys\nt = int(input.__doc__ is None)\n"
                    "for row in sys.stdin.read().split() or ['A' * 16]:\n"
                    "    free = sorted(set('ABCDEFGHIJKLMNOP') - set(row)) + ['-']\n"
                    "    print(row.replace('-', free[0]) if len(row) == 16 else '?' * 256)\n",
            .language = SourceLanguage::Python};
        QCOMPARE(SolverVersion::allOf(source, {}).front().guesses.front().form,
                 InputForm::CountAndLetters);
        QCOMPARE(programOf(source).input, InputForm::Letters);
    }

    void everyLanguageIsJudgedAndWatched_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<InputForm>("form");
        QTest::newRow("Python, 1 to 16") << "letters.py" << InputForm::Letters;
        QTest::newRow("C++, characters") << "letters.cpp" << InputForm::Letters;
        QTest::newRow("C, 0 to 15") << "letters.c" << InputForm::CountAndLetters;
        QTest::newRow("Java, characters") << "Letters.java" << InputForm::Letters;
        QTest::newRow("JavaScript, one puzzle") << "letters.js" << InputForm::Letters;
    }
    void everyLanguageIsJudgedAndWatched() {
        QFETCH(QString, file);
        const Source source = watchedSource(file);
        Program program = programOf(source);
        QTEST(program.input, "form");
        program.timeLimit = Duration(60);
        // The puzzle's own symbols do not matter.
        const Grid puzzle = smallTestPuzzle(letters.withSymbols(Symbols::Hex));
        QCOMPARE(judge(program, {{puzzle, suiteOf({5}).puzzles.front()}}).passed, 2U);
        if (!canBeRecorded(file))
            QSKIP("C and C++ cannot be recorded on this system");

        const Recorder recorder = recorderFor(program);
        const auto recording = std::get<Recording>(recorder.record({&puzzle, 1}));
        Search search(puzzle, Strategy::Sequential);
        for (const LoggedSearch::Move move : recording.moves)
            QCOMPARE(traceLine(move.step(), letters), traceLine(search.step(), letters));
        QVERIFY(search.finished() && recording.answersRightly);
        QVERIFY(RecordingText::effort(recording).contains("follows the strategy Reading order"));
        const LineTrace lines = recorder.linesAround(recording, 1).value();
        const LineTrace::Position placed = lines.positionOf(1).value();
        QCOMPARE(lines.lineAt(placed), lineWith(source, " place"));
        if (!source.text.contains("rows["))
            return;

        const std::vector<Variable> variables =
            lines.variablesAt(placed, lines.depthAt(placed) - 1);
        const auto rows = std::ranges::find_if(
            variables, [](const Variable& one) { return one.name.endsWith("rows"); });
        QVERIFY(rows != variables.end());
        const Variable& last = rows->parts.at(15);
        QCOMPARE(last.digits, letters.digits() - puzzle.freeIn(Unit::row(15)));
        QCOMPARE(last.bits.size(), file.endsWith(".py") ? 17 : 16);
        QVERIFY(last.symbols.contains(QRegularExpression("^[A-P]{9,}$")));
    }

    void aFaultIsFoundShrunkAndBlamed_data() {
        for (const char* column : {"file", "from", "to", "blamed", "words"})
            QTest::addColumn<QString>(column);
        QTest::addColumn<int>("number");
        const auto row = [](const char* name) -> QTestData& { return QTest::newRow(name); };
        row("no P") << "letters.cpp" << "<= 'P'" << "< 'P'" << "< 'P'"
                    << "runs 15 times, with `letter` going from 'A' to 'O'" << 6;
        row("a letter Q") << "letters.cpp" << "<= 'P'" << "<= 'Q'" << "<= 'Q'" << "runs 17 times"
                          << 18;
        row("nine digits") << "letters.c" << "d < 16" << "d < 9" << "d < 9" << "runs 9 times" << 6;
        row("a box of 3") << "letters.cpp" << "left + 4" << "left + 3" << "left + 3"
                          << "a box has 4 rows" << 10;
        row("a wrong corner") << "letters.cpp" << "left = col" << "left = row" << "left = row"
                              << "is not in that cell's" << 6;
        row("a wrong box index") << "letters.c" << "b = r / 4 * 4" << "b = r / 4" << "b = r"
                                 << "fewer than sixteen different results" << 7;
        row("a missing check") << "letters.c" << "| cols[c] |" << "|" << "if ((rows"
                               << "does not read `cols`" << 10;
        row("an incomplete undo") << "letters.c" << "boxes[b] ^= 1 << d;" << ""
                                  << "boxes[b] |=" << "was taken off the board" << 18;
    }
    void aFaultIsFoundShrunkAndBlamed() {
        QFETCH(QString, file);
        QFETCH(QString, from);
        QFETCH(QString, to);
        QFETCH(QString, blamed);
        QFETCH(QString, words);
        QFETCH(int, number);
        const Source source = watchedSource(file, from, to);
        const Suite suite = suiteOf({static_cast<std::size_t>(number)});
        const Report report = judge(Submission{source}, suite);
        QCOMPARE(report.verdict(), Report::Verdict::Wrong);
        const Report::Failure& failure = report.failures.front();
        QVERIFY(failure.fault.answer && failure.fault.blanks() < suite.puzzles[0].blanks().size());
        if (!canBeRecorded(file))
            QSKIP("C and C++ cannot be recorded on this system");
        QVERIFY(failure.blame);
        const QString text = RecordingText::explanation(*failure.blame);
        QVERIFY2(failure.blame->lines.front() == lineWith(source, blamed) && text.contains(words),
                 qPrintable(text));
    }

    void stateFromTheLastPuzzleIsNamed() {
        const Source source = watchedSource("letters.py", "boxes = [0] * 16  # reset", "pass");
        const Report report = judge(Submission{source}, suiteOf({1, 2}));
        const Report::Failure& failure = report.failures.at(0);
        QCOMPARE(failure.fault.kind, Fault::Kind::StateLeak);
        QVERIFY(failure.blame.value().name.startsWith("boxes["));
    }

    void theBuiltInSuiteFollowsTheFormAndShowsThatMrvIsNotEnough() {
        Program program = programOf(watchedSource("letters.c"));
        std::size_t total = 0;
        judge(
            program, Suite::builtIn(), [&] { return total > 0; },
            [&](const JudgeProgress& progress) { total = std::max(total, progress.total); });
        QCOMPARE(total, Suite::builtIn(letters).puzzles.size());

        program.timeLimit = Duration(0.2);
        const Report report = judge(program, suiteOf({total}));
        QCOMPARE(report.verdict(), Report::Verdict::TooSlow);
        QVERIFY(JudgeText::advice(report).startsWith("It is not enough"));
    }

    void aPuzzleOnAnotherBoardIsRefused() {
        const Program classicProgram = programOf(watchedSource("scan.py"));
        for (const Program& program : {classicProgram, programOf(watchedSource("letters.py"))}) {
            const Recorder recorder = recorderFor(program);
            std::vector<Board> boards = otherBoards();
            boards.insert(boards.end(), {Board(), Board::of(16, Rules::Diagonal).value()});
            std::erase(boards, program.board());
            for (const Board& board : boards) {
                const std::vector puzzles{smallTestPuzzle(program.board()), Grid(board)};
                QCOMPARE(judge(program, {puzzles}).notRun.value().cause, NotRun::Cause::OtherBoard);
                const auto error = std::get<RecordingError>(recorder.record(puzzles));
                QVERIFY(error.cause == RecordingError::Cause::OtherBoard &&
                        error.boards.ofPuzzle == board);
            }
        }
        QVERIFY(JudgeText::describe(judge(classicProgram, {{Grid(letters)}}).notRun.value())
                    .contains("is for 9 × 9 puzzles, so Lowbit cannot give it a 16 × 16 puzzle"));
    }
};

LOWBIT_TEST(LettersTest)
#include "letters_test.moc"
