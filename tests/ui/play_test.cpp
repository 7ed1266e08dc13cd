#include "tests/support/test_main.h"
#include "tests/support/window_fixture.h"
#include "ui/play/hint_scene.h"

using namespace lowbit;

class PlayTest : public WindowFixture {
    Q_OBJECT

private slots:
    void entriesAndMarksStayApartFromTheLockedClues() {
        play(wikipedia);
        type("9");
        click({0, 2});
        type("p124p");
        QCOMPARE(look({0, 2}).candidates, (DigitSet{Digit(1), Digit(2), Digit(4)}));
        click({1, 1});
        type("2");
        QCOMPARE(look({0, 2}).candidates, (DigitSet{Digit(1), Digit(4)}));
        QCOMPARE(look({1, 1}).ink, Ink::Entry);
        QCOMPARE(document().clues(), wikipedia);

        QTest::mouseClick(board().viewport(), Qt::RightButton, {},
                          board().viewport()->rect().topRight() + QPoint(-5, 5));
        QCOMPARE(look({0, 8}).candidates, DigitSet{Digit(3)});
        clickButton("Auto marks");
        QCOMPARE(look({0, 3}).candidates, (DigitSet{Digit(2), Digit(6)}));
        clickButton("Restart");
        QCOMPARE(document().position(), Position{wikipedia});
    }

    void aHintComesInThreeStagesAndAppliesInOneStep() {
        play(wikipedia);
        press(Qt::CTRL | Qt::Key_H);
        QTRY_SHOWS("Where to look\nLook at box");
        QCOMPARE(shown(), wikipedia);
        press(Qt::CTRL | Qt::Key_H);
        QTRY_SHOWS("Hidden single\nLook at box");
        press(Qt::CTRL | Qt::Key_H);
        QTRY_SHOWS("only one cell can take");
        press(Qt::Key_Return);
        QCOMPARE(document().position().entries.filled().size(), 1);
        QVERIFY(wikipediaSolved.extends(shown()));
        press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(shown(), wikipedia);
    }

    void aNakedSingleShowsTheDigitsThatRuleOutTheRest() {
        const Deduction single =
            easiestDeduction(Candidates({wikipedia}, true), Technique::NakedSingle).value();
        DigitSet witnessed{single.placement.value().digit};
        for (const CellLook& cell : deductionScene({wikipedia}, single).cells.items)
            if (cell.fill == Fill::Accent)
                witnessed.toggle(cell.digit.value());
        QCOMPARE(witnessed, DigitSet::all());
    }

    void aMistakeIsPointedOutBeforeAnyHint() {
        play(wikipedia);
        click({0, 2});
        type("1");
        press(Qt::CTRL | Qt::Key_H);
        QTRY_SHOWS("The entry in r1c3 is wrong.");
        QVERIFY(look({0, 2}).wrong);
        willAnswer("Don't Save");
        play(impossible);
        press(Qt::CTRL | Qt::Key_K);
        QTRY_SHOWS("The puzzle is at fault");
    }

    void thePathIsWalkedBothWaysToAClearFinish() {
        play(wikipedia);
        trigger("All Steps to the End");
        QTRY_SHOWS("Step 1 of 51");
        for (int step = 0; step < 60; ++step)
            press(Qt::ALT | Qt::Key_Right);
        press(Qt::ALT | Qt::Key_Left);
        QTRY_SHOWS("Step 50 of 51");
        QCOMPARE(document().position(), Position{wikipedia});
        press(Qt::ALT | Qt::Key_Right);
        clickButton("Apply");
        QTRY_SHOWS("Solved in");
    }

    void whereLogicRunsOutItOffersTheSearch() {
        play(inkala.with({0, 0}, std::nullopt));
        trigger("All Steps to the End");
        QTRY_VERIFY_WITH_TIMEOUT(action("Watch the Search")->isEnabled(), 120'000);
        QTRY_SHOWS("several solutions");
        clickButton("Watch");
        clickButton("Show It");
        QVERIFY(part<PlaybackController>().playing());
    }

    void pausingHidesTheBoard() {
        play(wikipedia);
        clickButton("Pause");
        QCOMPARE(shown(), Grid());
        type("1");
        QCOMPARE(shown(), wikipedia);
    }

    void progressSavesAndReopensWhole() {
        Puzzle puzzle{{wikipedia}, "Monday", std::chrono::seconds(3725)};
        puzzle.position.setEntry({0, 2}, Digit(4));
        open(makeFile("game.sdk", write(puzzle, Layout::Sdk)));

        QTRY_SHOWS("1:02:0");
        click({0, 3});
        type("p26");
        press(Qt::CTRL | Qt::Key_S);
        const Puzzle saved = document().puzzle();
        openWindow();
        open(path("game.sdk"));
        QCOMPARE(document().puzzle(), saved);
        QVERIFY(saved.position.hasMarks() && saved.title == "Monday" &&
                saved.played >= puzzle.played);
    }

    void aLayoutThatWouldDropProgressSaysSoFirst() {
        open(makeFile("plain.txt", lineOf(wikipedia)));
        press(Qt::CTRL | Qt::Key_2);
        click({0, 2});
        type("4");
        willAnswer("Cancel");
        press(Qt::CTRL | Qt::Key_S);
        QVERIFY(questions.value(0).contains("would drop entries"));
        trigger("Grid");
        QTRY_SHOWS("Not copied yet");
    }

    void aNewPuzzleIsRatedAndReadyToPlay() {
        willAnswer("42");
        trigger("Generate a Puzzle");
        QTRY_SHOWS("Easy, Rotational, seed 42");
        QTRY_SHOWS("clues · Easy 1.");
        QVERIFY(part<PlayMode>().isActive());
    }

    void aSetterSeesAndRemovesRedundantClues() {
        paste(lineOf(wikipedia));
        QTRY_SHOWS("could be left out");
        clickButton("Show Redundant Clues");
        QCOMPARE(std::ranges::count(board().scene().cells.items, true, &CellLook::dashed),
                 redundantClues(wikipedia).size());
        clickButton("Remove Redundant Clues");
        QTRY_SHOWS("Every clue is needed");
    }
};

LOWBIT_TEST(PlayTest)
#include "play_test.moc"
