#include "core/search/history.h"
#include "core/search/reason.h"
#include "core/search/trial.h"
#include "tests/support/plain_search.h"
#include "tests/support/puzzles.h"
#include "tests/support/test_main.h"

using namespace lowbit;

class StrategyTest : public QObject {
    Q_OBJECT

    /// Inkala's puzzle with a wrong digit that clashes with no clue.
    const Grid spoiled = inkala.with({0, 1}, Digit(2));

    static Override randomOverride(const Search& search, Random& random) {
        const Node& node = search.pending();
        if (!node.isExhausted() && (node.tried() > 0 || random.below(3) == 0)) {
            const Candidate candidate =
                node.candidate(node.tried() + random.below(node.count() - node.tried()));
            return {search.steps(), candidate.cell, candidate.digit};
        }
        const Cell cell = random.pick(search.grid().blanks());
        const DigitSet digits = search.grid().candidates(cell);
        if (digits.empty() || random.below(2) == 0)
            return {search.steps(), cell};
        return {search.steps(), cell, random.pick(digits)};
    }

    /// An override is a cell or digit that a user chose in place of the strategy. Returns the
    /// history's overrides with one of them added, changed or removed. The later overrides are
    /// kept, even if the changed search can no longer use them.
    static std::vector<Override> withOneEdit(const History& history, Random& random) {
        std::vector<Override> overrides = history.overrides();
        constexpr StepCount firstInterval = 256;
        StepCount step = random.below(history.length() + 1);
        if (random.below(3) == 0)
            step -= step % firstInterval;
        if (!overrides.empty() && random.below(2) == 0) {
            const auto old = overrides.begin() + random.below(std::ssize(overrides));
            step = std::min(old->step, history.length());
            overrides.erase(old);
            if (random.below(2) == 0)
                return overrides;
        }
        if (const Moment moment = history.at(step); !moment.search().finished())
            overrides.insert(std::ranges::upper_bound(overrides, step, {}, &Override::step),
                             randomOverride(moment.search(), random));
        return overrides;
    }

    static void compareWithAFreshSearch(const History& history, const Grid& clues, Random& random) {
        Moment fresh(clues, history.frontier().search().strategy());
        Depths depths;
        std::optional<StepCount> lastDeadEnd;
        for (;;) {
            for (const Override& choice : history.overrides())
                if (choice.step == fresh.number())
                    fresh.steer(choice);
            if (fresh.number() % 256 == 0 || fresh.number() == history.length() ||
                random.below(300) == 0) {
                const Moment found = history.at(fresh.number());
                QCOMPARE(found.search().grid(), fresh.search().grid());
                QCOMPARE(found.search().pending(), fresh.search().pending());
                QCOMPARE(found.placementsPerCell(), fresh.placementsPerCell());
                QCOMPARE(found.forks(), fresh.forks());
            }
            if (fresh.number() == history.length())
                break;
            if (fresh.number() > 0 && fresh.search().atDeadEnd())
                lastDeadEnd = fresh.number();
            QVERIFY(!fresh.search().finished());
            fresh.step();
            depths.include(
                {DepthRange::of(fresh.search().depth()), DepthRange::of(fresh.guesses())});
        }
        QCOMPARE(history.find({StepEvents::DeadEnd}, history.length(), Direction::Backward),
                 lastDeadEnd);
        if (history.length() > 0)
            QCOMPARE(history.profile(1, history.length(), 1), std::vector{depths});
    }

    /// Returns whether the digits in `cells` alone rule out every candidate of `node`. A node is a
    /// cell that needs a digit, or a digit that needs a place in a unit.
    static bool blocks(const Grid& grid, CellSet cells, const Node& node) {
        Grid only;
        for (const Cell cell : cells)
            only.set(cell, grid[cell]);
        if (!node.unit())
            return only.candidates(node.cell()).empty();
        bool hasPlace = false;
        for (const Cell cell : cellsOf(*node.unit()))
            hasPlace = hasPlace || only.candidates(cell).contains(node.digit());
        return !hasPlace;
    }

    static void checkBlockers(const Search& search, const Grid& clues) {
        const Blockers blockers = blockersOf(search);
        const Node& node = search.pending();
        QVERIFY(search.grid().filled().containsAll(blockers.cells));
        // The "blockers" are the filled cells that cause the dead end. If a digit has no place in a
        // unit, they do not include the clues that merely occupy cells of that unit. So add those
        // clues before checking.
        const CellSet given = node.unit() ? cellsOf(*node.unit()) & clues.filled() : CellSet{};
        QVERIFY(blocks(search.grid(), blockers.cells | given, node));
        if (!node.unit())
            QCOMPARE(blockers.cells.size(), 9);
        std::vector<Candidate> culprits;
        for (const Node& caller : search.path())
            if (blockers.cells.contains(caller.last().cell))
                culprits.push_back(caller.last());
        QCOMPARE(blockers.placements, culprits);
        // The newest placement among the blockers must really be needed. So the digits that were on
        // the board before it must still leave a candidate.
        CellSet earlier = clues.filled();
        for (std::size_t depth = 0; search.path()[depth].last() != culprits.at(culprits.size() - 1);
             ++depth)
            earlier.insert(search.path()[depth].last().cell);
        QVERIFY(!blocks(search.grid(), earlier, node));
    }

private slots:
    void reproducesTheReferenceTraces_data() {
        addFixtureAndCorpusRows("puzzles/strategy-traces.tsv");
    }
    void reproducesTheReferenceTraces() {
        QFETCH(const QString, path);
        const auto rows = tableIn(path, '\t').mid(1);
        QVERIFY(rows.size() > 30);
        for (const auto& row : rows) {
            if (sanitized && row[4].toULongLong() > 20'000)
                continue;
            const std::optional<Strategy> strategy = strategyNamed(row[2].toStdString());
            QVERIFY2(strategy, row[2]);
            Search search(gridOf(row[1].toStdString()), *strategy);
            search.runTo();
            QCOMPARE(search.outcome() == Outcome::Solved ? lineOf(search.grid()) : "none", row[3]);
            QCOMPARE(search.placements(), row[4].toULongLong());
            QCOMPARE(search.undos(), row[5].toULongLong());
        }
    }

    void takesTheStepsOfThePlainRecursion() {
        constexpr std::size_t limit = sanitized ? 150 : 600;
        Random random(1);
        for (int round = 0; round < (sanitized ? 4 : 60); ++round) {
            const Grid grid =
                round % 4 == 0 ? shuffled(inkala, random) : randomGrid(random, random.below(32));
            for (const StrategyRow& row : strategyTable) {
                Search search(grid, row.id);
                std::vector<Step> steps;
                while (!search.finished() && steps.size() < limit)
                    steps.push_back(search.step());
                QVERIFY2(steps == PlainRecursion(grid, row.id, limit).steps, grid.toLine().c_str());
            }
        }
    }

    void runningInStretchesEqualsStepping() {
        Random random(4);
        for (const StrategyRow& row : strategyTable) {
            Search running(spoiled, row.id);
            Search stepping = running;
            while (!running.finished() && running.steps() < 20'000) {
                const StepCount limit = running.steps() + random.below(StepCount{200});
                running.runTo(limit);
                while (!stepping.finished() && stepping.steps() < limit)
                    stepping.step();
                QCOMPARE(running.steps(), stepping.steps());
                QCOMPARE(running.outcome(), stepping.outcome());
                QCOMPARE(running.grid(), stepping.grid());
                QCOMPARE(running.pending(), stepping.pending());
            }
        }
    }

    void clashingCluesAreNoDeadEnd() {
        const Search search(gridOf("5...5"), Strategy::ExactCover);
        QCOMPARE(search.outcome(), Outcome::ClashingClues);
        QVERIFY(!search.atDeadEnd());
        QVERIFY(!search.canSteer({8, 8}, std::nullopt));
    }

    void refusesToSteerAgainstTheRules() {
        Search search(inkala, Strategy::Mrv);
        const Node before = search.pending();
        search.steer({0, 0}, std::nullopt);
        search.steer({0, 1}, Digit(8));
        QCOMPARE(search.pending(), before);
        while (search.pending().tried() == 0 || search.pending().isExhausted())
            search.step();
        const Node node = search.pending();
        const Cell other = (search.grid().blanks() - CellSet{node.cell()}).first();
        QVERIFY(!search.canSteer(other, std::nullopt));
        QVERIFY(!search.canSteer(node.cell(), node.last().digit));
        QVERIFY(search.canSteer(node.cell(), node.candidate(node.tried()).digit));
    }

    void aSteeredSearchObeysAndStaysComplete() {
        Random random(2);
        for (std::size_t round = 0; round < (sanitized ? 16 : 80); ++round) {
            const bool solvable = round % 2 == 0;
            // The extra clues keep the slowest strategies from taking too long.
            Grid grid = solvable ? inkala : spoiled;
            for (const Cell cell : {Cell(3, 0), Cell(4, 2), Cell(6, 0), Cell(2, 3), Cell(8, 8)})
                grid.set(cell, inkalaSolved[cell]);
            Search search(grid, strategyTable[round / 2 % strategyTable.size()].id);
            int obeyed = 0;
            while (!search.finished()) {
                const Override choice = randomOverride(search, random);
                const bool steers = (obeyed == 0 || random.below(20) == 0) && obeyed < 30 &&
                                    search.canSteer(choice.cell, choice.digit);
                if (steers)
                    search.steer(choice.cell, choice.digit);
                if (search.finished())
                    break;
                const Step step = search.step();
                if (steers && !search.grid().blanks().contains(choice.cell)) {
                    QCOMPARE(step.digit, choice.digit.value_or(step.digit));
                    ++obeyed;
                }
                QVERIFY(!steers || step.cell == choice.cell || !choice.digit);
            }
            // Arc consistency can refute the spoiled puzzle before its first step.
            QVERIFY(obeyed > 0 || (!solvable && search.steps() == 0));
            QCOMPARE(search.outcome(), solvable ? Outcome::Solved : Outcome::NoSolution);
            QCOMPARE(search.grid(), solvable ? inkalaSolved : grid);
        }
    }

    void editedOverridesEqualAFreshSearch() {
        Random random(3);
        for (const StrategyRow& row : strategyTable) {
            History history(Search(inkala, row.id), {4, 8});
            for (int edit = 0; edit < (sanitized ? 6 : 80); ++edit) {
                history.extend(random.below(StepCount{3000}));
                history.setOverrides(withOneEdit(history, random));
                history.extend(random.below(3) * random.below(StepCount{700}));
                compareWithAFreshSearch(history, inkala, random);
                if (QTest::currentTestFailed())
                    return;
            }
        }
    }

    void aTrialMayUseExactlyItsLimit() {
        for (const Grid& grid : {inkala, spoiled}) {
            Search whole(grid, Strategy::Singles);
            whole.runTo();
            const Trial enough = Trial::run(grid, Strategy::Singles, whole.placements());
            QCOMPARE(enough.outcome, grid == inkala ? Outcome::Solved : Outcome::NoSolution);
            QCOMPARE(enough.undos, whole.undos());
            for (const StepCount limit : {StepCount{0}, whole.placements() - 1}) {
                const Trial cut = Trial::run(grid, Strategy::Singles, limit);
                QCOMPARE(cut.outcome, Outcome::Searching);
                QCOMPARE(cut.placements, limit);
            }
        }
    }

    void aDeadEndNamesItsBlockers() {
        int atCells = 0;
        int atUnits = 0;
        for (const StrategyRow& row : strategyTable) {
            for (Search search(inkala, row.id); search.steps() < 2000; search.step()) {
                if (!search.atDeadEnd() || isDeadEndByArcs(search))
                    continue;
                ++(search.pending().unit() ? atUnits : atCells);
                checkBlockers(search, inkala);
            }
        }
        QVERIFY(atCells > 0 && atUnits > 0);
    }

    void theBacktrackTargetIsTheNextPlacement() {
        for (const StrategyRow& row : strategyTable) {
            std::optional<BacktrackTarget> target;
            for (Search search(inkala, row.id); search.steps() < 2000;) {
                if (search.atDeadEnd())
                    target = backtrackTargetOf(search).value();
                const Step step = search.step();
                if (target && step.kind == Step::Kind::Place)
                    QCOMPARE((Candidate{step.cell, step.digit}), std::exchange(target, {})->next);
            }
        }
    }

    void theFirstRankedCellIsTheCellChosen() {
        for (const StrategyRow& row : usualStrategies) {
            for (Search search(inkala, row.id); search.steps() < 300; search.step()) {
                if (search.pending().unit())
                    continue;
                const RankedCell first = rankedCellsOf(search).front();
                QCOMPARE(first.cell, search.pending().cell());
                QCOMPARE(cellsWithoutCandidates(search).contains(first.cell), search.atDeadEnd());
                for (const Cell tied : tiesOf(search))
                    QCOMPARE(search.grid().candidates(tied).size(), first.candidates.size());
            }
        }
    }
};

LOWBIT_TEST(StrategyTest)
#include "strategy_test.moc"
