#include "core/course/broken_search.h"
#include "core/listing/code_listing.h"
#include "core/search/search.h"
#include "core/search/trace.h"
#include "tests/support/boards.h"
#include "tests/support/puzzles.h"
#include "tests/support/test_main.h"

#include <QProcess>
#include <QTemporaryDir>

using namespace lowbit;

class ListingTest : public QObject {
    Q_OBJECT

    /// Runs the program, and returns what it printed. If the program fails, the returned text
    /// reports the failure.
    static QByteArray outputOf(const QString& program, const QStringList& arguments,
                               const QByteArray& input) {
        QProcess process;
        process.setProcessChannelMode(QProcess::MergedChannels);
        process.start(program, arguments);
        process.write(input);
        process.closeWriteChannel();
        if (!process.waitForFinished(120'000) || process.exitStatus() != QProcess::NormalExit ||
            process.exitCode() != 0)
            return program.toUtf8() + " failed: " + process.readAll();
        return process.readAll();
    }

    /// Returns grids of every kind (solvable, clashing, full, unsolvable and empty) on which the
    /// strategy finishes quickly.
    static std::vector<Grid> puzzlesFor(Strategy strategy) {
        std::vector<Grid> puzzles{wikipedia, gridOf("1234.....5...5"), wikipediaSolved,
                                  gridOf("12345678.........9"), Grid()};
        Random random(1);
        while (puzzles.size() < 35) {
            const Grid grid = randomGrid(random, 15 + random.below(15));
            Search search(grid, strategy);
            search.runTo(600);
            if (search.finished())
                puzzles.push_back(grid);
        }
        return puzzles;
    }

    /// The same for another board. The first grids are full and clashing.
    static std::vector<Grid> puzzlesFor(Strategy strategy, const Board& board) {
        if (board.isClassic())
            return puzzlesFor(strategy);
        Random random(1);
        // thinnedSolution() is not used, because it may mirror the regions of a jigsaw.
        const Grid solution = solve(Grid(board)).solution;
        std::vector<Grid> puzzles{solution,
                                  Grid(board).with({0, 0}, Digit(1)).with({0, 1}, Digit(1))};
        while (puzzles.size() < 8) {
            Grid grid = solution;
            const int percent = 35 + random.below(board.size() > 9 ? 25 : 55);
            for (const Cell cell : board.cells())
                if (random.below(100) < percent)
                    grid.clear(cell);
            // In every second grid, one more clue may be wrong without clashing.
            if (const CellSet blanks = grid.blanks(); puzzles.size() % 2 == 0 && !blanks.empty())
                grid.set(blanks.first(), grid.candidates(blanks.first()).lowest());
            Search search(grid, strategy);
            search.runTo(600);
            if (search.finished())
                puzzles.push_back(grid);
        }
        return puzzles;
    }

    static void checkProgram(Strategy strategy, const Board& board, const QString& program,
                             const QStringList& arguments) {
        QByteArray input = "12345\n\n";
        QByteArray answers = "unreadable\n";
        QByteArray traced = answers;
        for (const Grid& puzzle : puzzlesFor(strategy, board)) {
            Search search(puzzle, strategy);
            while (!search.finished())
                traced += traceLine(search.step(), board) + '\n';
            const QByteArray answer =
                search.outcome() == Outcome::Solved ? lineOf(search.grid()) : "no solution";
            input += lineOf(puzzle) + '\n';
            answers += answer + '\n';
            traced += answer + '\n';
        }
        QCOMPARE(outputOf(program, arguments + QStringList{"--trace"}, input).split('\n'),
                 traced.split('\n'));
        input.replace('.', board.digitOf("0") ? '.' : '0').replace('\n', "\r\n");
        QCOMPARE(outputOf(program, arguments, input + "end\r\n" + lineOf(wikipedia)), answers);
    }

    /// Adds rows for every strategy: one on the classic board, and `others` on other boards. The
    /// other boards take turns.
    static void addBoardRows(std::size_t others) {
        QTest::addColumn<Strategy>("strategy");
        QTest::addColumn<Board>("board");
        const std::vector<Board> boards = otherBoards();
        std::size_t turn = 3; // The boards before this one differ from classic only in size.
        for (const StrategyRow& row : strategyTable) {
            const std::string name(row.keyword);
            QTest::newRow(name.c_str()) << row.id << Board();
            for (std::size_t count = 0; count < others; ++count, turn = (turn + 1) % boards.size())
                QTest::addRow("%s on board %zu", name.c_str(), turn) << row.id << boards[turn];
        }
    }

    QString save(const QByteArray& text, const QString& name) const {
        QFile file(folder_.filePath(name));
        if (!file.open(QIODevice::WriteOnly) || file.write(text) != text.size())
            qFatal("Cannot write %s", qPrintable(file.fileName()));
        return file.fileName();
    }

    QTemporaryDir folder_;

private slots:
    void showsEachPhaseOnceInNarrowLines_data() { addBoardRows(otherBoards().size()); }
    void showsEachPhaseOnceInNarrowLines() {
        QFETCH(const Strategy, strategy);
        QFETCH(const Board, board);
        for (const Language language : {Language::Cpp, Language::Python, Language::Pseudocode}) {
            const QString whole = wholeListing(strategy, language, board);
            QVERIFY(!whole.contains('@') && !whole.contains('$'));
            const std::vector<CodeLine> shown = shownListing(strategy, language, board);
            QCOMPARE(shown.at(0).phase, Phase::Start);
            std::size_t phases = 0;
            QString text;
            for (const CodeLine& line : shown) {
                QVERIFY2(line.text.size() <= 46, qPrintable(line.text));
                QVERIFY2(whole.contains('\n' + line.text + '\n'), qPrintable(line.text));
                if (line.phase)
                    QCOMPARE(*line.phase, static_cast<Phase>(phases++));
                text += line.text;
            }
            QCOMPARE(phases, phaseKeywords.size());
            QVERIFY(text.contains("bit = x & -x"));
            if (strategy < Strategy::Singles)
                QCOMPARE(text.contains("x = row"), board.rules() == Rules::Classic);
        }
    }

    void cppTakesTheSameStepsAsSearch_data() { addBoardRows(1); }
    void cppTakesTheSameStepsAsSearch() {
        QFETCH(const Strategy, strategy);
        QFETCH(const Board, board);
        const QString source = save(wholeListing(strategy, Language::Cpp, board), "solver.cpp");
        const QString program = folder_.filePath("solver");
        QCOMPARE(outputOf(LOWBIT_COMPILER, {source, "-o", program}, {}), "");
        checkProgram(strategy, board, program, {});
    }

    void plainListingsTakeTheSameStepsWithoutABitmask() {
        for (const auto& [strategy, board] :
             {std::pair(Strategy::Sequential, otherBoards().back()), {Strategy::Mrv, Board()}}) {
            const QByteArray cpp =
                wholeListing(strategy, Language::Cpp, board, ListingStyle::Plain);
            const QByteArray python =
                wholeListing(strategy, Language::Python, board, ListingStyle::Plain);
            QVERIFY(!QString(cpp + python)
                         .contains(QRegularExpression(R"(\bbit|mask| & |\^|1u? << [a-z(])")));
            const QString program = folder_.filePath("solver");
            QCOMPARE(outputOf(LOWBIT_COMPILER, {save(cpp, "solver.cpp"), "-o", program}, {}), "");
            checkProgram(strategy, board, program, {});
            checkProgram(strategy, board, "python3", {save(python, "solver.py")});
        }
    }

    void aProgramForAllSolutionsCountsThem() {
        const Board board = Board::of(4).value();
        const QByteArray input = "................\n1..4.41.2..3.32.\n11..............\n";
        for (const StrategyRow& row : strategyTable) {
            const QByteArray python = wholeListing(row.id, Language::Python, board,
                                                   ListingStyle::Bitmask, Goal::AllSolutions);
            QCOMPARE(outputOf("python3", {save(python, "solver.py")}, input), "288\n1\n0\n");
        }
        const QByteArray cpp = wholeListing(Strategy::Mrv, Language::Cpp, board,
                                            ListingStyle::Plain, Goal::AllSolutions);
        const QString program = folder_.filePath("solver");
        QCOMPARE(outputOf(LOWBIT_COMPILER, {save(cpp, "solver.cpp"), "-o", program}, {}), "");
        QCOMPARE(outputOf(program, {}, input), "288\n1\n0\n");
    }

    void aBrokenSearchDoesWhatTheBrokenListingDoes() {
        const Grid puzzle = Grid::fromLine(".2.3.32....1.1.2", Board::of(4).value()).value();
        for (const auto& [line, style] : {std::pair(Phase::Undo, ListingStyle::Plain),
                                          {Phase::Lowbit, ListingStyle::Plain},
                                          {Phase::Drop, ListingStyle::Bitmask}}) {
            const std::vector<CodeLine> shown =
                shownListing(Strategy::Sequential, Language::Python, puzzle.board(), style);
            QByteArray program =
                wholeListing(Strategy::Sequential, Language::Python, puzzle.board(), style);
            program.replace(std::ranges::find(shown, line, &CodeLine::phase)->text.toUtf8() + '\n',
                            "");
            // The endless program is stopped after as many placements as BrokenSearch makes.
            const BrokenSearch broken = BrokenSearch::run(puzzle, line);
            QByteArrayList expected;
            for (const BrokenSearch::Event& event : broken.events)
                if (event.phase == Phase::Place)
                    expected << traceLine({Step::Kind::Place, event.cell, event.digit},
                                          puzzle.board())
                                    .c_str();
            program.replace("    if TRACING:\n",
                            "    steps.append(step)\n    if steps.count('place') > " +
                                QByteArray::number(expected.size()) +
                                ": sys.exit()\n    if step == 'place':\n");
            if (broken.end != BrokenSearch::End::Endless)
                expected << (broken.end == BrokenSearch::End::NoSolution
                                 ? "no solution"
                                 : lineOf(broken.events.back().grid));
            QCOMPARE(
                outputOf("python3", {save("steps = []\n" + program, "broken.py")}, lineOf(puzzle))
                    .trimmed()
                    .split('\n'),
                expected);
        }
    }

    void pythonTakesTheSameStepsAsSearch_data() { addBoardRows(4); }
    void pythonTakesTheSameStepsAsSearch() {
        QFETCH(const Strategy, strategy);
        QFETCH(const Board, board);
        checkProgram(strategy, board, "python3",
                     {save(wholeListing(strategy, Language::Python, board), "solver.py")});
    }
};

LOWBIT_TEST(ListingTest)
#include "listing_test.moc"
