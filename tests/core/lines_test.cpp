#include "core/search/breakpoints.h"
#include "tests/support/plain_search.h"
#include "tests/support/puzzles.h"
#include "tests/support/test_main.h"

using namespace lowbit;

class LinesTest : public QObject {
    Q_OBJECT

    static std::vector<PlainRecursion::Stack> stacksOf(const Moment& moment) {
        std::vector<PlainRecursion::Stack> stacks;
        for (const Line line : linesOf(moment)) {
            PlainRecursion::Stack& stack = stacks.emplace_back();
            for (const Call& call : callStack(moment, line))
                stack.push_back({call.phase, call.x(), call.bit()});
        }
        return stacks;
    }

    static std::vector<Phase> stopsOf(const Breakpoints& breakpoints, const Moment& moment) {
        std::vector<Phase> stops;
        for (const Line line : linesOf(moment))
            if (breakpoints.stopAt(moment, line.phase))
                stops.push_back(line.phase);
        return stops;
    }

    /// Returns a mix of grids: some are solved quickly, some have no solution, and some take long.
    static std::vector<Grid> someGrids() {
        std::vector<Grid> grids{wikipedia, wikipediaSolved, inkala, gridOf("12345678.........9")};
        Random random(1);
        for (int round = 0; round < (sanitized ? 2 : 12); ++round)
            grids.push_back(randomGrid(random, 20 + random.below(12)));
        return grids;
    }

private slots:
    void linesAndVariablesAreThoseOfARealRecursion() {
        for (const Grid& grid : someGrids()) {
            for (const StrategyRow& row : strategyTable) {
                const PlainRecursion plain(grid, row.id, sanitized ? 70 : 300);
                Moment moment(grid, row.id);
                for (const auto& stacks : plain.stacks) {
                    QVERIFY2(stacksOf(moment) == stacks, grid.toLine().c_str());
                    QCOMPARE(linesOf(moment).front().call + 1, stacks.front().size());
                    QCOMPARE(linesOf(moment).back().call + 1, stacks.back().size());
                    if (!moment.search().finished())
                        moment.step();
                }
            }
        }
    }

    void clashingCluesRunNoLineButTheFirst() {
        const std::vector<PlainRecursion::Stack> justStarted{{{Phase::Start}}};
        QVERIFY(stacksOf(Moment(gridOf("11"), Strategy::Mrv)) == justStarted);
    }

    void theStepFilterMatchesTheStepsThatHaveALineToStopAt() {
        std::vector<Breakpoints> cases{{},
                                       {.cells = {{0, 2}, {4, 4}}},
                                       {.depth = 5},
                                       {.deadEnds = true},
                                       {.cells = {{0, 1}}, .depth = 9, .deadEnds = true}};
        for (std::size_t line = 0; line < phaseKeywords.size(); ++line)
            cases.emplace_back().toggleLine(static_cast<Phase>(line));
        for (const Grid& grid : someGrids()) {
            for (const StrategyRow& row : strategyTable) {
                Moment moment(grid, row.id);
                while (!moment.search().finished() && moment.number() < (sanitized ? 70 : 300)) {
                    const Step step = moment.step();
                    for (const Breakpoints& breakpoints : cases)
                        QCOMPARE(breakpoints.stepFilter().matches(step, moment.search()),
                                 !stopsOf(breakpoints, moment).empty());
                }
            }
        }
    }

    void eachKindOfBreakpointStopsAtItsOwnLine() {
        Moment moment(inkala, Strategy::Mrv);
        while (!moment.search().atDeadEnd())
            moment.step();
        const Breakpoints atCell{.cells = {moment.lastStep().value().cell}};
        const Breakpoints atDepth{.depth = moment.search().depth()};
        const Breakpoints atDeadEnds{.deadEnds = true};
        QCOMPARE(stopsOf(atCell, moment), std::vector{Phase::Place});
        QCOMPARE(stopsOf(atDepth, moment), std::vector{Phase::Place});
        QCOMPARE(stopsOf(atDeadEnds, moment), std::vector{Phase::Fail});
        moment.step();
        QCOMPARE(stopsOf(atCell, moment), std::vector{Phase::Undo});
        QVERIFY(stopsOf(atDepth, moment).empty());
        QVERIFY(stopsOf(atDeadEnds, moment).empty());
    }
};

LOWBIT_TEST(LinesTest)
#include "lines_test.moc"
