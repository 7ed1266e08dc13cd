#include "tests/support/test_main.h"
#include "tests/support/window_fixture.h"
#include "ui/charts/compare_view.h"
#include "ui/charts/compare_words.h"
#include "ui/charts/timeline.h"
#include "ui/charts/tree_view.h"
#include "ui/code/bit_view.h"

using namespace lowbit;

/// Tests playing a search in the window, and the charts that go with it.
class WatchingTest : public WindowFixture {
    Q_OBJECT

    PlaybackController& playback() const { return part<PlaybackController>(); }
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

    void explainsEachStep() {
        window->resize(1366, 700); // This is wide enough to show every counter.
        paste(lineOf(inkala));
        press(Qt::CTRL | Qt::Key_Home);
        QTRY_SHOWS("Now r8c7 has the fewest candidates: 2. It will guess r8c7 = 3, the lowest bit. "
                   "That leaves 9 for later.");
        press(Qt::Key_F8);
        QTRY_SHOWS("Guessed r8c7 = 3");
        QCOMPARE(board().scene().cells[Cell(7, 6)].guessNumber, 1);
        press(Qt::CTRL | Qt::Key_Down);
        QTRY_SHOWS("A dead end: ");
        QTRY_SHOWS("fall back to guess number ");
        // Two cells have no candidate left. Nine more cells cause the first of these dead ends.
        QCOMPARE(std::ranges::count(board().scene().cells.items, Fill::Danger, &CellLook::fill),
                 9 + 2);
        QCOMPARE(std::ranges::count(board().scene().cells.items, true, &CellLook::deadEnd), 2);
        press(Qt::Key_F8);
        QTRY_SHOWS("Undid r");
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
        paste(lineOf(inkala));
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
        QTRY_SHOWS("Exported steps.txt.");
        QCOMPARE(contentsOf(path("steps.txt")), "place r4c5 3\n");
        willAnswer(path("board"));
        trigger("Board as PNG");
        QTRY_SHOWS("Exported board.png");
        QVERIFY(QImage(path("board.png")).height() > 900);
    }
};

LOWBIT_TEST(WatchingTest)
#include "watching_test.moc"
