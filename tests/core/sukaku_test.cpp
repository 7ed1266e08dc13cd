#include "core/diagnosis/review.h"
#include "core/formats/splice.h"
#include "core/game/arranged.h"
#include "core/game/moves.h"
#include "core/logic/logic.h"
#include "core/search/trial.h"
#include "tests/support/spelled_grids.h"
#include "tests/support/test_main.h"

using namespace lowbit;

class SukakuTest : public QObject {
    Q_OBJECT

    /// Returns Wikipedia's puzzle with 4 excluded from r1c3, where its only solution has a 4.
    static Givens unsolvable() {
        Givens puzzle = wikipedia;
        puzzle.excluded[Cell(0, 2)] = {Digit(4)};
        return puzzle;
    }

private slots:
    void candidatesAreReadHoweverTheyAreBroken() {
        Random random(1);
        const Givens puzzle = randomSukaku(random, inkalaSolved);
        PerCell<DigitSet> cells;
        for (const Cell cell : allCells)
            cells[cell] = puzzle.allowedIn(cell);
        for (const auto& [afterCell, afterRow] :
             {std::pair{"", ""}, {" ", " "}, {"", "\n"}, {"\n", "\n"}}) {
            const std::vector<Record> records =
                readAll(spelling::sukakuOf(cells, afterCell, afterRow));
            QCOMPARE(records.size(), 1U);
            QVERIFY(records[0].puzzle.position == Position::startOf(puzzle));
        }
        QCOMPARE(
            readAll(spelling::sukakuOf(cells, " ", " ").remove(400, 1)).front().error.value().cause,
            ReadError::Cause::CandidateOutOfPlace);
    }

    void aGridOfCandidatesIsASukakuWhereItIsCalledOne() {
        Random random(8);
        const Givens puzzle = randomSukaku(random, inkalaSolved);
        const QByteArray grid = write({{.marks = Position::startOf(puzzle).marks}}, Layout::Marks);
        QVERIFY(!readAll(grid).front().puzzle.position.isSukaku());
        QVERIFY(readAll("Sukaku 12\n" + grid).front().puzzle.position.givens() == puzzle);
        QVERIFY(readAll(grid, {.only = "sukaku"}).front().puzzle.position.givens() == puzzle);
    }

    void anExcludedDigitTakesAwayJustItsSolutions() {
        Random random(16);
        for (int round = 0; round < 30; ++round) {
            const Grid clues = wikipedia.with(random.pick(wikipedia.filled()), {})
                                   .with(random.pick(wikipedia.filled()), {});
            QCOMPARE(answerOf({clues, unsolvable().excluded}, {1000}).count,
                     solve(clues, 1000).count - solve(clues.with({0, 2}, Digit(4)), 1000).count);
        }
    }

    void nothingSolvesASukakuThatHasNoSolution() {
        QCOMPARE(diagnose(unsolvable()).verdict, Verdict::None);
        QVERIFY(reviewOf(Position::startOf(unsolvable())).puzzleIsBroken());
        for (const StrategyRow& strategy : strategyTable)
            QCOMPARE(Trial::run(unsolvable(), strategy.id, endlessSteps).outcome,
                     Outcome::NoSolution);
    }

    void everyStrategyKeepsToTheCandidates() {
        Random random(2);
        const Givens puzzle = randomSukaku(random, inkalaSolved);
        for (const StrategyRow& strategy : strategyTable) {
            Search search(puzzle, strategy.id);
            while (!search.finished() && search.steps() < 20'000) {
                const Step step = search.step();
                QVERIFY(puzzle.allowedIn(step.cell).contains(step.digit));
            }
        }
        Search search(puzzle, Strategy::ExactCover);
        search.runTo();
        QCOMPARE(search.grid(), inkalaSolved);
    }

    void logicNeverLosesTheSolution() {
        Random random(3);
        for (int round = 0; round < (sanitized ? 2 : 30); ++round) {
            const Grid solution = shuffled(round % 2 == 0 ? inkalaSolved : wikipediaSolved, random);
            const Givens puzzle = randomSukaku(random, solution);
            const Candidates start(Position::startOf(puzzle), true);
            for (const Deduction& step : pathFrom(start, {.useNestedChains = false}).steps) {
                QVERIFY(!step.placement || solution[step.placement->cell] == step.placement->digit);
                for (const auto [cell, digit] : step.eliminations.list())
                    QVERIFY2(solution[cell] != digit, puzzle.toLine().c_str());
            }
        }
    }

    void aRectangleThatTheRulesSettleIsNoUniqueRectangle() {
        // These four cells can hold 1 and 3 in two ways, unless the puzzle excludes one of the
        // ways.
        const CellSet corners{{3, 5}, {3, 8}, {4, 5}, {4, 8}};
        Givens puzzle = wikipediaSolved;
        for (const Cell cell : corners)
            puzzle.clues.clear(cell);
        QCOMPARE(solve(puzzle.clues, 3).count, 2U);
        puzzle.excluded[Cell(3, 5)] = {Digit(3)};
        const Candidates candidates(Position::startOf(puzzle), true);
        QVERIFY(allDeductions(candidates, Technique::UniqueRectangle1).empty());
        QVERIFY(gradeOf(puzzle));
    }

    void anExcludedEntryIsAMistakeAndNeverComesBackAsAMark() {
        Random random(4);
        const Givens puzzle = randomSukaku(random, inkalaSolved);
        Puzzle game{Position::startOf(puzzle)};
        const Cell cell = *std::ranges::find_if(
            allCells, [&](Cell one) { return !puzzle.excluded[one].empty(); });
        const Digit excluded = puzzle.excluded[cell].lowest();
        clearLayer(game, Board().cellSet(), Layer::CentreMarks);
        QVERIFY(!withAllMarks(game.position).marks[cell].contains(excluded));
        setEntry(game, cell, excluded);
        QVERIFY(game.position.brokenRules().contains(cell));
        QVERIFY(reviewOf(game.position).wrongEntries == CellSet{cell});
    }

    void turningTheBoardTurnsTheRules() {
        Random random(5);
        const Arrangement arrangement = randomArrangement(random);
        const Puzzle turned =
            arranged({Position::startOf(randomSukaku(random, inkalaSolved))}, arrangement);
        QCOMPARE(answerOf(turned.position.givens(), {2}), (Answer{1, arrangement(inkalaSolved)}));
    }

    void aLineOfPlacesIsSavedWhereItStands() {
        const auto lineFor = [](const Givens& puzzle) {
            return "# mine\n" + QByteArray::fromStdString(puzzle.toLine()) + " 4.5\n";
        };
        const QByteArray source = lineFor(unsolvable());
        Collection records;
        records.append(readAll(source).front());
        Puzzle game = arranged(records.at(0).puzzle, Arrangement::quarterTurn(9));
        const Spliced turned = splice(source, records, {{{0, game}}, {}}).value();
        QCOMPARE(turned.bytes, lineFor(game.position.givens()));
        QVERIFY(!turned.losses.any());
        setEntry(game, game.position.clues.blanks().first(), Digit(1));
        QVERIFY(splice(source, records, {{{0, game}}, {}}).value().losses.entries);
    }

    void theRulesSurviveEveryLayoutAndASaveInPlace() {
        Puzzle game{Position::startOf(unsolvable())};
        setEntry(game, {4, 4}, Digit(5));
        for (const LayoutName& name : writableLayouts) {
            const Record record = readAll(write(game, name.layout)).front();
            QVERIFY2(record.puzzle.position.givens() == unsolvable(), name.name);
            QCOMPARE(lossesOf(game, name.layout).entries, !record.puzzle.position.hasEntries());
        }
        const QByteArray source = write(game, Layout::Sdk);
        Collection records;
        records.append(readAll(source).front());
        setEntry(game, {1, 1}, Digit(7));
        QVERIFY(readAll(splice(source, records, {{{0, game}}, {}}).value().bytes).front().puzzle ==
                game);
        QVERIFY(readAll(QByteArray(source).replace("4r1c3\n", "4r1c0\n")).front().error);
    }
};

LOWBIT_TEST(SukakuTest)
#include "sukaku_test.moc"
