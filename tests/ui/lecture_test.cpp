#include "tests/support/search_fixture.h"
#include "tests/support/test_main.h"
#include "ui/charts/timeline.h"
#include "ui/charts/trial_chart.h"
#include "ui/code/bit_view.h"
#include "ui/search/presentation.h"

using namespace lowbit;

/// Tests the features for teaching: exercises, comparisons, the presentation and exported pictures.
class LectureTest : public SearchFixture {
    Q_OBJECT

private slots:
    void theFirstExamplePlaysSlowly() {
        trigger("Fits a blackboard");
        press(Qt::Key_F5);
        QTRY_VERIFY(playback().playing() && frame().complete());
        QCOMPARE(frame().lastIndexedStep(), 19U);
        QTRY_SHOWS("1 step/s");
        press(Qt::CTRL | Qt::Key_Comma);
        press(Qt::CTRL | Qt::Key_Comma);
        QTRY_SHOWS("5 s a step");
    }

    void aDeadlineEndsALongSearch() {
        watch(inkala);
        playback().play(Direction::Forward, std::chrono::milliseconds(200));
        QTRY_COMPARE(shown(), inkalaSolved);
    }

    void everyStrategyCanBeWatchedToItsEnd() {
        watch(inkala);
        for (const StrategyRow& row : strategyTable) {
            part<SearchState>().options().setStrategy(row.id);
            Search expected(inkala, row.id);
            expected.runTo();
            press(Qt::CTRL | Qt::Key_End);
            QTRY_COMPARE(frame().step, expected.steps());
            QCOMPARE(shown(), inkalaSolved);
        }
    }

    void thePositionOutlastsLeavingWatch() {
        watch(inkala, 500);
        press(Qt::Key_Escape);
        QCOMPARE(shown(), inkala);
        press(Qt::CTRL | Qt::Key_3);
        QCOMPARE(frame().step, 500U);
    }

    void anExampleChosenInWatchStaysThere() {
        watch(inkala);
        willAnswer("Don't Save");
        part<Commands>().list(CommandId::Examples).at(0)->trigger();
        QTRY_COMPARE(frame().lastIndexedStep(), 19U);
        QVERIFY(part<WatchMode>().isActive());
    }

    void hoveringOverACellDoesNotChangeTheMasks() {
        debug(inkala, 5);
        const QString masks = part<BitView>().accessibleDescription();
        // The event is sent directly, so the board has handled it before the next line runs.
        const QPoint point = board().viewport()->rect().center() / 2;
        QMouseEvent move(QEvent::MouseMove, point, board().viewport()->mapToGlobal(point),
                         Qt::NoButton, Qt::NoButton, Qt::NoModifier);
        QCoreApplication::sendEvent(board().viewport(), &move);
        QCOMPARE(part<BitView>().accessibleDescription(), masks);
    }

    void theNextMoveClearsTheNoSuchStepNote() {
        watch(inkala);
        press(Qt::CTRL | Qt::Key_Up);
        QTRY_SHOWS("There is no such step");
        press(Qt::Key_F8);
        QTRY_VERIFY(!visibleText().contains("There is no such step"));
    }

    void steeringSaysWhatAChoiceSavedAndCanBeTakenBack() {
        Search steered(inkala, Strategy::Mrv);
        steered.steer({7, 6}, Digit(9));
        steered.runTo();
        watch(inkala);
        press(Qt::Key_S);
        click({7, 6});
        playback().setOverrides({}, 0); // Undo any choice of digit that the click made.
        QCOMPARE(frame().step, 0U);
        type("4");
        QTRY_SHOWS("You cannot choose that here.");
        type("9");
        QTRY_COMPARE(shown(), inkala.with({7, 6}, Digit(9)));
        QTRY_SHOWS(QLocale().toString(steered.placements()) +
                   " placements with it, 10,101 without.");
        QTRY_SHOWS("Choosing r8c7 = 9 saved ");
        QTRY_SHOWS("Of all 254 choices at that step");
        QTRY_SHOWS("which choice is lucky");
        press(Qt::Key_Backspace);
        QTRY_COMPARE(frame().lastIndexedStep(), 20142U);
        QCOMPARE(document().clues(), inkala);
    }

    void predictingHidesTheNextStepAndKeepsScore() {
        watch(inkala);
        press(Qt::Key_Q);
        QTRY_SHOWS("What is the next step?");
        QVERIFY(!visibleText().contains("r8c7"));
        click({7, 6});
        type("3");
        QTRY_SHOWS("✓ Right. Score: 1 of 1.");
        QCOMPARE(frame().step, 1U);
        press(Qt::Key_Backspace);
        QTRY_SHOWS("✗ It was r");
        QTRY_SHOWS("Score: 1 of 2.");
    }

    void atMostFourStrategiesAreComparedAtTheSameStep() {
        watch(inkala);
        trigger("Compare");
        for (const char* name : {"LCV", "Singles"})
            clickButton(name);
        QVERIFY(!part<SearchState>().options().canToggleCompared(Strategy::ExactCover));
        playback().goTo(100);
        QTRY_COMPARE(frame().searches().size(), 4U);
        for (const Snapshot* search : frame().searches())
            QCOMPARE(search->moment.number(), 100U);
    }

    void aPointOfTheChartOpensItsSearchAndTheChartIsCsv() {
        open(makeFile("two.txt", lineOf(wikipedia) + '\n' + lineOf(inkala) + '\n'));
        trigger("Chart");
        QTRY_VERIFY_WITH_TIMEOUT(action("Chart as CSV")->isEnabled() &&
                                     part<CollectionTrials>().puzzles().size() == 2,
                                 30'000);
        willAnswer(path("chart.csv"));
        trigger("Chart as CSV");
        QTRY_SHOWS("Saved chart.csv");
        QVERIFY(contentsOf(path("chart.csv")).contains(",10101,10041\n"));

        auto& chart = part<TrialChart>();
        QTest::mouseClick(&chart, Qt::LeftButton, {},
                          chart.placeOf({Strategy::Sequential, 1}).toPoint());
        QCOMPARE(document().clues(), inkala);
        QTRY_COMPARE(frame().primary.progress.placements, 49558U);
        trigger("Chart");
        press(Qt::Key_Escape);
        QVERIFY(!action("Chart as CSV")->isEnabled());
    }

    void theChartsCsvHasThePuzzlesThatTheChartHasNoRoomFor() {
        const Grid nearlySolved = wikipediaSolved.with({0, 0}, {});
        open(makeFile("many.txt", (lineOf(nearlySolved) + '\n').repeated(1199) + lineOf(inkala)));
        QTRY_VERIFY(document().source().complete);
        trigger("Chart");
        QTRY_VERIFY_WITH_TIMEOUT(action("Chart as CSV")->isEnabled() &&
                                     part<CollectionTrials>().puzzles().size() == 1000,
                                 30'000);
        willAnswer(path("chart.csv"));
        trigger("Chart as CSV");
        QTRY_SHOWS("Saved chart.csv");
        QCOMPARE(contentsOf(path("chart.csv")).count('\n'), 1 + 1200 * 7);
        QVERIFY(contentsOf(path("chart.csv")).contains(",10101,10041\n"));
    }

    void aDoubleClickOnTheWholeTreeZoomsToThatBranch() {
        watch(inkala);
        trigger("Whole Tree");
        waitForLayout();
        QTRY_VERIFY(!playback().profiles().empty() && playback().profiles().front().last == 20142);
        auto& timeline = part<Timeline>();
        const QPoint block(timeline.width() / 2, 30);
        QTest::mouseClick(&timeline, Qt::LeftButton, {}, block);
        QTest::mouseDClick(&timeline, Qt::LeftButton, {}, block);
        QTRY_VERIFY(playback().profiles().front().last - playback().profiles().front().first <
                    20000);
    }

    void aPresentationStepsByClickerAndCannotChangeThePuzzle() {
        watch(inkala);
        press(Qt::Key_F11);
        QTRY_VERIFY(window->isFullScreen());
        for (const Qt::Key key : {Qt::Key_PageDown, Qt::Key_PageDown, Qt::Key_PageUp, Qt::Key_5})
            press(key);
        QCOMPARE(frame().step, 1U);
        QCOMPARE(document().clues(), inkala);
        press(Qt::Key_Escape);
        QTRY_VERIFY(window->findChild<Presentation*>() == nullptr);
        QVERIFY(!window->isFullScreen() && part<WatchMode>().isActive());
    }

    void everyPanelExportsAsAPicture() {
        watch(inkala, 12130);
        for (const auto& [view, name] :
             QList<std::pair<QString, QString>>{{"Code", "The Code"},
                                                {"Code", "The Step"},
                                                {"Code", "The Call Stack"},
                                                {"Code", "The Tree"},
                                                {"Code", "The Whole Tree"},
                                                {"Code", "The Timeline"},
                                                {"Code", "The Effort"},
                                                {"Compare", "The Comparison"},
                                                {"Chart", "The Chart"}}) {
            trigger(view);
            QCOMPARE(frame().step, 12130U);
            willAnswer(path(name + ".png"));
            trigger(name);
            QTRY_SHOWS("Saved " + name);
            const QImage picture(path(name + ".png"));
            QImage blank = picture;
            blank.fill(Theme::light().paper);
            QVERIFY2(picture != blank, qPrintable(name));
#ifdef QT_SVG_LIB
            willAnswer(path(name + ".svg"));
            trigger(name);
            QTRY_SHOWS("Saved " + name + ".svg");
            QVERIFY(contentsOf(path(name + ".svg")).contains("</text>"));
#endif
        }
    }
};

LOWBIT_TEST(LectureTest)
#include "lecture_test.moc"
