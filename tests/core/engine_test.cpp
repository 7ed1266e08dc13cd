#include "core/diagnosis/diagnosis.h"
#include "core/engine/band_count.h"
#include "core/search/search.h"
#include "tests/support/puzzles.h"
#include "tests/support/slips.h"
#include "tests/support/test_main.h"

#include <set>
#include <thread>

using namespace lowbit;

class EngineTest : public QObject {
    Q_OBJECT

    static constexpr SolutionCount endless = ~SolutionCount{0};

    /// Solves the puzzles with each version of the engine (one VectorPath for each SIMD width).
    /// Checks that all versions give the same answers and counts, and returns the answers.
    static std::vector<Answer> onEveryPath(const std::vector<Grid>& puzzles, SolutionCount limit) {
        const std::vector<Answer> answers = solveAll(puzzles, {limit, VectorPath::Portable128});
        for (const VectorPath path : availablePaths()) {
            if (path != VectorPath::Portable128 && solveAll(puzzles, {limit, path}) != answers)
                QTest::qFail("The vector paths disagree", __FILE__, __LINE__);
            const auto sample =
                std::span(puzzles).first(std::min<std::size_t>(puzzles.size(), 2000));
            if (!std::ranges::equal(countAll(sample, {limit, path}),
                                    std::span(answers).first(sample.size()), {}, {},
                                    &Answer::count))
                QTest::qFail("Counting alone gives other counts", __FILE__, __LINE__);
        }
        return answers;
    }

    /// Counts solutions up to 2 with Search, which shares no code with the engine. Returns nothing
    /// if that would take too long.
    static std::optional<SolutionCount> countBySearch(const Grid& grid) {
        constexpr StepCount patience = 20'000;
        Search search(grid, Strategy::Mrv);
        search.runTo(patience);
        if (search.outcome() != Outcome::Solved)
            return search.finished() ? std::optional<SolutionCount>(0) : std::nullopt;
        Grid prefix = grid;
        for (const Node& node : search.path()) {
            for (std::size_t turn = node.tried(); turn < node.count(); ++turn) {
                Search other(prefix.with(node.cell(), node.candidate(turn).digit), Strategy::Mrv);
                other.runTo(patience);
                if (other.outcome() != Outcome::NoSolution)
                    return other.finished() ? std::optional<SolutionCount>(2) : std::nullopt;
            }
            prefix.set(node.cell(), node.last().digit);
        }
        return 1;
    }

private slots:
    void answersEverySet_data() {
        QTest::addColumn<QString>("path");
        QTest::addColumn<int>("solutions");
        QTest::newRow("own unique") << fixturePath("puzzles/unique.txt") << 1;
        QTest::newRow("own many") << fixturePath("puzzles/many-solutions.txt") << 2;
        if (!hasCorpus())
            return;
        for (const char* set : {"17-clue.txt", "top1465.txt", "hardest-11plus.txt",
                                "hardest-1106.txt", "euler96.txt", "rated.txt"})
            QTest::newRow(set) << corpusPath("puzzles/") + set << 1;
        QTest::newRow("many-solutions.txt") << corpusPath("puzzles/many-solutions.txt") << 2;
    }
    void answersEverySet() {
        QFETCH(const QString, path);
        QFETCH(const int, solutions);
        std::vector<Grid> puzzles = puzzlesIn(path);
        puzzles.resize(std::min(puzzles.size(), sanitized ? 300 : puzzles.size()));
        QVERIFY(puzzles.size() >= 50);
        const std::vector<Answer> answers = onEveryPath(puzzles, 2);
        for (std::size_t index = 0; index < puzzles.size(); ++index)
            if (answers[index].count != SolutionCount(solutions) ||
                !solves(answers[index].solution, puzzles[index]))
                QFAIL(lineOf(puzzles[index]));
    }

    void matchesTheKnownCounts_data() { addFixtureAndCorpusRows("puzzles/solution-counts.txt"); }
    void matchesTheKnownCounts() {
        QFETCH(const QString, path);
        const auto rows = tableIn(path, ':');
        QVERIFY(rows.size() > 20);
        for (const auto& row : rows) {
            const Grid puzzle = gridOf(row[0].toStdString());
            QCOMPARE(onEveryPath({puzzle, puzzle}, 100'000).back().count, row[1].toULongLong());
            QCOMPARE(countSolutions(puzzle, {100'000}), row[1].toULongLong());
        }
    }

    void judgesAwkwardPuzzlesInAnyDisguise_data() {
        addFixtureAndCorpusRows("puzzles/awkward.txt");
    }
    void judgesAwkwardPuzzlesInAnyDisguise() {
        QFETCH(const QString, path);
        const auto rows = tableIn(path, ' ');
        QVERIFY(!rows.isEmpty());
        const QList<QByteArray> names{"unique", "multiple", "none", "conflict"};
        Random random(1);
        for (const auto& row : rows) {
            for (int shuffle = 0; shuffle < 10; ++shuffle) {
                const Grid grid = shuffled(gridOf(row[0].toStdString()), random);
                QCOMPARE(names[static_cast<int>(verdictOf(grid, solve(grid, 2)))], row[1]);
            }
        }
    }

    void agreesWithSearch() {
        Random random(2);
        std::vector<Grid> grids;
        for (int round = 0; round < (sanitized ? 100 : 1000); ++round) {
            grids.push_back(randomGrid(random, random.below(40)));
            Grid thinned = shuffled(inkalaSolved, random);
            for (int blanks = random.below(110); blanks > 0; --blanks)
                thinned.clear(random.cell());
            grids.push_back(round % 3 == 0 ? thinned.with(random.cell(), random.digit()) : thinned);
        }
        const std::vector<Answer> answers = onEveryPath(grids, 2);
        std::array<int, 3> seen{};
        for (std::size_t index = 0; index < grids.size(); ++index) {
            QVERIFY(answers[index].count == 0 || solves(answers[index].solution, grids[index]));
            if (const auto expected = countBySearch(grids[index])) {
                QVERIFY2(answers[index].count == *expected, lineOf(grids[index]));
                ++seen.at(*expected);
            }
        }
        QVERIFY(std::ranges::min(seen) > 10);
    }

    void countingStopsAtTheLimitOrWhenCancelled() {
        QCOMPARE(countSolutions({}, {5000}), 5000U);
        std::set<classic::Grid::Bytes> seen;
        const SolutionCount count =
            countSolutions({}, {.limit = endless,
                                .cancelled = [&] { return seen.size() > 300; },
                                .onSolution =
                                    [&](std::size_t, const Grid& grid) {
                                        seen.insert(classic::Grid::from(grid)->bytes());
                                    }});
        QVERIFY(seen.size() > 300);
        QCOMPARE(count, seen.size());
    }

    void countingInAllLanesMissesNothing() {
        Random random(7);
        for (int trial = 0; trial < (sanitized ? 4 : 40); ++trial) {
            Grid puzzle = shuffled(wikipedia, random);
            for (int gone = 0; gone < 3 + trial % 6; ++gone)
                puzzle.clear(puzzle.filled().first());
            SolutionCount seen = 0;
            const SolveOptions oneByOne{.limit = 5000,
                                        .onSolution = [&](std::size_t, const Grid&) { ++seen; }};
            const Answer listed = solveAll({&puzzle, 1}, oneByOne).front();
            QCOMPARE(seen, listed.count);
            QCOMPARE(countSolutions(puzzle, oneByOne), listed.count);
            QCOMPARE(seen, 2 * listed.count);
            for (const VectorPath path : availablePaths()) {
                QCOMPARE(solveAll({&puzzle, 1}, {5000, path}).front(), listed);
                QCOMPARE(countSolutions(puzzle, {5000, path}), listed.count);
            }
        }
    }

    void countingByBandsAgreesWithVisitingEachSolution() {
        Random random(8);
        std::set<SolutionCount> counts;
        for (int trial = 0; trial < (sanitized ? 20 : 200); ++trial) {
            Grid puzzle = shuffled(trial % 2 == 0 ? wikipedia : inkalaSolved, random);
            while (puzzle.filled().size() > 23 + trial % 12)
                puzzle.clear(random.cell());
            if (trial % 5 == 0)
                puzzle.set(random.cell(), random.digit());
            const SolutionCount visited = solve(puzzle, endless).count;
            // classic::countByBands() divides its work into parts, and `taken` records which parts
            // have been started. When half of the solutions are counted, a second call takes all
            // the remaining parts, as another thread would.
            SolutionCount counted = 0;
            classic::PartsTaken taken = 0;
            const classic::CountListener add = [&](SolutionCount more) {
                counted += more;
                return true;
            };
            classic::countByBands(
                classic::Grid::from(puzzle).value(),
                [&](SolutionCount more) {
                    if (2 * counted > visited)
                        classic::countByBands(classic::Grid::from(puzzle).value(), add, taken);
                    return add(more);
                },
                taken);
            QVERIFY2(counted == visited, lineOf(puzzle));
            QVERIFY2(countSolutions(puzzle, {endless}) == visited, lineOf(puzzle));
            counts.insert(visited);
        }
        QVERIFY(*counts.begin() == 0 && *counts.rbegin() > classic::fewSolutions);
    }

    void aBatchMixesShortAndLongCounts() {
        Grid sparse = inkala;
        for (int gone = 0; gone < 3; ++gone)
            sparse.clear(sparse.filled().first());
        const std::vector<Grid> puzzles{inkala, sparse, impossible, Grid()};
        for (const SolutionCount limit : {999U, 1000U, 1001U, 1'000'000U}) {
            const std::vector<SolutionCount> expected{1, std::min<SolutionCount>(limit, 360'544), 0,
                                                      limit};
            QCOMPARE(countAll(puzzles, {.limit = limit, .threads = 3}), expected);
        }
    }

    void cancellingStopsEveryThreadOfACount() {
        // Counting an empty grid up to `endless` would take far longer than any test.
        const std::thread::id caller = std::this_thread::get_id();
        std::atomic<bool> helperHasRun = std::thread::hardware_concurrency() < 2;
        const auto cancelled = [&] {
            if (std::this_thread::get_id() != caller)
                helperHasRun = true;
            return helperHasRun.load();
        };
        QVERIFY(countSolutions({}, {.limit = endless, .cancelled = cancelled, .threads = 2}) <
                endless);
    }

    void aCountTooLongToVisitStopsAtTheLimitOrWhenCancelled() {
        constexpr SolutionCount trillion = 1'000'000'000'000;
        QCOMPARE(countSolutions({}, {trillion}), trillion);
        int asked = 0;
        const SolutionCount count =
            countSolutions(gridOf(wikipedia.toLine().substr(0, 45)),
                           {.limit = endless, .cancelled = [&] { return ++asked > 1000; }});
        QVERIFY(count >= classic::fewSolutions);
        QCOMPARE(asked, 1001);
    }

    void everyKindOfSlipIsRepaired() {
        Random random(3);
        for (int round = 0; round < (sanitized ? 12 : 120); ++round) {
            const Grid puzzle = shuffled(wikipedia, random);
            const Grid typed = mistyped(puzzle, static_cast<Slip>(round % 6), random);
            const Diagnosis diagnosis = diagnose(typed);
            const auto offers = std::ranges::count(diagnosis.repairs, puzzle, &Repair::puzzle);
            const bool stillUnique = countBySearch(typed).value() == 1;
            QVERIFY2((diagnosis.verdict == Verdict::Unique) == stillUnique, lineOf(typed));
            QVERIFY2(offers == (stillUnique ? 0 : 1), lineOf(typed));
            for (const Repair& repair : diagnosis.repairs)
                QVERIFY2(countBySearch(repair.puzzle) == 1U, lineOf(repair.puzzle));
        }
    }

    void aContradictionIsMinimal() {
        const CellSet cells = diagnose(impossible).contradiction;
        Grid core;
        for (const Cell cell : cells)
            core.set(cell, impossible[cell]);
        QCOMPARE(solve(core).count, 0U);
        for (const Cell cell : cells)
            QCOMPARE(solve(core.with(cell, {})).count, 1U);
    }

    void suggestedCluesMakeItUnique() {
        Grid grid = gridOf(wikipedia.toLine().substr(0, 45));
        const Grid suggestion = diagnose(grid).suggestion;
        for (const Cell cell : suggestion.filled())
            grid.set(cell, suggestion[cell]);
        QCOMPARE(solve(grid, 2).count, 1U);
        QVERIFY(!redundantClues(grid).intersects(suggestion.filled()));
    }

    void undecidedCellsAreThoseWhereSolutionsDiffer() {
        const Grid grid = inkala.with({8, 6}, {});
        PerCell<DigitSet> expected;
        countSolutions(grid,
                       {.limit = 1'000'000, .onSolution = [&](std::size_t, const Grid& solution) {
                            for (const Cell cell : allCells)
                                expected[cell].insert(solution[cell].value());
                        }});
        QVERIFY(std::ranges::any_of(expected.items(), &DigitSet::hasSeveral));
        QCOMPARE(possibleDigits(grid), expected);
    }
};

LOWBIT_TEST(EngineTest)
#include "engine_test.moc"
