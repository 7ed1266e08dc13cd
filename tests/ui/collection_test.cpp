#include "tests/support/test_main.h"
#include "tests/support/window_fixture.h"

#include <QAbstractItemModelTester>
#include <QClipboard>
#include <QComboBox>
#include <QLineEdit>

using namespace lowbit;

class CollectionTest : public WindowFixture {
    Q_OBJECT

    const QByteArray head =
        "# mine\n" + lineOf(inkala) + " Inkala\n" + lineOf(inkala).chopped(1) + '\n';
    const QByteArray tail = lineOf(impossible) + " Norvig\n" + lineOf(wikipedia) + " <b>Wiki\n";

    QTableView& table() const { return part<CollectionTable>(); }
    QString column(int number) const {
        QStringList texts;
        for (int row = 0; row < table().model()->rowCount(); ++row)
            texts << table().model()->index(row, number).data().toString();
        return texts.join('|');
    }
    void openSample() { open(makeFile("set.txt", head + tail)); }

private slots:
    void listsEveryRecordWithItsVerdict() {
        QVERIFY(!table().isVisible());
        const QAbstractItemModelTester tester(table().model());
        openSample();
        QVERIFY(table().isVisible());
        QTRY_SHOWS("One record of set.txt is unreadable: line 3 has 80 cells");
        QTRY_COMPARE(column(CollectionModel::Status), "Unique|Unreadable|No solution|Unique");
        QCOMPARE(column(CollectionModel::Name),
                 "Inkala|line 3 has 80 cells, expected 81|Norvig|<b>Wiki");
        type("0");
        QTRY_COMPARE(column(CollectionModel::Status), "Several|Unreadable|No solution|Unique");
    }

    void sortsFiltersAndStepsInTheListsOrder() {
        openSample();
        table().sortByColumn(CollectionModel::Clues, Qt::DescendingOrder);
        QCOMPARE(column(CollectionModel::Number), "4|1|3|2");
        press(Qt::CTRL | Qt::Key_PageUp);
        QCOMPARE(shown(), wikipedia);
        part<CollectionPanel>().findChild<QComboBox*>()->setCurrentText("One solution");
        QTRY_COMPARE(column(CollectionModel::Number), "4|1");
        press(Qt::CTRL | Qt::Key_F);
        type("ink");
        QTRY_COMPARE(column(CollectionModel::Number), "1");
    }

    void aNumberIsFoundAsTheListSpellsIt() {
        open(makeFile("many.txt", (lineOf(wikipedia) + '\n').repeated(1200)));
        press(Qt::CTRL | Qt::Key_F);
        type(qPrintable(QLocale().toString(1100)));
        QTRY_COMPARE(column(CollectionModel::Number), "1,100");
    }

    void theHardestComeToTheTopAndStayInView() {
        open(makeFile("many.txt",
                      (lineOf(wikipedia) + '\n').repeated(200) + lineOf(antiBruteForce) + '\n'));
        table().sortByColumn(CollectionModel::Difficulty, Qt::DescendingOrder);
        QTRY_VERIFY(column(CollectionModel::Difficulty).startsWith("Medium 2.3|Easy 1.2"));
        table().sortByColumn(CollectionModel::Number, Qt::DescendingOrder);
        QCOMPARE(table().rowAt(0), 0);
        table().setFocus();
        press(Qt::CTRL | Qt::Key_Home);
        QCOMPARE(shown(), antiBruteForce);
        QVERIFY(part<EditMode>().isActive());
    }

    void anUnfinishedOrderSaysSoAndKeepsItsSelection() {
        openSample();
        table().sortByColumn(CollectionModel::Difficulty, Qt::AscendingOrder);
        QVERIFY(visibleText().contains("the list may change"));
        table().selectionModel()->select(table().model()->index(3, 0),
                                         QItemSelectionModel::Select | QItemSelectionModel::Rows);
        QTRY_VERIFY_WITH_TIMEOUT(!visibleText().contains("the list may change"), 120'000);
        QCOMPARE(column(CollectionModel::Number), "4|1|2|3");
        QCOMPARE(part<CollectionTable>().selection(), (std::vector<RecordIndex>{3, 0}));
        openSample();
        QCOMPARE(part<CollectionTable>().selection(), std::vector<RecordIndex>{0});
    }

    void nestedChainsRateEditedAndRepeatedPuzzlesToo() {
        open(makeFile("hard.txt", lineOf(wikipedia) + '\n' + (lineOf(inkala) + '\n').repeated(2)));
        document().edit(Puzzle{{inkala}}, {});
        QTRY_COMPARE_WITH_TIMEOUT(column(CollectionModel::Difficulty),
                                  "Extreme 10.7|Extreme 10.7|Extreme 10.7", 60'000);
        QVERIFY(part<CollectionChecker>().isFinished());
    }

    void addsRemovesAndSavesTheRestUntouched() {
        openSample();
        press(Qt::CTRL | Qt::Key_PageDown);
        QCOMPARE(shown(), impossible);
        press(Qt::CTRL | Qt::Key_Delete);
        QCOMPARE(shown(), wikipedia);
        clickButton("Add");
        type("123");
        press(Qt::CTRL | Qt::Key_S);
        QCOMPARE(contentsOf(path("set.txt")),
                 head + lineOf(wikipedia) + " <b>Wiki\n" + lineOf(gridOf("123")) + '\n');
        for (int undo = 0; undo < 5; ++undo)
            press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(column(CollectionModel::Number), "1|2|3|4");
    }

    void exportsASelectionAndAllSolutions() {
        openSample();
        table().selectAll();
        willAnswer(path("some.sdk"));
        willAnswer("Export Anyway");
        trigger("Selected Puzzles");
        QTRY_SHOWS("Exported some.sdk.");
        QCOMPARE(questions, QStringList{"Unreadable records would be left out: 1."});
        QCOMPARE(readAll(contentsOf(path("some.sdk"))).back().puzzle,
                 (Puzzle{{wikipedia}, "<b>Wiki"}));
        willAnswer(path("all.txt"));
        trigger("Save All Solutions");
        QTRY_COMPARE(contentsOf(path("all.txt")), lineOf(inkalaSolved) +
                                                      "\nunreadable\nno solution\n" +
                                                      lineOf(wikipediaSolved) + '\n');
    }

    void copyTakesAnyNumberOfRowsAndCountsTheUnreadable() {
        const QByteArray lines = (lineOf(wikipedia) + '\n').repeated(100'001);
        open(makeFile("big.txt", lineOf(inkala).chopped(1) + '\n' + lines));
        QTRY_COMPARE_WITH_TIMEOUT(table().model()->rowCount(), 100'002, 60'000);
        table().selectAll();
        press(Qt::CTRL | Qt::Key_C);
        QVERIFY(QGuiApplication::clipboard()->text() == lines);
        QTRY_SHOWS("Copied the clues of 100,001 puzzles. Unreadable records were left out: 1.");
    }

    void aHalfLoadedFileSavesWholeAndCanResume() {
        const QByteArray text = (lineOf(wikipedia) + '\n').repeated(30'000);
        connect(&part<Loader>(), &Loader::opened, this,
                [this] { action("Stop Loading")->trigger(); });
        open(makeFile("big.txt", text));
        QTRY_SHOWS("1,000+ puzzles");
        type("1");
        press(Qt::CTRL | Qt::Key_S);
        QCOMPARE(contentsOf(path("big.txt")), '1' + text.mid(1));
        clickButton("Resume Checking");
        QTRY_SHOWS("30,000 puzzles");
    }
};

LOWBIT_TEST(CollectionTest)
#include "collection_test.moc"
