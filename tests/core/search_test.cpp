#include "core/search/history.h"
#include "core/search/reason.h"
#include "tests/support/plain_search.h"
#include "tests/support/puzzles.h"

using namespace lowbit;

class SearchTest : public QObject {
    Q_OBJECT

    static constexpr History::Caps tinyCaps{8, 16}; // So that the spacing doubles many times.

    static std::vector<Moment> walk(const Grid& clues, Strategy strategy, StepCount limit) {
        std::vector<Moment> moments{Moment(clues, strategy)};
        while (moments.size() <= limit && !moments.back().search().finished()) {
            moments.push_back(moments.back());
            moments.back().step();
        }
        return moments;
    }

    /// Opens the branch and all below it, checks that the sizes add up, and counts the dead ends.
    static void checkSizes(const History& history, const Branch& branch, StepCount& deadEnds) {
        const Failure failure = history.open(branch);
        StepCount size = 2 + 2 * failure.forced;
        for (const Branch& child : failure.branches) {
            QCOMPARE(child.state, Branch::State::Failed);
            size += child.size();
            checkSizes(history, child, deadEnds);
        }
        deadEnds += failure.branches.empty() ? 1 : 0;
        QCOMPARE(size, branch.size());
    }

private slots:
    void threeMasksLeaveOneDigit() {
        Grid grid = gridOf("...714958");
        for (const auto& [row, value] :
             {std::pair{1, 7}, {2, 3}, {3, 4}, {4, 9}, {5, 1}, {6, 6}, {7, 8}})
            grid.set({row, 0}, Digit(value));
        for (const auto& [cell, value] :
             {std::pair{Cell(1, 1), 1}, {Cell(1, 2), 5}, {Cell(2, 1), 4}, {Cell(2, 2), 8}})
            grid.set(cell, Digit(value));
        const Search search(grid, Strategy::Mrv);
        QCOMPARE(search.freeIn(Unit::row(0)).mask(), 0b000100110);
        QCOMPARE(search.freeIn(Unit::column(0)).mask(), 0b000010010);
        QCOMPARE(search.freeIn(Unit::box(0)).mask(), 0b100100010);
        QCOMPARE(search.candidates({0, 0}), DigitSet{Digit(2)});
        QCOMPARE(masksOf(grid, {0, 0}).row.mask(), 38);
    }

    void clashingCluesAreReportedBeforeAnyStep() {
        const Grid grid = gridOf("5...5....1");
        QCOMPARE(grid.clashes(), (CellSet{{0, 0}, {0, 4}}));
        Search search(grid, Strategy::Mrv);
        QCOMPARE(search.outcome(), Outcome::ClashingClues);
        search.runTo();
        QCOMPARE(search.steps(), 0U);
    }

    void somePuzzlesEndAtStepZero() {
        QCOMPARE(Search(wikipediaSolved, Strategy::Mrv).outcome(), Outcome::Solved);
        QCOMPARE(Search(gridOf("12345678.........9"), Strategy::Mrv).outcome(),
                 Outcome::NoSolution);
    }

    void solvesInkalasPuzzle() {
        Search search(inkala, Strategy::Mrv);
        search.runTo();
        QCOMPARE(search.grid(), inkalaSolved);
        QCOMPARE(search.placements(), 10101U);
        QCOMPARE(search.undos(), 10041U);
    }

    void reproducesTheReferenceTraces_data() { addFixtureAndCorpusRows("puzzles/traces.tsv"); }
    void reproducesTheReferenceTraces() {
        QFETCH(const QString, path);
        const auto rows = tableIn(path, '\t').mid(1);
        QVERIFY(rows.size() > 15);
        for (const auto& row : rows) {
            if (sanitized && row[4].toULongLong() > 100'000)
                continue;
            Search search(gridOf(row[1].toStdString()),
                          row[2] == "mrv" ? Strategy::Mrv : Strategy::Sequential);
            search.runTo();
            QCOMPARE(search.outcome() == Outcome::Solved ? lineOf(search.grid()) : "none", row[3]);
            QCOMPARE(search.placements(), row[4].toULongLong());
            QCOMPARE(search.undos(), row[5].toULongLong());
        }
    }

    void takesTheStepsOfThePlainLoop() {
        constexpr StepCount limit = 3000;
        Random random(1);
        for (int round = 0; round < 200; ++round) {
            const Grid grid = randomGrid(random, random.below(35));
            const auto strategy = static_cast<Strategy>(round % 2);
            Search search(grid, strategy);
            bool same = true;
            PlainSearch(grid, strategy, [&](const Step& step) {
                same = !search.finished() && search.step() == step;
                return same && search.steps() < limit;
            }).run();
            QVERIFY2(same && (search.finished() || search.steps() == limit), grid.toLine().c_str());
        }
    }

    void seekingInAnyOrderEqualsStepping() {
        Random random(2);
        for (int round = 0; round < 8; ++round) {
            const Grid grid = round < 4 ? shuffled(inkala, random) : randomGrid(random, 22);
            const auto strategy = static_cast<Strategy>(round % 2);
            const std::vector<Moment> moments = walk(grid, strategy, 9000);
            History history(grid, strategy, tinyCaps);
            for (int seek = 0; seek < 150; ++seek) {
                const StepCount length = std::min(history.length() + random.below(StepCount{200}),
                                                  moments.back().number());
                history.extend(length - history.length());
                QCOMPARE(history.length(), length);
                const StepCount step = random.below(history.length() + 1);
                const Moment found = history.at(step);
                QCOMPARE(found.number(), step);
                QCOMPARE(found.search().grid(), moments[step].search().grid());
                QCOMPARE(found.lastStep(), moments[step].lastStep());
                QCOMPARE(found.effort(), moments[step].effort());
                QCOMPARE(found.forks(), moments[step].forks());
            }
        }
    }

    void jumpsToTheNearestLandmark() {
        const std::vector<Moment> moments = walk(inkala, Strategy::Mrv, endlessSteps);
        History history(inkala, Strategy::Mrv, tinyCaps);
        history.extend(endlessSteps);
        Random random(3);
        for (int round = 0; round < 300; ++round) {
            const Landmark landmark{static_cast<Landmark::Kind>(round % 3), random.cell()};
            const Direction direction =
                random.below(2) == 0 ? Direction::Forward : Direction::Backward;
            const StepCount from =
                round < 12 ? (round / 6) * history.length() : random.below(history.length());
            std::optional<StepCount> expected;
            for (StepCount at = from + static_cast<int>(direction);
                 !expected && at > 0 && at < moments.size(); at += static_cast<int>(direction)) {
                const Step step = moments[at].lastStep().value();
                const std::array is{step.isGuess && step.kind == Step::Kind::Place,
                                    moments[at].search().atDeadEnd(), step.cell == landmark.cell};
                if (is.at(round % 3))
                    expected = at;
            }
            QCOMPARE(history.find(landmark, from, direction), expected);
        }
    }

    void subtreeSizesAddUp() {
        Random random(4);
        for (const Grid& grid : {inkala, shuffled(inkala, random), shuffled(inkala, random)}) {
            History history(grid, Strategy::Mrv);
            history.extend(endlessSteps);
            StepCount steps = history.frontier().search().depth();
            StepCount deadEnds = 0;
            for (const Fork& fork : history.frontier().forks()) {
                for (const Branch& branch : fork.branches) {
                    if (branch.state == Branch::State::Failed) {
                        steps += branch.size();
                        checkSizes(history, branch, deadEnds);
                    }
                }
            }
            QCOMPARE(steps, history.length());
            for (Search search(grid, Strategy::Mrv); !search.finished(); search.step())
                deadEnds -= search.atDeadEnd() ? 1 : 0;
            QCOMPARE(deadEnds, 0U);
        }
    }

    void theProfileCoversEveryDepth() {
        const std::vector<Moment> moments = walk(inkala, Strategy::Mrv, endlessSteps);
        History history(inkala, Strategy::Mrv);
        history.extend(endlessSteps);
        for (const StepCount span : {50, 20000}) {
            const auto profile = history.profile(101, 100 + span, 50);
            for (StepCount offset = 0; offset < span; ++offset) {
                const DepthRange range = profile.at(offset * 50 / span);
                const std::size_t depth = moments[101 + offset].search().depth();
                QVERIFY(range.least <= depth && depth <= range.greatest);
            }
            // A close-up is exact. A column of a wide view may take in a little of its neighbours.
            const StepCount width = span / 50;
            const StepCount slack = width / 2;
            for (StepCount column = 0; column < 50; ++column) {
                const StepCount first = 101 + column * width - std::min<StepCount>(slack, 100);
                const StepCount end =
                    std::min<StepCount>(101 + (column + 1) * width + slack, moments.size());
                std::vector<std::size_t> depths;
                for (StepCount step = first; step < end; ++step)
                    depths.push_back(moments[step].search().depth());
                QVERIFY(profile.at(column).least >= std::ranges::min(depths));
                QVERIFY(profile.at(column).greatest <= std::ranges::max(depths));
            }
        }
    }

    void aDeadEndNamesItsCulpritsAndTheFallback() {
        Moment moment(inkala, Strategy::Mrv);
        double explored = 0;
        for (moment.step(); !moment.search().finished(); moment.step()) {
            if (!moment.search().atDeadEnd())
                continue;
            const Reason reason = reasonFor(moment);
            QCOMPARE(reason.deadEnd.value().blockers.size(), 9);
            QVERIFY(reason.deadEnd->culprits.contains(reason.step->cell));
            Search ahead = moment.search();
            Step next = ahead.step();
            while (next.kind == Step::Kind::Undo)
                next = ahead.step();
            QCOMPARE(next.cell, reason.fallback.value().cell);
            QVERIFY(std::exchange(explored, moment.shareExplored()) <= moment.shareExplored());
        }
        QVERIFY(explored > 0);
    }
};

QTEST_GUILESS_MAIN(SearchTest)
#include "search_test.moc"
