#include "tests/support/search_fixture.h"
#include "tests/support/test_main.h"
#include "ui/charts/compare_view.h"
#include "ui/charts/compare_words.h"
#include "ui/charts/timeline.h"
#include "ui/charts/tree_view.h"
#include "ui/code/bit_view.h"
#include "ui/search/board_legend.h"
#include "ui/search/transport_bar.h"

using namespace lowbit;

/// Tests playing a search in the window, and the charts that go with it.
class WatchingTest : public SearchFixture {
    Q_OBJECT

    StepCount step() const { return playback().frame() ? playback().frame()->step : endlessSteps; }

    void goTo(const QString& number) {
        willAnswer(number);
        press(Qt::CTRL | Qt::Key_G);
    }
    void playALongSearch() {
        document().replace(Contents::of({{impossible}}), {});
        playback().setSpeed(playingSpeeds.size() - 1);
        press(Qt::Key_F5);
        QTRY_VERIFY(step() > 1000 && step() != endlessSteps);
    }

private slots:
    void animatesToTheSolutionWithoutChangingTheDocument() {
        paste(lineOf(wikipedia));
        playback().setSpeed(10);
        press(Qt::Key_F5);
        QTRY_COMPARE(shown(), wikipediaSolved);
        QTRY_VERIFY(!playback().playing());
        QCOMPARE(document().clues(), wikipedia);
        press(Qt::Key_Escape);
        QCOMPARE(shown(), wikipedia);
    }

    void theFirstLevelIsALargeBoardASentenceAndTheKey() {
        window->resize(1366, 700);
        watch(inkala);
        QTRY_SHOWS("The candidates for r8c7 are 3 and 9, and the search tries 3 first.");
        waitForLayout();
        QVERIFY(board().width() >= 500);
        QVERIFY(std::ranges::any_of(window->findChildren<BoardLegend*>(), &QWidget::isVisible));
        QVERIFY(!part<BitView>().isVisible() && !part<Timeline>().isVisible());
        QVERIFY(std::ranges::count_if(part<TransportBar>().findChildren<QAbstractButton*>(),
                                      &QWidget::isVisible) <= 7);
        click({0, 1});
        QVERIFY(!debuggerIsOpen());
    }

    void oneClickOpensTheDebuggerAndTheChoiceIsRemembered() {
        watch(inkala);
        clickButton("Debugger");
        QTRY_VERIFY(part<BitView>().isVisible());
        openWindow();
        watch(inkala);
        QTRY_VERIFY(part<BitView>().isVisible());
        press(Qt::Key_F12);
        QVERIFY(!part<BitView>().isVisible());
        openWindow();
        QVERIFY(!debuggerIsOpen());
    }

    void aKeyThatNeedsTheDebuggerOpensItAndClosingEndsItsEffects() {
        watch(inkala, 5);
        for (const QKeyCombination key : std::initializer_list<QKeyCombination>{
                 Qt::Key_L, Qt::Key_I, Qt::SHIFT | Qt::Key_O, Qt::Key_S, Qt::Key_Q, Qt::Key_V,
                 Qt::CTRL | Qt::Key_Plus, Qt::Key_B}) {
            press(key);
            QVERIFY2(debuggerIsOpen(), qPrintable(QKeySequence(key).toString()));
            press(Qt::Key_F12);
            QVERIFY(!debuggerIsOpen() && !playback().byLine() && !playback().hidesNext());
            QVERIFY(part<SearchState>().exercise() == nullptr);
        }
        trigger("Compare");
        press(Qt::Key_F12);
        QTRY_VERIFY(frame().rivals.empty());
    }

    void aBreakpointOpensTheDebuggerAgain() {
        watch(inkala);
        trigger("At Dead Ends");
        press(Qt::Key_F12);
        QVERIFY(!debuggerIsOpen());
        playback().setSpeed(playingSpeeds.size() - 1);
        press(Qt::Key_F5);
        QTRY_VERIFY(debuggerIsOpen());
    }

    void aChosenSpeedEndsTheAutomaticSpeedAndAutoBringsItBack() {
        watch(inkala);
        QVERIFY(button("Auto")->isChecked());
        press(Qt::Key_F6);
        QTRY_SHOWS("2 steps/s");
        QVERIFY(!button("Auto")->isChecked());
        QTest::keyClick(button("Auto"), Qt::Key_Space);
        QVERIFY(playback().pace().isAutomatic());
        QTRY_SHOWS("1 step/s");
    }

    void aJumpToAGuessStopsWhereThatGuessIsExplained() {
        watch(inkala);
        std::vector<StepCount> stops;
        for (int count = 0; count < 10; ++count) {
            stops.push_back(frame().step);
            press(Qt::CTRL | Qt::Key_Right);
            QVERIFY(frame().step > stops.back());
            QVERIFY(visibleText().contains("Next: guess"));
        }
        for (; !stops.empty(); stops.pop_back()) {
            press(Qt::CTRL | Qt::Key_Left);
            QCOMPARE(frame().step, stops.back());
        }
    }

    void theWholeTreeFillsItsAxisBesideALongerSearch() {
        watch(inkala);
        trigger("Compare");
        trigger("Whole Tree");
        QTRY_VERIFY(frame().complete());
        waitForLayout();
        auto& timeline = part<Timeline>();
        QTest::mouseClick(&timeline, Qt::LeftButton, {}, timeline.rect().center());
        QTRY_VERIFY(step() > 10000 && step() < 10150);
    }

    void explainsEachStep() {
        window->resize(1366, 700); // This is wide enough to show every counter.
        debug(inkala);
        QTRY_SHOWS(
            "Now r8c7 has the fewest candidates: 2. It will guess r8c7 = 3, its lowest candidate. "
            "That leaves 9 for later.");
        press(Qt::Key_F8);
        QTRY_SHOWS("Next: guess r7c7 = 5");
        QCOMPARE(board().scene().cells[Cell(7, 6)].guessNumber, 1);
        press(Qt::CTRL | Qt::Key_Down);
        QTRY_SHOWS("A dead end: ");
        QTRY_SHOWS("fall back to guess number ");
        // Two cells have no candidate left. Nine more cells cause the first of these dead ends.
        QCOMPARE(std::ranges::count(board().scene().cells.items(), Fill::Danger, &CellLook::fill),
                 9 + 2);
        QCOMPARE(std::ranges::count(board().scene().cells.items(), true, &CellLook::deadEnd), 2);
        press(Qt::Key_F8);
        QTRY_SHOWS("Backtracking from r");
        goTo("12,130");
        QTRY_SHOWS("Step 12,130 of 20,142 · backtracks 6,062 · depth 6");
        click({0, 1});
        QVERIFY(window->findChild<BitView*>()->accessibleDescription().endsWith(
            "= r1c2: 1, 2, 4 and 6"));
    }

    void clashingCluesStopItBeforeItStarts() {
        type("11");
        press(Qt::Key_F5);
        QTRY_SHOWS("The clues clash");
        QTRY_VERIFY(!playback().playing());
    }

    void pausesStepsBackAndPlaysBackwards() {
        paste(lineOf(inkala));
        goTo("40");
        press(Qt::Key_F7);
        QTRY_COMPARE(step(), 39U);
        press(Qt::Key_F5);
        press(Qt::Key_F5);
        QVERIFY(!playback().playing());
        playback().setSpeed(10);
        press(Qt::SHIFT | Qt::Key_F5);
        QTRY_COMPARE(step(), 0U);
        QTRY_VERIFY(!playback().playing());
    }

    void anInterruptionLeavesTheDocumentOnTheBoard_data() {
        QTest::addColumn<int>("how");
        int how = 0;
        for (const char* name : {"stop", "edit", "open", "paste"})
            QTest::newRow(name) << how++;
    }

    void anInterruptionLeavesTheDocumentOnTheBoard() {
        QFETCH(const int, how);
        playALongSearch();
        const std::array<std::function<void()>, 4> interruptions{
            [this] { press(Qt::Key_Escape); }, [this] { type("9"); },
            [this] { open(makeFile("next.txt", lineOf(inkala))); },
            [this] { paste(lineOf(inkala)); }};
        interruptions.at(how)();
        QTRY_VERIFY(!playback().playing());
        // Wait for the worker's answer to the last request. That frame must not reach the board.
        QTRY_VERIFY(!part<SearchClient>().isWaiting());
        QTRY_COMPARE(
            shown(),
            (std::array{impossible, impossible.with({0, 0}, Digit(9)), inkala, inkala}.at(how)));
    }

    void quitsInMidSearch() {
        playALongSearch();
        QVERIFY(window->close());
    }

    void theTimelineScrubsAndZooms() {
        debug(inkala);
        press(Qt::CTRL | Qt::Key_End);
        QTRY_COMPARE(step(), 20142U);
        auto* timeline = window->findChild<Timeline*>();
        QTest::mouseClick(timeline, Qt::LeftButton, {}, timeline->rect().center());
        QTRY_VERIFY(step() > 10000 && step() < 10150);
        trigger("Zoom Timeline In");
        QTRY_COMPARE(playback().profiles().front().last - playback().profiles().front().first,
                     20142U / 3);
        clickButton("Zoomed in: show all");
        QTRY_COMPARE(playback().profiles().front().last, 20142U);
    }

    void aClickOnAFailedBranchGoesThereAndOpensIt() {
        paste(lineOf(inkala));
        goTo("12130");
        QTRY_COMPARE(step(), 12130U);
        trigger("Tree");
        auto* view = window->findChild<TreeView*>();
        const auto find = [&](TreeLayout::Shape::Kind kind) {
            return std::ranges::find(view->tree().nodes, kind, &TreeLayout::Shape::kind);
        };
        const TreeLayout::Shape failed = *find(TreeLayout::Shape::Kind::Failed);
        QCOMPARE(failed.description.simplified(), "r7c7 = 5 failed after 7,856 steps");
        QTest::mouseClick(view, Qt::LeftButton, {},
                          view->transform().map(failed.rect.center()).toPoint());
        QTRY_COMPARE(step(), failed.branch.last);
        QTRY_VERIFY(find(TreeLayout::Shape::Kind::AllFailed) != view->tree().nodes.end());

        view->setFocus();
        for (const Qt::Key key : {Qt::Key_Up, Qt::Key_Up, Qt::Key_Up, Qt::Key_Return})
            press(key);
        QTRY_COMPARE(step(), 0U);
    }

    void comparesBothStrategiesAndMapsTheEffort() {
        paste(lineOf(inkala));
        trigger("Compare");
        press(Qt::CTRL | Qt::Key_End);
        QTRY_COMPARE(step(), 49558U + 49498U);
        QCOMPARE(window->findChild<CompareView*>()->accessibleDescription(),
                 "Reading order: 49,558 placements in all; Fewest candidates (MRV): 10,101 "
                 "placements in all; Reading order needs 4.9 times as many as MRV");
        QTRY_COMPARE(playback().profiles().front().last, 49558U + 49498U);
        QCOMPARE(playback().profiles().back().last, 20142U);
        trigger("Effort");
        QCOMPARE(board().scene().cells[Cell(7, 6)].caption, "2");
    }

    void aComparisonClaimsOnlyWhatIsKnown() {
        const auto done = [](StepCount placements) {
            return Progress{.placements = placements, .outcome = Outcome::Solved};
        };
        const auto going = [](StepCount placements) { return Progress{.placements = placements}; };
        const auto result = [](const Progress& mrv, Progress sequential) {
            sequential.strategy = Strategy::Sequential;
            return CompareWords::conclusion({sequential, mrv}).result;
        };
        QCOMPARE(result(done(481), done(9'727'396)),
                 "Reading order needs 20,223 times as many as MRV");
        QCOMPARE(result(done(100), going(299)),
                 "Reading order needs at least 2.9 times as many as MRV");
        QCOMPARE(result(done(300), done(100)),
                 "Fewest candidates (MRV) needs 3.0 times as many as Reading");
        QCOMPARE(result(going(100), going(900)), "Too early to say");
        QCOMPARE(result(done(900), going(100)), "Too early to say");
        QCOMPARE(result(done(0), done(742)), "Fewest candidates (MRV) needs no placement at all");
        const Progress clashing{.outcome = Outcome::ClashingClues};
        QCOMPARE(result(clashing, clashing), "No search can start");
        QCOMPARE(result(done(0), done(0)), "Here they are about even");
    }

    void exportsStepsAndPictures() {
        paste(lineOf(inkala));
        goTo("12130");
        QTRY_COMPARE(step(), 12130U);
        willAnswer("12130");
        willAnswer(path("steps.txt"));
        trigger("Search Steps as Text");
        QTRY_SHOWS("Saved steps.txt.");
        QCOMPARE(contentsOf(path("steps.txt")), "place r4c5 3\n");
        willAnswer(path("board"));
        trigger("Board as PNG");
        QTRY_SHOWS("Saved board.png");
        QVERIFY(QImage(path("board.png")).height() > 900);
    }
};

LOWBIT_TEST(WatchingTest)
#include "watching_test.moc"
