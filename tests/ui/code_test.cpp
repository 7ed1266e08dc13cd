#include "tests/support/search_fixture.h"
#include "tests/support/test_main.h"
#include "ui/code/bit_view.h"
#include "ui/code/call_stack_view.h"
#include "ui/code/code_view.h"

using namespace lowbit;

/// Tests the Code view: the listing, moving by lines, the call stack and breakpoints.
class CodeTest : public SearchFixture {
    Q_OBJECT

    /// The line that is shown, and the step and call that it belongs to.
    struct Place {
        StepCount step;
        Phase phase;
        std::size_t call;

        friend bool operator==(const Place&, const Place&) = default;
    };
    Place place() const { return {frame().step, playback().line().phase, playback().line().call}; }
    QString highlightedLine() const { return part<CodeView>().accessibleDescription(); }

    void stepInto(Phase phase) const {
        do
            press(Qt::Key_I);
        while (place().phase != phase);
    }
    void playToABreakpoint() const {
        playback().setSpeed(playingSpeeds.size() - 1);
        press(Qt::Key_F5);
        QTRY_VERIFY(!playback().playing());
        QTRY_SHOWS("Breakpoint · ");
    }

private slots:
    void theLineTheSentenceTheMasksAndTheBoardAgree() {
        watch(inkala);
        QVERIFY2(highlightedLine().endsWith("x & -x; 000000100"), qPrintable(highlightedLine()));
        press(Qt::Key_L);
        QTRY_SHOWS("only that bit is in both x and -x. It stands for r8c7 = 3.");
        QVERIFY(part<BitView>().accessibleDescription().contains("x & -x"));
        QCOMPARE(shown(), inkala);
        stepInto(Phase::Place);
        QTRY_SHOWS("The bit of 3 has left the masks of row 8, column 7 and box 9.");
        QCOMPARE(shown(), inkala.with({7, 6}, Digit(3)));
        trigger("Python");
        QVERIFY2(!highlightedLine().contains(';'), qPrintable(highlightedLine()));
    }

    void linesBackwardsAreTheSameAsForwards() {
        watch(inkala, 12);
        press(Qt::Key_L);
        std::vector<Place> places;
        for (int count = 0; count < 200; ++count) {
            places.push_back(place());
            press(Qt::Key_I);
        }
        QVERIFY(std::ranges::count(places, Phase::Undo, &Place::phase) > 0);
        for (; !places.empty(); places.pop_back()) {
            press(Qt::SHIFT | Qt::Key_I);
            QCOMPARE(place(), places.back());
        }
    }

    void overSkipsAWholeBranchAndOutReturns() {
        watch(inkala, 12130);
        press(Qt::SHIFT | Qt::Key_U);
        const Place caller = place();
        QCOMPARE(caller.phase, Phase::Recurse);
        press(Qt::Key_O);
        QCOMPARE(place().phase, Phase::Undo);
        QCOMPARE(place().call, caller.call);
        QVERIFY(place().step > 12130);
        press(Qt::SHIFT | Qt::Key_O);
        QCOMPARE(place(), caller);
        press(Qt::Key_U);
        QCOMPARE(place().call, caller.call - 1);
    }

    void aDeepStackIsNeverBlank() {
        window->resize(1366, 700);
        watch(inkala, 20);
        auto& stack = part<CallStackView>();
        QVERIFY(stack.model()->rowCount() > stack.batchSize());
        // Every step of the search makes the list lay out its items again, as this call does.
        stack.doItemsLayout();
        QCOMPARE(stack.indexAt({20, 5}).row(), 0);
    }

    void aCallOfTheStackShowsItsVariablesAndLeadsToItsStep() {
        watch(inkala, 3);
        auto& stack = part<CallStackView>();
        QCOMPARE(stack.model()->rowCount(), 4);
        const QModelIndex outermost = stack.model()->index(3, 0);
        QVERIFY(outermost.data().toString().simplified().endsWith("r8c7 = 3, left: 9"));
        stack.setCurrentIndex(outermost);
        QVERIFY2(highlightedLine().contains("solve()"), qPrintable(highlightedLine()));
        emit stack.activated(stack.model()->index(1, 0));
        QCOMPARE(frame().step, 3U);
        emit stack.activated(outermost);
        QTRY_COMPARE(frame().step, 1U);
    }

    void linesDoNotHoldUpAComparisonOrAPrediction() {
        watch(inkala, 20142);
        press(Qt::Key_L);
        trigger("Compare");
        press(Qt::Key_F8);
        QTRY_COMPARE(frame().step, 20143U);
        trigger("Code");
        playback().goTo(0);
        press(Qt::Key_Q);
        press(Qt::Key_L);
        press(Qt::Key_F5);
        QTRY_VERIFY(frame().step > 0);
    }

    void playingStopsAtAClickedLine() {
        watch(inkala);
        auto& code = part<CodeView>();
        QTest::mouseClick(&code, Qt::LeftButton, {}, code.lineRect(Phase::Undo).center());
        playToABreakpoint();
        QCOMPARE(place().phase, Phase::Undo);
        QCOMPARE(frame().primary.moment.search().undos(), 1U);
    }

    void playingStopsAtADeadEndADepthAndACell() {
        watch(inkala);
        trigger("At Dead Ends");
        playToABreakpoint();
        QVERIFY(frame().primary.moment.search().atDeadEnd());
        QCOMPARE(frame().primary.moment.search().undos(), 0U);

        playback().setBreakpoints({.depth = 45});
        playToABreakpoint();
        QCOMPARE(frame().primary.moment.search().depth(), 45U);

        trigger("Remove All");
        click({7, 6});
        press(Qt::Key_B);
        QVERIFY(board().scene().cells[Cell(7, 6)].breakpoint);
        playback().goTo(0);
        playToABreakpoint();
        QCOMPARE(frame().step, 1U);
    }

    void theListingIsSavedAsAWholeProgram() {
        watch(wikipedia);
        trigger("Python");
        willAnswer(path("solver"));
        trigger("Code as a Program");
        QTRY_SHOWS("Exported solver.py");
        QCOMPARE(contentsOf(path("solver.py")), wholeListing(Strategy::Mrv, Language::Python));
    }
};

LOWBIT_TEST(CodeTest)
#include "code_test.moc"
