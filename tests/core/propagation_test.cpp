#include "core/engine/engine.h"
#include "core/search/choice_rank.h"
#include "core/search/cover_matrix.h"
#include "core/search/history.h"
#include "core/search/propagation.h"
#include "tests/support/boards.h"
#include "tests/support/puzzles.h"
#include "tests/support/test_main.h"

#include <set>

using namespace lowbit;

/// Tests what the views show between two steps, the search for all solutions, and the rank of a
/// person's choice.
class PropagationTest : public QObject {
    Q_OBJECT

    static Grid small(const char* line) {
        return Grid::fromLine(line, Board::of(4).value()).value();
    }

private slots:
    void theRevisionsEndWhereTheStrategyDoes() {
        int deadEnds = 0;
        for (Search search(inkala, Strategy::ArcConsistency); search.steps() < 400; search.step()) {
            const Propagation propagation = Propagation::of(search);
            const std::size_t count = propagation.revisions.size();
            QCOMPARE(propagation.emptied.has_value(), search.atDeadEnd());
            QCOMPARE(propagation.candidatesAtEnd()[search.pending().cell()].mask(),
                     search.pending().mask());
            QVERIFY(propagation.emptied || propagation.queueAfter(count).empty());
            for (std::size_t done = 0; done < count; ++done) {
                const Propagation::Revision& next = propagation.revisions[done];
                QCOMPARE(propagation.queueAfter(done).front().cell, next.arc.cell);
                QCOMPARE(next.after, next.before - DigitSet{next.digit});
            }
            deadEnds += propagation.emptied ? 1 : 0;
        }
        QVERIFY(deadEnds > 0);
    }

    void theOpenRowsOfTheMatrixAreTheCandidates() {
        for (const Board& board : otherBoards()) {
            for (Moment moment(Grid(board), Strategy::ExactCover); moment.number() < 10;
                 moment.step()) {
                const Search& search = moment.search();
                const CoverMatrix matrix = CoverMatrix::of(moment);
                for (const auto& [candidate, columns, state, hasJustChanged] : matrix.rows)
                    QCOMPARE(state == CoverMatrix::Row::State::Open,
                             search.grid().candidates(candidate.cell).contains(candidate.digit));
                QCOMPARE(matrix.columns[matrix.next.value()].openRows,
                         static_cast<int>(search.pending().count()));
            }
        }
        const CoverMatrix empty =
            CoverMatrix::of(Moment(small("................"), Strategy::ExactCover));
        QCOMPARE(std::pair(empty.rows.size(), empty.columns.size()),
                 std::pair(std::size_t{64}, std::size_t{64}));
    }

    void anUndoUncoversInTheOppositeOrder() {
        Moment moment(small(".2.3.32....1.1.2"), Strategy::Sequential);
        while (moment.number() < 3)
            moment.step();
        const Moment placed = moment;
        QCOMPARE(moment.step().kind, Step::Kind::Undo);
        for (std::size_t done = 0; done <= 4; ++done)
            QVERIFY(std::ranges::equal(
                CoverMatrix::of(placed, done).columns, CoverMatrix::of(moment, 4 - done).columns,
                {}, &CoverMatrix::Column::isCovered, &CoverMatrix::Column::isCovered));
    }

    void everyStrategyFindsEverySolutionOnce() {
        for (const StrategyRow& row : strategyTable) {
            Search search(small("................"), row.id, Goal::AllSolutions);
            Search running = search;
            std::set<std::string> found;
            while (!search.finished()) {
                search.step();
                QVERIFY(!search.atSolution() ||
                        (!search.atDeadEnd() && found.insert(search.grid().toLine()).second));
            }
            running.runTo();
            QCOMPARE(found.size(), 288U);
            QCOMPARE(search.outcome(), Outcome::AllFound);
            QCOMPARE(std::pair(running.solutions(), running.steps()),
                     std::pair(StepCount{288}, search.steps()));
        }
        Search none(gridOf("12345678.........9"), Strategy::Mrv, Goal::AllSolutions);
        none.runTo();
        QCOMPARE(none.outcome(), Outcome::NoSolution);
    }

    void aBranchKnowsItsSolutions() {
        History history(Search(small("..131324..313142"), Strategy::Mrv, Goal::AllSolutions));
        history.extend(100);
        QCOMPARE(history.find({.events = StepEvents::Solution}, 4, Direction::Forward), 12U);
        const Branch first = history.at(9).forks().front().branches.front();
        QCOMPARE(first.solutions, 1U);
        QVERIFY(history.open(first).isSolution);
    }

    void aChoiceIsRankedAmongAllOthers() {
        // With any right digit, MRV needs 9 placements. Each of the 8 wrong digits costs more.
        const Search start(small(".2.3.32....1.1.2"), Strategy::Mrv);
        const ChoiceRank right = ChoiceRank::of(start, {0, {0, 0}, Digit(4)}).value();
        QCOMPARE(std::tuple(right.choices, right.better, right.worse), std::tuple(17U, 0U, 8U));
        QCOMPARE(right.median, 9U);
        QVERIFY(ChoiceRank::of(start, {0, {0, 0}, Digit(1)}).value().better >= 9);
        QCOMPARE(ChoiceRank::of(start, {0, {0, 0}}).value().choices, 9U);
    }
};

LOWBIT_TEST(PropagationTest)
#include "propagation_test.moc"
