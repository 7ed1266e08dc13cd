#include "tests/support/boards.h"
#include "tests/support/test_main.h"
#include "ui/charts/search_scene.h"
#include "ui/charts/tree_layout.h"
#include "ui/code/bit_table.h"
#include "ui/code/bit_view.h"
#include "ui/code/code_view.h"
#include "ui/code/line_words.h"
#include "ui/search/search_panel.h"

using namespace lowbit;

/// Tests Watch mode on boards other than the classic board.
class WatchBoardsTest : public QObject {
    Q_OBJECT

    /// Waits until the worker has answered the last move.
    static bool catchesUp(SearchState& state) {
        return QTest::qWaitFor([&] { return state.playback().isUpToDate(); }, 30'000);
    }

    static void checkLine(const Moment& moment, Line line) {
        const Board board = moment.search().board();
        const BitTable table = BitTable::ofLine(moment, line);
        QCOMPARE(table.board, board);
        QVERIFY(table.rows.size() <= table.maxRows());
        QVERIFY(!LineWords::story(moment, line).text.contains('%'));
        const Call call = callStack(moment, line).back();
        if (call.node && line.phase == Phase::Mask)
            QCOMPARE(LineWords::value(call, Phase::Mask, board).size(), board.size());
        QCOMPARE(lineScene(moment, line).digits(), moment.search().grid());
    }

private slots:
    void explainsEveryLineOnEveryBoard() {
        Random random(1);
        for (const Board& board : otherBoards()) {
            const Grid puzzle = thinnedSolution(board, 70, random);
            for (const StrategyRow& row : strategyTable) {
                Moment moment(puzzle, row.id);
                for (; moment.number() < 4 && !moment.search().finished(); moment.step())
                    for (const Line line : linesOf(moment))
                        checkLine(moment, line);
            }
        }
    }

    void showsAllFiveMasksOfTheMiddleOfADiagonalBoard() {
        const Grid puzzle = Grid(Board::of(9, Rules::Diagonal).value())
                                .with({0, 0}, Digit(1))
                                .with({0, 8}, Digit(2));
        const BitTable table = BitTable::ofCell(Search(puzzle, Strategy::Mrv), {4, 4});
        QCOMPARE(table.rows.size(), 6U);
        QCOMPARE(table.rows[3].bits, 0b111111110);
        QCOMPARE(table.rows[4].bits, 0b111111101);
        QVERIFY(table.spoken().endsWith("= r5c5: 3, 4, 5, 6, 7, 8 and 9"));
    }

    void keepsTheShapesOfTheTreeApart() {
        for (const Board& board : otherBoards()) {
            Moment moment(Grid(board), Strategy::ExactCover);
            while (moment.number() < 60 && !moment.search().finished())
                moment.step();
            const TreeLayout tree = TreeLayout::of(moment, std::nullopt);
            for (const TreeLayout::Shape& a : tree.nodes)
                for (const TreeLayout::Shape& b : tree.nodes)
                    QVERIFY2(&a == &b || !a.rect.intersects(b.rect), qPrintable(a.description));
        }
    }

    void followsAChangeOfBoard() {
        SearchState state;
        const SearchPanel panel(state, nullptr);
        const auto* masks = panel.findChild<BitView*>();
        state.setPuzzle(Grid(Board::of(16).value().withSymbols(Symbols::Letters)));
        state.setActive(true);
        QVERIFY(catchesUp(state));
        QVERIFY(masks->accessibleDescription().contains("O and P"));
        QVERIFY(masks->accessibleDescription().endsWith("x & -x: A"));
        QVERIFY(panel.code().accessibleDescription().endsWith(" 0000000000000001"));

        state.playback().goTo(endlessSteps);
        QTRY_VERIFY_WITH_TIMEOUT(state.playback().frame()->step > 0, 30'000);
        state.playback().setBreakpoints({.cells = {Cell(0, 0), Cell(15, 15)}, .depth = 200});
        const Board small = Board::of(4).value();
        state.setPuzzle(Grid(small));
        QVERIFY(catchesUp(state));
        QCOMPARE(state.scene().board, small);
        QCOMPARE(state.playback().breakpoints(), (Breakpoints{.cells = {Cell(0, 0)}}));
        QVERIFY(panel.code().accessibleDescription().endsWith(" 0001"));
    }

    void comparesAndSteersOnAJigsaw() {
        const Grid puzzle(jigsawOf("aaaabbaacbbbcccddbccedddeeeffdeeffff"));
        SearchState state;
        state.setPuzzle(puzzle);
        state.setActive(true);
        state.options().setView(SearchView::Compare);
        state.steering().setOn(true);
        QVERIFY(catchesUp(state));
        state.steering().handle({Input::Kind::Digit, Digit(6)}, {5, 5});
        QVERIFY(catchesUp(state));
        QCOMPARE(state.scene().digits(), puzzle.with({5, 5}, Digit(6)));
        QCOMPARE(state.playback().frame()->rivals.at(0).moment.search().grid(),
                 puzzle.with({0, 0}, Digit(1)));
    }
};

LOWBIT_TEST(WatchBoardsTest)
#include "watch_boards_test.moc"
