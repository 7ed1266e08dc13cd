#include "core/formats/reader.h"
#include "core/formats/writer.h"
#include "core/generate/generator.h"
#include "core/logic/logic.h"
#include "tests/support/boards.h"
#include "tests/support/test_main.h"
#include "tests/support/window_fixture.h"
#include "ui/edit/board_dialog.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QClipboard>

using namespace lowbit;

/// Tests typing, playing, making and saving puzzles on boards other than the classic one.
class OtherBoardsTest : public WindowFixture {
    Q_OBJECT

    /// Answers the dialog New Board. Each text is chosen in the next drop-down list.
    void chooseBoard(const QStringList& choices, bool keepsClues = false) {
        leaveDialogsOpen();
        press(Qt::CTRL | Qt::SHIFT | Qt::Key_B);
        auto& dialog = part<BoardDialog>();
        for (qsizetype index = 0; index < choices.size(); ++index)
            dialog.findChildren<QComboBox*>().at(index)->setCurrentText(choices[index]);
        dialog.findChild<QCheckBox*>()->setChecked(keepsClues);
        dialog.accept();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        window->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(window.get()));
    }
    static Grid generatedOn(const Board& shape) {
        Recipe recipe{.seed = 1};
        recipe.board = shape;
        return Generator(recipe).next().value();
    }
    void pasteGrid(const Grid& clues) const { paste(write(Puzzle{{clues}}, Layout::Sdk)); }

private slots:
    void aSmallBoardTakesOnlyItsOwnDigits() {
        const QAbstractItemModelTester tester(board().model());
        click({8, 8});
        chooseBoard({"Classic", "4 × 4"});
        QCOMPARE(board().model()->rowCount(), 4);
        type("..3.5.....4.21...");
        QCOMPARE(shown().toLine(), "..3......4.21...");
        QTRY_SHOWS("One solution");
        QTRY_SHOWS("no rating");
        press(Qt::CTRL | Qt::Key_Return);
        QTRY_COMPARE(shown().toLine(), "2134432134121243");
        QVERIFY(button("4") != nullptr && button("5") == nullptr);
    }

    void lettersAreDigitsOnALargeBoardEvenIfTheyAreKeysOfTools() {
        chooseBoard({"Classic", "16 × 16", "A to P"});
        type("aP-c1");
        QCOMPARE(QString::fromStdString(shown().toLine()).left(5), "AP.C.");
        press(Qt::CTRL | Qt::Key_2);
        click({15, 15});
        press(Qt::Key_P);
        QCOMPARE(document().position().entries[Cell(15, 15)], Digit(16));
        QCOMPARE(board().model()->index(15, 15).data(Qt::AccessibleTextRole).toString(),
                 "row 16, column 16, P");
    }

    void aSymbolOfAnotherBoardIsNamed() {
        chooseBoard({"Classic", "6 × 6"});
        type("7");
        QTRY_SHOWS("7 was not typed, because this board uses 1 to 6");
    }

    void pastedCluesStayOnTheChosenBoard() {
        chooseBoard({"Windoku"});
        paste(lineOf(wikipedia));
        QCOMPARE(document().clues(), wikipedia.on(Board::of(9, Rules::Windoku).value()));
    }

    void anUnfinishedSmallPuzzleCanBeCopiedAndPasted() {
        chooseBoard({"Classic", "8 × 8"});
        type("1.2");
        const Grid typed = shown();
        press(Qt::CTRL | Qt::Key_C);
        QCOMPARE(readAll(QApplication::clipboard()->text().toUtf8()).front().puzzle.position.clues,
                 typed);
    }

    void undoReturnsToTheEarlierBoard() {
        chooseBoard({"Diagonal", "12 × 12"});
        click({11, 11});
        press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(shown(), Grid());
        type("5");
        QCOMPARE(shown(), gridOf("5"));
    }

    void regionsAreDrawnByKeysAndByMouseAndAreChecked() {
        chooseBoard({"Jigsaw", "4 × 4"});
        type("1112");
        QTRY_SHOWS("Region 1 needs 4 cells, but has 5");
        click({1, 2});
        press(Qt::SHIFT | Qt::Key_Left);
        QTRY_SHOWS("The board is ready");
        QCOMPARE(shown().board(), jigsawOf("aaababbbccddccdd"));

        const auto centreOf = [&](Cell cell) {
            return board().visualRect(board().model()->index(cell.row(), cell.column())).center();
        };
        QTest::mousePress(board().viewport(), Qt::LeftButton, {}, centreOf({2, 1}));
        QTest::mouseMove(board().viewport(), centreOf({2, 2}));
        QTest::mouseRelease(board().viewport(), Qt::LeftButton, {}, centreOf({2, 2}));
        QTRY_SHOWS("Unfinished regions");
        press(Qt::CTRL | Qt::Key_Z);

        press(Qt::Key_X);
        type("1...1");
        QTRY_SHOWS("more than once in column 1");
    }

    void theOtherRulesAreOfferedIfTheyLeaveOneSolution() {
        for (const Rules rules : {Rules::Diagonal, Rules::Windoku}) {
            const Grid puzzle = generatedOn(Board::of(9, rules).value());
            paste(QByteArray::fromStdString(puzzle.toLine()));
            QTRY_SHOWS("Does the puzzle have another rule?");
            QVERIFY(shown().board().isClassic());
            auto& offers = *part<VerdictCard>().findChild<OfferList*>();
            emit offers.taken(0);
            QCOMPARE(document().clues(), puzzle);
            QTRY_VERIFY(!visibleText().contains("another rule"));
            press(Qt::CTRL | Qt::Key_Z);
            press(Qt::CTRL | Qt::Key_Z);
        }
    }

    void theCluesCanMoveToOtherRules() {
        paste(lineOf(wikipedia));
        chooseBoard({"Diagonal"}, true);
        QCOMPARE(document().clues(), wikipedia.on(Board::of(9, Rules::Diagonal).value()));
        QTRY_SHOWS("diagonal");
    }

    void aGameOnEveryBoardIsSavedOpenedAndCopied() {
        Random random(1);
        for (int number = 0; const Board& shape : otherBoards()) {
            const Grid clues = thinnedSolution(shape, 30, random).with({}, std::nullopt);
            pasteGrid(clues);
            press(Qt::CTRL | Qt::Key_C);
            const QByteArray copied = QApplication::clipboard()->text().toUtf8();
            press(Qt::CTRL | Qt::Key_2);
            press(Qt::CTRL | Qt::Key_H);
            QTRY_SHOWS("Where to look");
            board().model()->setData(board().model()->index(0, 0), shape.size());
            const Position played = document().position();
            QVERIFY(played.hasEntries());

            const QString file = path(QString("game%1.sdk").arg(++number));
            willAnswer(file);
            press(Qt::CTRL | Qt::Key_S);
            press(Qt::CTRL | Qt::Key_N);
            open(file);
            QCOMPARE(document().position(), played);
            paste(copied);
            QCOMPARE(document().clues(), clues);
        }
    }

    void hintsSayWhenTheyKnowNoSimplerStep() {
        // The search for needless clues goes on until the simple techniques no longer suffice.
        Grid puzzle;
        Recipe recipe;
        recipe.board = Board::of(9, Rules::Diagonal).value();
        Generator generator(recipe);
        Path steps;
        do {
            puzzle = minimised(generator.next().value());
            steps = pathFrom(Candidates(Position{puzzle}, true));
        } while (steps.solved);
        Position stuck{puzzle};
        for (const Deduction& step : steps.steps)
            apply(step, stuck);
        paste(write(Puzzle{stuck}, Layout::Sdk));
        press(Qt::CTRL | Qt::Key_H);
        QTRY_SHOWS("No simple step is left");
        QTRY_SHOWS("advanced techniques need the classic");
    }

    void aNewPuzzleIsMadeOnTheOpenBoard() {
        pasteGrid(generatedOn(Board::of(6, Rules::Jigsaw).value()));
        willAnswer("OK");
        willAnswer("Don't Save");
        const Grid before = shown();
        press(Qt::CTRL | Qt::SHIFT | Qt::Key_G);
        QTRY_VERIFY(document().clues() != before);
        QTRY_SHOWS("6 × 6 jigsaw");
        QCOMPARE(solve(document().clues(), 2).count, 1U);
    }

    void aBoardWithOblongBoxesSaysWhyItCannotTurn() {
        const Grid puzzle = generatedOn(Board::of(6).value());
        pasteGrid(puzzle);
        press(Qt::CTRL | Qt::Key_BracketRight);
        QTRY_SHOWS("its boxes are not square");
        trigger("Mirror Left to Right");
        QCOMPARE(shown(), Arrangement::leftToRight(6)(puzzle));
    }
};

LOWBIT_TEST(OtherBoardsTest)
#include "other_boards_test.moc"
