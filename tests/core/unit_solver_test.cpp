#include "core/diagnosis/review.h"
#include "core/engine/clause_search.h"
#include "core/engine/unit_solver.h"
#include "core/engine/work_budget.h"
#include "core/library/library.h"
#include "core/logic/logic.h"
#include "tests/support/boards.h"
#include "tests/support/puzzles.h"
#include "tests/support/test_main.h"
#include "tests/support/typed_grids.h"

#include <set>

using namespace lowbit;

/// Tests the solver for other boards, and the generator and the diagnosis that use it.
class UnitSolverTest : public QObject {
    Q_OBJECT

    using Lines = std::set<std::string>;

    /// The reference solver. It tries each candidate of the cell with the fewest candidates.
    static void addPlainSolutions(const Givens& puzzle, Lines& found) {
        const auto digitsOf = [&](Cell cell) {
            return puzzle.clues.candidates(cell) - puzzle.excluded[cell];
        };
        std::optional<Cell> best;
        int fewest = largestSize + 1;
        for (const Cell cell : puzzle.clues.blanks())
            if (const int count = digitsOf(cell).size(); count < fewest)
                std::tie(best, fewest) = std::pair(cell, count);
        if (!best)
            found.insert(puzzle.clues.toLine());
        for (const Digit digit : best ? digitsOf(*best) : DigitSet{})
            addPlainSolutions(puzzle.with(*best, digit), found);
    }

    static bool isSolutionOf(const Grid& solution, const Grid& puzzle) {
        return solution.board() == puzzle.board() && solution.blanks().empty() &&
               solution.clashes().empty() && solution.extends(puzzle);
    }

    /// Returns a puzzle with few solutions or none. Every third one is a Sukaku.
    static Givens randomCase(const Board& board, Random& random) {
        Grid grid = thinnedSolution(board, 0, random);
        for (int tries = std::min(board.size() * board.size() * 5 / 4, 135); tries > 0; --tries)
            if (const Grid fewer = grid.with(random.cell(board), std::nullopt);
                solve(fewer, 30).count < 30)
                grid = fewer;
        if (random.below(3) == 0)
            grid = withWrongDigit(grid, random);
        PerCell<DigitSet> excluded;
        for (int count = random.below(3) == 0 ? board.size() : 0; count > 0; --count) {
            const Cell cell = random.cell(board);
            excluded[cell].insert(random.digit(board));
        }
        return {grid, excluded};
    }

    static Board large(Rules rules = Rules::Classic) { return Board::of(16, rules).value(); }

    /// Returns a sparse grid in which backtracking gets lost. Seven digits fit only into six cells
    /// of the last row, and no single shows that.
    static Givens crowdedRow(DigitSet seven = DigitSet::upTo(7)) {
        PerCell<DigitSet> excluded;
        for (int column = 6; column < 16; ++column)
            excluded[{15, column}] = seven;
        return {Grid(large()), excluded};
    }

private slots:
    void bothSearchesFindExactlyTheSolutionsOfAPlainSolver() {
        Random random(1);
        std::set<std::size_t> counts;
        std::vector<Board> boards = otherBoards();
        boards.insert(boards.end(), {Board(), randomJigsaw(7, random), randomJigsaw(9, random)});
        for (const Board& board : boards) {
            for (int round = 0; round < (sanitized ? 2 : 10); ++round) {
                const Givens puzzle = randomCase(board, random);
                Lines expected;
                addPlainSolutions(puzzle, expected);
                counts.insert(std::min<std::size_t>(expected.size(), 2));

                Lines found;
                PerCell<DigitSet> possible;
                const auto record = [&](std::size_t, const Grid& solution) {
                    found.insert(solution.toLine());
                    for (const Cell cell : board.cells())
                        possible[cell].insert(solution.digitAt(cell));
                };
                QCOMPARE(solveByUnits(puzzle, 0, {.limit = 1'000'000, .onSolution = record}).count,
                         expected.size());
                QVERIFY(found == expected);
                QCOMPARE(solve(puzzle, 2).count, std::min<std::size_t>(expected.size(), 2));
                QVERIFY(possibleDigits(puzzle) == possible);

                unit_solver::ClauseSearch search(puzzle);
                while (const std::optional<Grid> solution = search.find(neverCancelled)) {
                    QCOMPARE(found.erase(solution->toLine()), 1U);
                    search.exclude(*solution);
                }
                QVERIFY(found.empty());
            }
        }
        QCOMPARE(counts.size(), 3U);
    }

    void clauseLearningAgreesWithTheVectorEngineOnHardPuzzles() {
        for (const Grid& puzzle : {inkala, escargot, loki, antiBruteForce}) {
            unit_solver::ClauseSearch search(puzzle);
            QCOMPARE(search.find(neverCancelled), solve(puzzle).solution);
            search.exclude(solve(puzzle).solution);
            QVERIFY(!search.find(neverCancelled));
        }
        QVERIFY(!unit_solver::ClauseSearch(impossible).find(neverCancelled));
    }

    void theCorpusPuzzlesHaveTheirOneSolution() {
        REQUIRE_CORPUS();
        for (const QList<QByteArray>& row : corpusTable("puzzles/boards.tsv", '\t').mid(1)) {
            const auto rules =
                std::ranges::find(rulesKeywords, row[1].toStdString()) - rulesKeywords.begin();
            const Board board = row[3].isEmpty()
                                    ? Board::of(row[0].toInt(), static_cast<Rules>(rules))
                                          .value()
                                          .withSymbols(Symbols::Letters)
                                    : jigsawOf(row[3].toLower().toStdString());
            QCOMPARE(solve(Grid::fromLine(row[2].toStdString(), board).value(), 2),
                     (Answer{1, Grid::fromLine(row[4].toStdString(), board).value()}));
        }
    }

    void aHiddenContradictionIsFoundWithLittleWork() {
        for (const SolutionCount limit : {1U, 2U, 1000U}) {
            WorkBudget budget(20'000, neverCancelled);
            QCOMPARE(
                answerOf(crowdedRow(), {.limit = limit, .cancelled = budget.cancelled()}).count,
                0U);
            QVERIFY(!budget.hasStopped());
        }
    }

    void aWrongFirstGuessIsRecoveredFrom() {
        // One more cell can take one of the seven digits, or one other digit. The other digit leads
        // to the hidden contradiction. Each of the two digits is the smaller digit once.
        for (const DigitSet seven : {DigitSet::upTo(7), DigitSet::upTo(16) - DigitSet::upTo(9)}) {
            Givens puzzle = crowdedRow(seven);
            puzzle.excluded[{15, 6}] = large().digits() - DigitSet{seven.lowest(), Digit(8)};
            for (const SolutionCount limit : {2U, 300U}) {
                Lines found;
                const auto record = [&](std::size_t, const Grid& solution) {
                    if (isSolutionOf(solution, puzzle.clues) && solution[{15, 6}] == seven.lowest())
                        found.insert(solution.toLine());
                };
                QCOMPARE(countSolutions(puzzle, {.limit = limit, .onSolution = record}), limit);
                QCOMPARE(found.size(), limit);
            }
        }
    }

    void countsOfSparseGridsAgreeWithTheVectorEngine() {
        Random random(2);
        for (const Cell cell : impossible.filled()) {
            const Grid grid = shuffled(impossible.with(cell, std::nullopt), random);
            const SolveOptions options{.limit = sanitized ? 100U : 5000U};
            QCOMPARE(solveByUnits(grid, 0, options).count, countSolutions(grid, options));
        }
    }

    void sparseGridsGiveDifferentTrueSolutionsUpToTheLimit() {
        Random random(3);
        for (int round = 0; round < (sanitized ? 4 : 40); ++round) {
            const Grid grid = sparseGrid(large(Rules::Diagonal), 2 * round, random);
            Lines found;
            const auto record = [&](std::size_t, const Grid& solution) {
                if (isSolutionOf(solution, grid))
                    found.insert(solution.toLine());
            };
            const SolutionCount count = countSolutions(grid, {.limit = 200, .onSolution = record});
            QCOMPARE(found.size(), count);
            QCOMPARE(count, unit_solver::ClauseSearch(grid).find(neverCancelled) ? 200U : 0U);
        }
    }

    void aLongCountStopsWhenItIsCancelled() {
        int calls = 0;
        const SolutionCount count = countSolutions(
            Grid(large()), {.limit = 1'000'000'000, .cancelled = [&] { return ++calls >= 10; }});
        QVERIFY(count > 0 && count < 2000);
        QCOMPARE(calls, 10);
        QCOMPARE(solve(Grid(large()), 0).count, 0U);
    }

    void regionsWithoutASolutionAreBlamedInsteadOfTheClues() {
        Random random(4);
        int unsolvable = 0;
        for (int round = 0; round < 60; ++round) {
            const Board board = randomJigsaw(4 + round % 2, random);
            Lines solutions;
            Grid firstRow(board);
            for (int column = 0; column < board.size(); ++column)
                firstRow.set({0, column}, Digit(column + 1));
            addPlainSolutions(firstRow, solutions);
            QCOMPARE(hasSolutions(board), !solutions.empty());
            QCOMPARE(diagnose(sparseGrid(board, 1, random)).regionsHaveNoSolution,
                     solutions.empty());
            QCOMPARE(generate({.board = board, .keepsRegions = true}).has_value(),
                     !solutions.empty());
            unsolvable += solutions.empty() ? 1 : 0;
        }
        QVERIFY(unsolvable > 0);
    }

    void newPuzzlesFollowTheirRecipeAndTheHintsSolveThem() {
        for (std::uint64_t seed = 0; const Board& board : otherBoards()) {
            if (sanitized && board.size() > 9)
                continue;
            const auto symmetry = static_cast<Symmetry>(++seed % 4);
            const Recipe recipe{
                .seed = seed, .symmetry = symmetry, .board = board, .keepsRegions = true};
            const Grid puzzle = generate(recipe).value();
            QVERIFY(puzzle.board() == board &&
                    hasSymmetry(puzzle.filled(), symmetry, board.size()));
            QVERIFY(puzzle.filled().size() <= puzzle.blanks().size());
            QCOMPARE(solve(puzzle, 2).count, 1U);
            QVERIFY(pathFrom(Candidates({puzzle}, true)).solved);
            QVERIFY(board.size() > 9 || generate(recipe) == puzzle);
        }
    }

    void aNewJigsawGetsNewRegions() {
        for (const int size : Board::sizesFor(Rules::Jigsaw)) {
            const Board plain = Board::of(size, Rules::Jigsaw).value();
            Generator generator({.seed = 1, .board = plain});
            std::set<Board::Regions> layouts{plain.regions()};
            for (int round = 0; round < 3; ++round) {
                const Grid puzzle = generator.next().value();
                QVERIFY(puzzle.board().size() == size && puzzle.board().regionFaults().empty());
                QCOMPARE(solve(puzzle, 2).count, 1U);
                layouts.insert(puzzle.board().regions());
            }
            QVERIFY(layouts.size() >= (size == 4 ? 2U : 4U));
        }
    }

    void aSeedGivesTheSamePuzzleOnEveryPlatform() {
        const Grid puzzle =
            generate({.seed = 7, .board = Board::of(6, Rules::Jigsaw).value()}).value();
        QCOMPARE(lineOf(puzzle), ".6......56..6.....3.....5...1......2");
    }

    void recipesThatNeedRatingsAreRefused() {
        QVERIFY(!generate({.level = Level::Hard, .board = large()}));
        QVERIFY(!Generator({.technique = Technique::NakedPair, .board = large()}).next());
        QVERIFY(!generate({.board = jigsawOf("aaaacabbccdbcddd"), .keepsRegions = true}));
        QVERIFY(!generate({.board = large()}, [] { return true; }));
    }

    void aPatternIsFilledOnItsOwnBoard() {
        const Board board = Board::of(6).value();
        const CellSet cells = generate({.board = board}).value().filled();
        const Grid puzzle = generate({.pattern = CluePattern{cells, Grid(board)}}).value();
        QVERIFY(puzzle.board() == board && puzzle.filled() == cells);
        QCOMPARE(solve(puzzle, 2).count, 1U);

        const auto without = [&](Unit first, Unit second) {
            return CluePattern{board.cellSet() - board.cellsOf(first) - board.cellsOf(second),
                               Grid(board)};
        };
        QCOMPARE(without(Unit::row(2), Unit::row(3)).flaw(), CluePattern::Flaw::TwoEmptyLines);
        QVERIFY(!without(Unit::column(2), Unit::column(3)).flaw());
    }

    void cancelledWorkNeverGivesAWrongPuzzle() {
        Random random(5);
        const Grid full = thinnedSolution(Board::of(6).value(), 0, random);
        for (int ticks = 0; ticks < 150; ticks += 7) {
            WorkBudget budget(ticks, neverCancelled);
            QCOMPARE(solve(minimised(full, budget.cancelled()), 2), (Answer{1, full}));
        }
        QVERIFY(redundantClues(minimised(full)).empty());
        WorkBudget budget(300, neverCancelled);
        const CellSet tooFew = thinnedSolution(large(Rules::Diagonal), 90, random).filled();
        QVERIFY(!puzzleOn({tooFew, Grid(large(Rules::Diagonal))}, random, budget.cancelled()));
    }

    void aHalfTypedLargeGridIsDiagnosedWithLittleWork() {
        Random random(6);
        const Grid half = prefixOf(thinnedSolution(large(), 50, random), 128);
        WorkBudget budget(200, neverCancelled);
        const Diagnosis diagnosis = diagnose(half, budget.cancelled());
        QVERIFY(!budget.hasStopped() && diagnosis.isComplete);
        QCOMPARE(diagnosis.verdict, Verdict::Multiple);
        QVERIFY(diagnosis.repairs.empty() && diagnosis.suggestion.isEmpty());
    }
};

LOWBIT_TEST(UnitSolverTest)
#include "unit_solver_test.moc"
