#include "tests/support/test_main.h"
#include "tests/support/window_fixture.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QClipboard>

using namespace lowbit;

class EditorTest : public WindowFixture {
    Q_OBJECT

private slots:
    void startsReadyToType() {
        QCOMPARE(window->focusWidget(), &board());
        QCOMPARE(board().currentCell(), Cell(0, 0));
        QVERIFY(window->windowTitle().contains("Lowbit"));
        QTRY_SHOWS("Start with a puzzle");
    }

    void typesAsOneReads() {
        const QAbstractItemModelTester tester(board().model());
        type(lineOf(wikipedia).replace(2, 2, "0 "));
        QCOMPARE(shown(), wikipedia);
        press(Qt::Key_Backspace);
        press(Qt::Key_Backspace);
        QCOMPARE(shown(), wikipedia.with({8, 8}, {}).with({8, 7}, {}));
    }

    void enterStartsTheNextRowWithoutSkippingOne() {
        type("12");
        press(Qt::Key_Return);
        type("456789123");
        press(Qt::Key_Return);
        type("7");
        press(Qt::Key_Return);
        press(Qt::Key_Return);
        QCOMPARE(shown(), gridOf("12.......4567891237"));
        QCOMPARE(board().currentCell(), Cell(4, 0));
    }

    void insertNeverPushesAClueOffTheBoard() {
        type("12345678912");
        click({0, 1});
        press(Qt::Key_Insert);
        QCOMPARE(shown(), gridOf("1.2345678912"));
        willAnswer("Don't Save");
        paste(lineOf(wikipediaSolved));
        press(Qt::Key_Insert);
        QCOMPARE(shown(), wikipediaSolved);
    }

    void insertAndShiftDeleteMendASlip() {
        type("1234.....5");
        click({0, 1});
        press(Qt::Key_Insert);
        QCOMPARE(shown(), gridOf("1.234....5"));
        press(Qt::Key_Right);
        press(Qt::SHIFT | Qt::Key_Delete);
        QCOMPARE(shown(), gridOf("1.34.....5"));
        press(Qt::Key_Delete);
        QCOMPARE(shown(), gridOf("1..4.....5"));
    }

    void everyStandardSequenceOfAKeyIsBound() {
        using Key = QKeySequence;
        for (const auto& [name, key] : {std::pair{"New", Key::New},
                                        {"Open", Key::Open},
                                        {"Save", Key::Save},
                                        {"Save As", Key::SaveAs},
                                        {"Print or Save as PDF", Key::Print},
                                        {"Quit", Key::Quit},
                                        {"Undo", Key::Undo},
                                        {"Redo", Key::Redo},
                                        {"Copy", Key::Copy},
                                        {"Paste", Key::Paste},
                                        {"Find in the List", Key::Find},
                                        {"Manual", Key::HelpContents}})
            for (const QKeySequence& sequence : Key::keyBindings(key))
                QVERIFY2(action(name)->shortcuts().contains(sequence),
                         qPrintable(sequence.toString()));
        QApplication::clipboard()->setText(lineOf(inkala));
        press(Qt::SHIFT | Qt::Key_Insert);
        QCOMPARE(shown(), inkala);
    }

    void editsGoThroughTheModelToTheUndoStack() {
        QAbstractItemModel& model = *board().model();
        const QModelIndex first = model.index(0, 0);
        const QModelIndex second = model.index(0, 1);
        QVERIFY(model.setData(first, 5));
        QCOMPARE(document().clues(), gridOf("5"));
        QCOMPARE(first.data().toString(), "5");
        QVERIFY(!model.setData(first, 10) && !model.setData(first, "x") &&
                !model.setData(second, 1, BoardModel::lookRole));

        press(Qt::CTRL | Qt::Key_2);
        QVERIFY(!first.flags().testFlag(Qt::ItemIsEditable) && !model.setData(first, 1));
        QVERIFY(model.setData(second, "7"));
        QCOMPARE(document().position().entries, gridOf(".7"));
        QCOMPARE(document().undoStack().count(), 2);

        press(Qt::CTRL | Qt::Key_3);
        clickButton("Show It");
        QVERIFY(!second.flags().testFlag(Qt::ItemIsEditable) && !model.setData(second, 1));
    }

    void oneRoleHoldsAllThatACellShows() {
        Scene scene;
        const CellLook look{.digit = Digit(4), .ink = Ink::Guess, .caption = "12k"};
        scene.cells[Cell(2, 7)] = look;
        BoardModel model;
        model.setScene(scene);
        QCOMPARE(BoardModel::lookAt(model.index(2, 7)), look);
        QCOMPARE(BoardModel::lookAt(model.index(7, 2)), CellLook());
    }

    void takesDigitsFromEveryKeyboardAndThePad() {
        QTest::keyClick(&board(), '1', Qt::KeypadModifier);
        QTest::keyClick(&board(), '2', Qt::ShiftModifier);
        QVERIFY(board().testAttribute(Qt::WA_InputMethodEnabled));
        QInputMethodEvent commit;
        commit.setCommitString("３²a。٤");
        QApplication::sendEvent(&board(), &commit);
        type("q");
        clickButton("9");
        QCOMPARE(shown(), gridOf("123.49"));
    }

    void marksClashesPeersAndEqualDigits() {
        type("5.5......1...5");
        click({0, 0});
        const Scene& scene = board().scene();
        QVERIFY(scene.cells[Cell(0, 0)].wrong && scene.cells[Cell(0, 2)].wrong &&
                !scene.cells[Cell(1, 4)].wrong);
        QCOMPARE(scene.cells[Cell(1, 4)].fill, Fill::Accent);
        QCOMPARE(scene.cells[Cell(8, 0)].fill, Fill::Peer);
        QCOMPARE(scene.cells[Cell(8, 8)].fill, Fill::None);
        QTRY_SHOWS("5 stands more than once in row 1, at r1c1 and r1c3");
    }

    void undoCoversTypingAndPasting() {
        type("12");
        willAnswer("Don't Save");
        paste(lineOf(inkala));
        press(Qt::CTRL | Qt::Key_C);
        QCOMPARE(QApplication::clipboard()->text(), lineOf(inkala));
        press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(shown(), gridOf("12"));
        press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(board().currentCell(), Cell(0, 1));
        press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(!window->isWindowModified());
        press(Qt::CTRL | Qt::Key_Y);
        QCOMPARE(shown(), gridOf("1"));
    }

    void aBadPasteLeavesTheBoardAlone() {
        type("12");
        paste(lineOf(inkala).chopped(1));
        QTRY_SHOWS("line 1 has 80 cells, expected 81");
        QCOMPARE(shown(), gridOf("12"));
    }

    void cellsStaySquare() {
        for (const QSize size : {QSize(1366, 700), QSize(1000, 1100)}) {
            window->resize(size);
            QTRY_COMPARE(window->size(), size);
            QCOMPARE(board().columnWidth(0), board().rowHeight(0));
            QCOMPARE(board().viewport()->size(), QSize(9, 9) * board().rowHeight(0));
        }
    }
};

LOWBIT_TEST(EditorTest)
#include "editor_test.moc"
