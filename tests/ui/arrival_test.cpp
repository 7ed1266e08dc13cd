// Tests that a pasted, opened or new puzzle never overwrites the open file, and that the previous
// game and its playing time are not lost.

#include "tests/support/drawn_photos.h"
#include "tests/support/test_main.h"
#include "tests/support/window_fixture.h"

#include <QPlainTextEdit>

using namespace lowbit;
using namespace std::chrono_literals;

class ArrivalTest : public WindowFixture {
    Q_OBJECT

    const Puzzle game{{wikipedia, gridOf("..4")}, {}, 100s};

    void quitAndStartAgain() {
        trigger("Quit");
        QVERIFY(!window->isVisible());
        openWindow();
        window->offerLastGame();
    }
    /// Waits until the clock has advanced by one second, and returns the time that it has reached.
    std::chrono::seconds think() const {
        const auto later = document().timePlayed() + 1s;
        if (!QTest::qWaitFor([&] { return document().timePlayed() >= later; }))
            QTest::qFail("The clock stands still", __FILE__, __LINE__);
        return later;
    }

private slots:
    void aPasteNeverTakesOverTheOpenFile_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("a game") << write(game, Layout::Sdk);
        QTest::newRow("a collection") << (lineOf(wikipedia) + '\n').repeated(2);
    }

    void aPasteNeverTakesOverTheOpenFile() {
        QFETCH(const QByteArray, text);
        open(makeFile("mine.sdk", text));
        paste(lineOf(inkala));
        willAnswer(path("pasted.txt"));
        press(Qt::CTRL | Qt::Key_S);
        QCOMPARE(contentsOf(path("mine.sdk")), text);
        QCOMPARE(puzzlesIn(path("pasted.txt")), std::vector{inkala});
    }

    void aPasteFillsAnEmptyPuzzleOfACollection() {
        open(makeFile("set.txt", lineOf(wikipedia) + '\n'));
        trigger("Add Puzzle");
        paste(lineOf(inkala));
        press(Qt::CTRL | Qt::Key_S);
        QCOMPARE(puzzlesIn(path("set.txt")), (std::vector{wikipedia, inkala}));
    }

    void aPasteAsksAboutWorkButNotAboutAnEarlierPaste() {
        paste(lineOf(inkala));
        play(wikipedia);
        click({0, 2});
        type("4");
        willAnswer("Cancel");
        paste(lineOf(inkala));
        QCOMPARE(document().position(), game.position);
    }

    void aDesignedPuzzleIsANewUnsavedDocument() {
        open(makeFile("mine.txt", lineOf(wikipedia)));
        leaveDialogsOpen();
        trigger("Design by Pattern");
        clickButton("Find Digits");
        QTRY_SHOWS("These digits have one solution");
        clickButton("Use This Puzzle");
        QVERIFY(window->isWindowModified());
        willAnswer(path("designed.txt"));
        trigger("Save");
        QCOMPARE(contentsOf(path("mine.txt")), lineOf(wikipedia));
    }

    void aPuzzleFromAPhotoCountsAsUnsaved() {
        if (!LOWBIT_HAS_VISION)
            QSKIP("Built without OpenCV");
        QVERIFY(drawPage({wikipedia}).save(path("page.png")));
        leaveDialogsOpen();
        open(path("page.png"));
        QTRY_SHOWS("These 30 clues have one solution");
        clickButton("Use This Puzzle");
        willAnswer("Cancel");
        trigger("Quit");
        QCOMPARE(questions, QStringList{"Save the changes to page?"});
    }

    void aMendedTextSurvivesACancelledQuestion() {
        type("1");
        paste(lineOf(inkala).chopped(1));
        clickButton("Show and Mend…");
        part<QPlainTextEdit>().setPlainText(lineOf(inkala));
        QTRY_SHOWS("It reads as one puzzle");
        willAnswer("Cancel");
        clickButton("Open");
        clickButton("Show and Mend…");
        QCOMPARE(part<QPlainTextEdit>().toPlainText(), lineOf(inkala));
    }

    void lookingAtAPuzzleDoesNotReplaceTheGameToContinue_data() {
        QTest::addColumn<QString>("command");
        for (const char* command :
             {"Learn Backtracking", "Deep backtracking", "Practise a Technique"})
            QTest::newRow(command) << command;
    }

    void lookingAtAPuzzleDoesNotReplaceTheGameToContinue() {
        QFETCH(const QString, command);
        paste(write(game, Layout::Sdk));
        willAnswer("Don't Save");
        quitAndStartAgain();
        const bool isPractice = command.startsWith("Practise");
        if (isPractice)
            willAnswer("");
        trigger(command);
        if (!command.startsWith("Learn")) // The course has a board of its own.
            QTRY_VERIFY(document().clues() != Grid());
        if (isPractice)
            think();
        quitAndStartAgain();
        clickButton("Continue");
        QCOMPARE(document().position(), game.position);
        QVERIFY(window->isWindowModified()); // The game still has no file.
    }

    void anUnsavedGameOutlastsAFileUntilItIsSaved() {
        paste(write(game, Layout::Sdk));
        willAnswer("Don't Save");
        open(makeFile("other.txt", lineOf(escargot)));
        quitAndStartAgain();
        QTRY_SHOWS("Last time you had other.txt open.");
        clickButton("Back to My Unsaved Puzzle");
        QCOMPARE(document().position(), game.position);

        willAnswer(path("kept.sdk"));
        press(Qt::CTRL | Qt::Key_S);
        quitAndStartAgain();
        QTRY_SHOWS("Last time you had kept.sdk open.");
        QVERIFY(button("Back to My Unsaved Puzzle") == nullptr);
    }

    void theFileBeforeAnExampleIsTheOneToContinue() {
        open(makeFile("game.sdk", write(game, Layout::Sdk)));
        trigger("Fits a blackboard");
        quitAndStartAgain();
        QTRY_SHOWS("Last time you had game.sdk open.");
    }

    void timeWithNoMoveIsKeptAndChangesNoFile() {
        const QString file = makeFile("game.sdk", write(game, Layout::Sdk));
        open(file);
        const auto time = think();
        quitAndStartAgain();
        open(file);
        QVERIFY(document().timePlayed() >= time);
        QVERIFY(!window->isWindowModified());
        QCOMPARE(contentsOf(file), write(game, Layout::Sdk));
    }

    void timeWithNoMoveIsKeptForAPuzzleWithNoFile() {
        trigger("Needs no guess");
        press(Qt::CTRL | Qt::Key_2);
        const auto time = think();
        quitAndStartAgain();
        clickButton("Continue");
        QVERIFY(document().timePlayed() >= time);
    }

    void timeAloneDoesNotReplaceTheOnlyCopyOfAGame() {
        paste(write(game, Layout::Sdk));
        willAnswer("Don't");
        trigger("Needs no guess");
        press(Qt::CTRL | Qt::Key_2);
        think();
        quitAndStartAgain();
        clickButton("Continue");
        QCOMPARE(document().position(), game.position);
    }

    void eachPuzzleOfACollectionKeepsItsOwnTimeUntilARestart() {
        open(makeFile("two.txt", lineOf(wikipedia) + '\n' + lineOf(inkala) + '\n'));
        press(Qt::CTRL | Qt::Key_2);
        const auto time = think();
        press(Qt::CTRL | Qt::Key_1);
        trigger("Next Puzzle");
        QCOMPARE(document().timePlayed(), 0s);
        trigger("Previous Puzzle");
        QVERIFY(document().timePlayed() >= time);
        trigger("Restart");
        trigger("Next Puzzle");
        trigger("Previous Puzzle");
        QCOMPARE(document().timePlayed(), 0s);
    }
};

LOWBIT_TEST(ArrivalTest)
#include "arrival_test.moc"
