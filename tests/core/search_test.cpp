#include "core/search/history.h"
#include "tests/support/plain_search.h"
#include "tests/support/puzzles.h"
#include "tests/support/test_main.h"

using namespace lowbit;

class SearchTest : public QObject {
    Q_OBJECT

    /// History keeps copies of the search ("checkpoints") at regular intervals, and doubles the
    /// interval when it has too many copies. These small limits make that happen many times.
    static constexpr History::Caps tinyCaps{8, 16};

    /// Returns the search at every step from 0 to `limit`, or to its end.
    static std::vector<Moment> everyMoment(const Grid& clues, Strategy strategy, StepCount limit) {
        std::vector<Moment> moments{Moment(clues, strategy)};
        while (moments.size() <= limit && !moments.back().search().finished()) {
            moments.push_back(moments.back());
            moments.back().step();
        }
        return moments;
    }

    /// A branch is a guess and all the steps that followed from it. This function visits the branch
    /// and every branch inside it, checks that their numbers of steps add up, and counts the dead
    /// ends.
    static void checkSizes(const History& history, const Branch& branch, StepCount& deadEnds) {
        const FailedBranch failure = history.open(branch);
        StepCount size = 2 + 2 * failure.forced;
        for (const Branch& child : failure.branches) {
            QCOMPARE(child.state, Branch::State::Failed);
            size += child.size();
            checkSizes(history, child, deadEnds);
        }
        deadEnds += failure.branches.empty() ? 1 : 0;
        QCOMPARE(size, branch.size());
    }

    static StepFilter randomFilter(Random& random, const std::vector<Moment>& moments) {
        const Moment& example = moments[1 + random.below(moments.size() - 1)];
        const Step step = example.lastStep().value();
        StepFilter filter;
        for (int conditions = 1 + random.below(4) / 3; conditions > 0; --conditions) {
            const int kind = random.below(6);
            if (kind < 2)
                filter.events |= 1U << random.below(7);
            if (kind == 2)
                filter.changed.insert(random.cell());
            if (kind == 3 || kind == 4)
                filter.depthReached = example.search().depth();
            if (kind == 4)
                filter.candidate = Candidate{step.cell, step.digit};
            if (kind == 5)
                filter.maxCallDepth = random.below(example.search().depth() + 1);
        }
        return filter;
    }

    /// Returns whether the moment's step matches the filter. This is written from the documentation
    /// of StepFilter, and does not use StepEvents::of().
    static bool meets(const StepFilter& filter, const Moment& moment) {
        const Step step = moment.lastStep().value();
        const Search& search = moment.search();
        const bool placed = step.kind == Step::Kind::Place;
        const bool full = search.grid().blanks().empty();
        const bool candidateLeft = search.pending().tried() < search.pending().count();
        const auto is = [&](StepEvents::Event event, bool happens) {
            return happens && (filter.events & event) != 0;
        };
        const std::size_t call = search.depth() - (placed ? 1 : 0);
        return is(StepEvents::Placement, placed) || is(StepEvents::Undo, !placed) ||
               is(StepEvents::Guess, placed && step.isGuess) ||
               is(StepEvents::DeadEnd, placed && !full && !candidateLeft) ||
               is(StepEvents::CandidateNext, candidateLeft) ||
               is(StepEvents::FailureNext, !candidateLeft && !full) ||
               is(StepEvents::NodeChosen, placed && !full) || filter.changed.contains(step.cell) ||
               (filter.maxCallDepth && call <= *filter.maxCallDepth) ||
               (placed && filter.depthReached == search.depth() &&
                (!filter.candidate || filter.candidate == Candidate{step.cell, step.digit}));
    }

    /// A simple version of History::find() that looks at every step. The tests compare the two.
    static std::optional<StepCount> scan(const std::vector<Moment>& moments,
                                         const StepFilter& filter, StepCount from, bool forward,
                                         std::optional<StepCount> limit) {
        for (StepCount at = from; forward ? ++at < moments.size() : at-- > 1;) {
            if (limit && (forward ? at > *limit : at < *limit))
                break;
            if (meets(filter, moments[at]))
                return at;
        }
        return std::nullopt;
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
    }

    void everyStrategyIsFoundByItsKeyword() {
        for (const StrategyRow& row : strategyTable) {
            QCOMPARE(strategyNamed(row.keyword), row.id);
            QCOMPARE(rowOf(row.id).keyword, row.keyword);
        }
        QVERIFY(!strategyNamed("log"));
        QVERIFY(!strategyNamed(""));
    }

    void thePathShowsWhatWasTriedAndWhatIsLeft() {
        const Cell r8c7(7, 6);
        Search search(inkala, Strategy::Mrv);
        QCOMPARE(search.pending().cell(), r8c7);
        QCOMPARE(search.step(), (Step{Step::Kind::Place, r8c7, Digit(3), true}));
        QCOMPARE(search.path().size(), 1U);
        const Node& node = search.path().front();
        QCOMPARE(node.last(), (Candidate{r8c7, Digit(3)}));
        QCOMPARE(DigitSet::fromMask(node.mask()), (DigitSet{Digit(3), Digit(9)}));
        QCOMPARE(DigitSet::fromMask(node.mask(node.tried())), DigitSet{Digit(9)});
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
            const auto strategy = round % 2 == 0 ? Strategy::Mrv : Strategy::Sequential;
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
        for (int round = 0; round < 14; ++round) {
            const Grid grid = round < 7 ? shuffled(inkala, random) : randomGrid(random, 22);
            const auto strategy = static_cast<Strategy>(round % 7);
            const std::vector<Moment> moments = everyMoment(grid, strategy, 6000);
            History history(Search(grid, strategy), tinyCaps);
            for (int seek = 0; seek < 80; ++seek) {
                const StepCount length = std::min(history.length() + random.below(StepCount{200}),
                                                  moments.back().number());
                history.extend(length - history.length());
                QCOMPARE(history.length(), length);
                const StepCount step = random.below(history.length() + 1);
                const Moment found = history.at(step);
                QCOMPARE(found.number(), step);
                QCOMPARE(found.search().grid(), moments[step].search().grid());
                QCOMPARE(found.lastStep(), moments[step].lastStep());
                QCOMPARE(found.placementsPerCell(), moments[step].placementsPerCell());
                QCOMPARE(found.forks(), moments[step].forks());
            }
        }
    }

    void findsTheNearestMatchingStep() {
        Random random(3);
        for (const StrategyRow& row : strategyTable) {
            const std::vector<Moment> moments = everyMoment(inkala, row.id, 5000);
            History history(Search(inkala, row.id), tinyCaps);
            history.extend(5000);
            for (StepCount round = 0; round < (sanitized ? 60 : 600); ++round) {
                const StepFilter filter = randomFilter(random, moments);
                const bool forward = round % 2 == 0;
                const StepCount from =
                    round < 12 ? (round / 6) * history.length() : random.below(history.length());
                const StepCount reach = random.below(StepCount{2} << random.below(11));
                std::optional<StepCount> limit;
                if (round % 3 == 0)
                    limit = forward ? from + reach : from - std::min(from, reach);
                QCOMPARE(history.find(filter, from,
                                      forward ? Direction::Forward : Direction::Backward, limit),
                         scan(moments, filter, from, forward, limit));
            }
        }
    }

    void subtreeSizesAddUp() {
        Random random(4);
        for (const Strategy strategy : {Strategy::Mrv, Strategy::Lcv, Strategy::ExactCover}) {
            const Grid grid = shuffled(inkala, random);
            History history(grid, strategy);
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
            for (Search search(grid, strategy); !search.finished(); search.step())
                deadEnds -= search.atDeadEnd() ? 1 : 0;
            QCOMPARE(deadEnds, 0U);
        }
    }

    void theProfileCoversEveryDepth() {
        const std::vector<Moment> moments = everyMoment(inkala, Strategy::Mrv, endlessSteps);
        History history(inkala, Strategy::Mrv);
        history.extend(endlessSteps);
        for (const StepCount span : {50, 20000}) {
            const auto profile = history.profile(101, 100 + span, 50);
            for (StepCount offset = 0; offset < span; ++offset) {
                const DepthRange range = profile.at(offset * 50 / span).digits;
                const std::size_t depth = moments[101 + offset].search().depth();
                QVERIFY(range.least <= depth && depth <= range.greatest);
            }
            // A profile divides a range of steps into columns, and gives the depths in each column.
            // For a short range it is exact. In a long range, a column may include a few steps of
            // the neighbouring columns.
            const StepCount width = span / 50;
            const StepCount slack = width / 2;
            for (StepCount column = 0; column < 50; ++column) {
                const StepCount first = 101 + column * width - std::min<StepCount>(slack, 100);
                const StepCount end =
                    std::min<StepCount>(101 + (column + 1) * width + slack, moments.size());
                std::vector<std::size_t> depths;
                for (StepCount step = first; step < end; ++step)
                    depths.push_back(moments[step].search().depth());
                QVERIFY(profile.at(column).digits.least >= std::ranges::min(depths));
                QVERIFY(profile.at(column).digits.greatest <= std::ranges::max(depths));
            }
        }
    }

    void theShareExploredOnlyGrows() {
        Moment moment(inkala, Strategy::Mrv);
        double explored = 0;
        for (; !moment.search().finished(); moment.step())
            if (moment.search().atDeadEnd())
                QVERIFY(std::exchange(explored, moment.shareExplored()) <= moment.shareExplored());
        QVERIFY(explored > 0 && explored < 1);
        QCOMPARE(moment.shareExplored(), 1.0);
    }
};

LOWBIT_TEST(SearchTest)
#include "search_test.moc"
