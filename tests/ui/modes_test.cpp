// Tests that switching modes never lets a typed digit change a game's clues by accident.

#include "tests/support/test_main.h"
#include "tests/support/window_fixture.h"

using namespace lowbit;
using namespace std::chrono_literals;

class ModesTest : public WindowFixture {
    Q_OBJECT

    const Puzzle game{{wikipedia, gridOf("..4")}, {}, 600s};

    void openGame() { open(makeFile("game.sdk", write(game, Layout::Sdk))); }

    /// Types the correct digit 6 into r1c4, and checks that it becomes an entry and not a clue.
    void verifyADigitIsAnEntry() {
        board().setCurrentCell({0, 3});
        QTest::keyClick(&board(), '6');
        QVERIFY(part<PlayMode>().isActive());
        QCOMPARE(document().position(), (Position{wikipedia, gridOf("..46")}));
        QVERIFY(document().puzzle().played >= game.played);
    }

private slots:
    void aFileWithProgressOpensInPlay() {
        openGame();
        verifyADigitIsAnEntry();
    }

    void aPastedGameIsPlayed() {
        paste(write(game, Layout::Sdk));
        verifyADigitIsAnEntry();
    }

    void aGameInAListIsPlayed() {
        open(makeFile("two.sdk", write({{inkala}}, Layout::Sdk) + write(game, Layout::Sdk)));
        QVERIFY(part<EditMode>().isActive());
        press(Qt::CTRL | Qt::Key_PageDown);
        verifyADigitIsAnEntry();
    }

    void aGameThatUndoBringsBackIsPlayed() {
        openGame();
        paste(lineOf(inkala));
        QVERIFY(part<EditMode>().isActive());
        press(Qt::CTRL | Qt::Key_Z);
        verifyADigitIsAnEntry();
    }

    void aVisitReturnsToPlay_data() {
        QTest::addColumn<QString>("command");
        QTest::addColumn<bool>("escape");
        for (const char* command : {"Run or Pause", "Go to Start", "Watch Mode", "Solve"})
            for (const bool escape : {false, true})
                QTest::addRow("%s%s", command, escape ? ", Esc" : "") << command << escape;
    }

    void aVisitReturnsToPlay() {
        QFETCH(const QString, command);
        QFETCH(const bool, escape);
        openGame();
        trigger(command);
        clickButton("Show It");
        QVERIFY(!part<PlayMode>().isActive());
        if (escape) {
            press(Qt::Key_Escape);
            QVERIFY(part<PlayMode>().isActive());
        }
        verifyADigitIsAnEntry();
    }

    void everyWayToTheAnswerAsksFirst_data() {
        QTest::addColumn<QString>("command");
        for (const char* command : {"Watch Mode", "Run or Pause", "Step Forward", "Go to End",
                                    "Tree", "Whole Tree", "Present", "Watch the Solver", "Solve"})
            QTest::newRow(command) << QString(command);
    }

    void everyWayToTheAnswerAsksFirst() {
        QFETCH(const QString, command);
        openGame();
        const auto checkedActions = [this] {
            QList<QAction*> checked = window->findChildren<QAction*>();
            checked.removeIf([](const QAction* each) { return !each->isChecked(); });
            return checked;
        };
        const QList<QAction*> checkedBefore = checkedActions();
        trigger(command);
        QVERIFY(part<PlayMode>().isActive());
        QCOMPARE(shown(), game.position.digits());
        QCOMPARE(checkedActions(), checkedBefore);

        clickButton("Show It");
        QTRY_VERIFY(part<WatchMode>().isActive() || shown() == wikipediaSolved);
        QVERIFY(!action(command)->isCheckable() || action(command)->isChecked());
        trigger(command);
        QVERIFY(button("Show It") == nullptr);
    }

    void aQuestionAboutASpoilerEndsWhenThePuzzleChanges() {
        openGame();
        trigger("Solve");
        QVERIFY(button("Show It") != nullptr);
        trigger("Turn Clockwise");
        QVERIFY(button("Show It") == nullptr);
    }

    void theStepsToTheEndAreASpoilerToo() {
        openGame();
        press(Qt::CTRL | Qt::SHIFT | Qt::Key_L);
        QVERIFY(!action("All Steps to the End")->isChecked() && !action("Steps")->isChecked());
        clickButton("Show It");
        QTRY_SHOWS("Step 1 of 50");
        press(Qt::Key_Escape);
        press(Qt::CTRL | Qt::SHIFT | Qt::Key_L);
        QVERIFY(button("Show It") != nullptr);
    }

    void aQuestionAboutASpoilerEndsWhenThePlayerDoesSomethingElse() {
        openGame();
        click({0, 3});
        const std::array<Continuation, 4> others{
            [this] { press(Qt::Key_Escape); }, [this] { type("6"); },
            [this] { press(Qt::CTRL | Qt::Key_K); }, [this] { trigger("Restart"); }};
        for (const Continuation& doSomethingElse : others) {
            trigger("Solve");
            QVERIFY(button("Show It") != nullptr);
            doSomethingElse();
            QVERIFY(button("Show It") == nullptr);
        }
    }

    void aVisitToEditDoesNotSkipTheQuestion() {
        play(wikipedia);
        QTRY_VERIFY(action("Show Redundant Clues")->isEnabled());
        trigger("Show Redundant Clues");
        trigger("Solve");
        QVERIFY(button("Show It") != nullptr);
    }

    void aPuzzleWithNoSolutionHasNothingToSpoil() {
        play(wikipedia.with({0, 2}, Digit(1)));
        trigger("Solve");
        QVERIFY(button("Show It") == nullptr && part<EditMode>().isActive());
    }

    void solveAllDoesNotGiveAGameAway() {
        open(makeFile("two.txt", lineOf(wikipedia) + '\n' + lineOf(inkala)));
        press(Qt::CTRL | Qt::Key_2);
        trigger("Solve All");
        QTRY_SHOWS("Solved all 2 puzzles");
        QVERIFY(part<PlayMode>().isActive());
        QCOMPARE(shown(), wikipedia);
    }

    void watchingEndsWhenAGameComesOntoTheBoard() {
        open(makeFile("two.sdk", write({{inkala}}, Layout::Sdk) + write(game, Layout::Sdk)));
        press(Qt::Key_F5);
        press(Qt::CTRL | Qt::Key_PageDown);
        QVERIFY(part<PlayMode>().isActive());
    }

    void aFoldedListLosesOnlyThePuzzleOnTheBoardAndSaysSo() {
        open(makeFile("three.txt", (lineOf(wikipedia) + '\n').repeated(3)));
        part<CollectionTable>().selectAll();
        press(Qt::CTRL | Qt::Key_2);
        press(Qt::CTRL | Qt::Key_Delete);
        QTRY_SHOWS("Removed one puzzle");
        QCOMPARE(document().contents().size(), 2U);
    }

    void theDebuggersKeyOpensItFromAnotherMode() {
        paste(lineOf(wikipedia));
        for (const Qt::Key key : {Qt::Key_F12, Qt::Key_Escape, Qt::Key_F12})
            press(key);
        QVERIFY(part<WatchMode>().isActive() && action("Debugger")->isChecked());
        press(Qt::Key_F12);
        QVERIFY(!action("Debugger")->isChecked());
    }

    void checkBlamesAPuzzleWithNoSolutionWhateverTheMarksAre() {
        const Grid broken = wikipedia.with({0, 2}, Digit(1));
        play(broken);
        click({0, 3});
        type("p2");
        press(Qt::CTRL | Qt::Key_K);
        QTRY_SHOWS("The puzzle is at fault");
    }

    void thePadDuringAVisitMakesAnEntryToo() {
        openGame();
        click({0, 3});
        trigger("Solve");
        clickButton("Show It");
        clickButton("6");
        QCOMPARE(document().position(), (Position{wikipedia, gridOf("..46")}));
    }

    void theNextPuzzleDuringAVisitIsStillPlayed() {
        open(makeFile("two.txt", lineOf(inkala) + '\n' + lineOf(wikipedia)));
        press(Qt::CTRL | Qt::Key_2);
        trigger("Solve");
        clickButton("Show It");
        press(Qt::CTRL | Qt::Key_PageDown);
        click({0, 2});
        type("4");
        QCOMPARE(document().position(), game.position);
    }

    void aSearchBegunInEditReturnsThere() {
        type("12");
        press(Qt::Key_F5);
        type("3");
        QVERIFY(part<EditMode>().isActive());
        QCOMPARE(document().clues(), gridOf("123"));
    }

    void mendingAClueOnPurposeKeepsTheGame() {
        openGame();
        press(Qt::CTRL | Qt::Key_1);
        type("0");
        QCOMPARE(document().position(), (Position{wikipedia.with({0, 0}, {}), gridOf("..4")}));
        QVERIFY(document().puzzle().played >= game.played);
    }
};

LOWBIT_TEST(ModesTest)
#include "modes_test.moc"
