// Tests how the window handles a Sukaku, and texts that can be read in more than one way.

#include "core/formats/writer.h"
#include "tests/support/test_main.h"
#include "tests/support/window_fixture.h"
#include "ui/code/bit_table.h"

#include <QClipboard>
#include <QMimeData>
#include <QPlainTextEdit>

using namespace lowbit;

class ReadingTest : public WindowFixture {
    Q_OBJECT

    static QByteArray lineOfSukaku(const Givens& puzzle) {
        return QByteArray::fromStdString(puzzle.toLine()) + '\n';
    }
    static Givens withoutSolution() {
        Givens puzzle = wikipedia;
        puzzle.excluded[Cell(0, 2)] = {Digit(4)};
        return puzzle;
    }
    static Givens withoutClues() {
        Random random(7);
        return randomSukaku(random, inkalaSolved);
    }

private slots:
    void aGridTakenForASolutionCanBeOpenedAsAPuzzle() {
        const QByteArray text = lineOf(wikipedia) + '\n' + lineOf(wikipediaSolved) + '\n';
        const QString file = makeFile("two.txt", text);
        for (const bool isPasted : {false, true}) {
            openWindow();
            isPasted ? paste(text) : open(file);
            QTRY_SHOWS("the full grid at line 2 was taken for a solution");
            QCOMPARE(document().contents().size(), 1U);
            clickButton("Open Every Grid as a Puzzle");
            QTRY_COMPARE(document().contents().size(), 2U);
            QCOMPARE(document().contents().clues(1), wikipediaSolved);
            QVERIFY(document().contents().storage.path.isEmpty());
        }
        QCOMPARE(contentsOf(file), text);
    }

    void aPuzzleAndItsFullGridReopenAsTwoFromAnyLayout() {
        open(makeFile("two.sdk",
                      write({{wikipedia}}, Layout::Sdk) + write({{wikipediaSolved}}, Layout::Sdk)));
        willAnswer(path("two.csv"));
        trigger("Save As");
        QTRY_VERIFY(QFile::exists(path("two.csv")));
        QCOMPARE(puzzlesIn(path("two.csv")), (std::vector{wikipedia, wikipediaSolved}));
    }

    void severalFilesAtOnceAreNotTakenForOne() {
        QMimeData files;
        files.setUrls({QUrl::fromLocalFile(makeFile("a.txt", lineOf(inkala))),
                       QUrl::fromLocalFile(makeFile("b.txt", lineOf(wikipedia)))});
        part<Opener>().take(files);
        QTRY_SHOWS("one file at a time, and these are 2");
        clickButton("Open the First");
        QCOMPARE(shown(), inkala);
    }

    void aGameWithABadNoteOpensAndSaysSo() {
        open(makeFile("game.sdk", write({{wikipedia, gridOf("..4")}}, Layout::Sdk) +
                                      "[Lowbit Notes]\ncorners=2r2c0\n"));
        QTRY_SHOWS("\"2r2c0\" in line 22 could not be read");
        QCOMPARE(document().position().entries, gridOf("..4"));
    }

    void mendingKeepsTheBytesOfOtherLines() {
        const QByteArray title = "# Caf\xE9\n";
        const QString file = makeFile("latin.txt", title + lineOf(wikipedia).chopped(1));
        open(file);
        leaveDialogsOpen();
        clickButton("Show and Mend…");
        QTRY_VERIFY(window->findChild<QPlainTextEdit*>() != nullptr);
        part<QPlainTextEdit>().moveCursor(QTextCursor::End);
        QTest::keyClicks(&part<QPlainTextEdit>(), "9");
        QTRY_SHOWS("It reads as one puzzle");
        QTest::keyClick(&part<QPlainTextEdit>(), Qt::Key_Return, Qt::ControlModifier);
        QTRY_COMPARE(shown(), wikipedia);
        trigger("Save");
        QTRY_COMPARE(contentsOf(file), title + lineOf(wikipedia));
    }

    void aSukakuWithNoSolutionIsShownNone() {
        open(makeFile("none.txt", lineOfSukaku(withoutSolution())));
        QTRY_SHOWS("no choice of them fills the grid");
        QVERIFY(look({0, 2}).candidates == classic::allDigits - DigitSet{Digit(4)});
        press(Qt::CTRL | Qt::Key_3);
        press(Qt::Key_End);
        const PlaybackController& playback = part<PlaybackController>();
        QTRY_VERIFY(playback.frame() && playback.frame()->complete());
        QCOMPARE(playback.frame()->primary.progress.outcome, Outcome::NoSolution);
    }

    void aSukakuIsSolvedCopiedRestartedAndSavedWithItsCandidates() {
        const Givens puzzle = withoutClues();
        paste(lineOfSukaku(puzzle));
        QTRY_SHOWS("This is a proper Sukaku");
        trigger("Copy");
        QCOMPARE(QGuiApplication::clipboard()->text().toStdString(), puzzle.toLine());
        trigger("Solve");
        QTRY_COMPARE(shown(), inkalaSolved);

        press(Qt::CTRL | Qt::Key_2);
        type("8");
        QVERIFY(document().puzzle().isInProgress());
        trigger("Restart");
        QVERIFY(document().position() == Position::startOf(puzzle));
        willAnswer(path("kept.sdk"));
        trigger("Save");
        QTRY_VERIFY(QFile::exists(path("kept.sdk")));
        QVERIFY(readAll(contentsOf(path("kept.sdk"))).front().puzzle.position.givens() == puzzle);
    }

    void theTableOfBitsShowsASukakusMaskAndStillItsResult() {
        const BitTable table = BitTable::ofStep(Moment(Search(withoutClues(), Strategy::Mrv)));
        QVERIFY(table.rows.size() <= table.maxRows());
        QCOMPARE(table.rows.at(3).label, "& given");
        QCOMPARE(table.rows.back().label, "x & -x");
    }

    void aListJudgesASukakuByItsCandidates() {
        open(makeFile("list.txt", lineOf(wikipedia) + '\n' + lineOfSukaku(withoutSolution()) +
                                      lineOfSukaku(withoutClues())));
        const auto& checker = part<CollectionChecker>();
        QTRY_VERIFY(checker.hasAllVerdicts());
        QVERIFY(checker.factsOf(1).verdict == Verdict::None);
        QVERIFY(checker.factsOf(2).verdict == Verdict::Unique);
        leaveDialogsOpen();
        trigger("Find Duplicates");
        QTRY_SHOWS("No two puzzles are the same");
    }
};

LOWBIT_TEST(ReadingTest)
#include "reading_test.moc"
