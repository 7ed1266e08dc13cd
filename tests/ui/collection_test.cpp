#include "tests/support/test_main.h"
#include "tests/support/window_fixture.h"
#include "ui/collection/filter_bar.h"
#include "ui/collection/level_chart.h"
#include "ui/collection/list_stepper.h"

#include <QAbstractItemModelTester>
#include <QClipboard>
#include <QComboBox>
#include <QLineEdit>
#include <QScrollBar>
#include <QToolBar>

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
    /// Opens a file with so many puzzles that they are sorted in the background. Only the last
    /// puzzle has no solution.
    void openLong() {
        open(makeFile("long.txt", (lineOf(wikipedia) + '\n').repeated(5999) + lineOf(impossible)));
        QTRY_SHOWS("6,000 puzzles");
    }
    const std::vector<RecordIndex>& listed() const { return part<CollectionPanel>().listed(); }
    void clickRow(int row) const {
        QTest::mouseClick(table().viewport(), Qt::LeftButton, {},
                          table().visualRect(table().model()->index(row, 0)).center());
    }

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

    void solveAllShowsAnswersAndLeadsToTheUnsolved() {
        openSample();
        clickButton("Solve All");
        QTRY_SHOWS("Solved 2 of 4. No solution: 1. Unreadable: 1.");
        QTRY_COMPARE(shown(), inkalaSolved);
        clickRow(3);
        QTRY_COMPARE(shown(), wikipediaSolved);
        QVERIFY(!document().isModified());
        clickButton("Show the Unsolved");
        QTRY_COMPARE(column(CollectionModel::Number), "2|3");
        clickButton("Show All");
        QCOMPARE(column(CollectionModel::Number), "1|2|3|4");

        press(Qt::Key_Escape);
        clickRow(0);
        QVERIFY(jobPool().waitForDone());
        waitForLayout();
        QCOMPARE(shown(), inkala);
    }

    void solveAllCountsEditsAndRemovals() {
        openSample();
        document().remove({1, 2});
        document().edit(Puzzle{{gridOf("1")}}, {});
        document().add({{wikipedia}});
        trigger("Solve All");
        QTRY_SHOWS("Solved 2 of 3. Several solutions: 1.");
        document().remove({0});
        trigger("Solve All");
        QTRY_SHOWS("Solved all 2 puzzles.");
        QVERIFY(button("Show the Unsolved") == nullptr);
    }

    void solveAllNeverSpoilsAGame() {
        const Puzzle game{{wikipedia, gridOf("..4")}};
        open(makeFile("games.sdk",
                      write(Puzzle{{wikipedia}}, Layout::Sdk) + '\n' + write(game, Layout::Sdk)));
        clickButton("Solve All");
        QTRY_COMPARE(shown(), wikipediaSolved);
        clickRow(1);
        QVERIFY(part<PlayMode>().isActive());
        QVERIFY(table().isVisible()); // The list that was just clicked stays visible.
        trigger("Solve All");
        QTRY_SHOWS("Solved all 2 puzzles.");
        QVERIFY(part<PlayMode>().isActive());
        QVERIFY(shown() != wikipediaSolved);
    }

    void solveAllCanBeCancelledAndStartedAgain() {
        connect(&part<Loader>(), &Loader::opened, this,
                [this] { action("Stop Loading")->trigger(); });
        open(makeFile("big.txt", (lineOf(wikipedia) + '\n').repeated(30'000)));
        action("Solve All")->trigger();
        QVERIFY(visibleText().contains("Solving all the puzzles…"));
        button("Cancel")->click();
        QVERIFY(part<CollectionChecker>().isPaused());
        QVERIFY(!visibleText().contains("Solving all"));
        clickButton("Solve All");
        QTRY_VERIFY_WITH_TIMEOUT(visibleText().contains("Solved all 30,000 puzzles."), 60'000);
    }

    void aLongListIsSortedAndFilteredByAJob() {
        openLong();
        table().sortByColumn(CollectionModel::Clues, Qt::AscendingOrder);
        QVERIFY(visibleText().contains("Updating…"));
        QCOMPARE(listed().front(), 0U);
        QTRY_COMPARE(listed().front(), 5999U);

        document().remove({5999});
        QCOMPARE(listed().size(), 5999U);
        trigger("Add Puzzle");
        QTRY_COMPARE(listed().front(), firstAdded);
        QTRY_COMPARE(part<CollectionTable>().selection(), std::vector{firstAdded});
        part<FilterBar>().showOnlyFlawed();
        QTRY_COMPARE(listed(), std::vector{firstAdded});
    }

    void aSortOfThePreviousFileIsNeverShown() {
        openLong();
        table().sortByColumn(CollectionModel::Clues, Qt::AscendingOrder);
        document().replace(Contents::of({}), {});
        QVERIFY(jobPool().waitForDone());
        waitForLayout();
        QCOMPARE(listed(), std::vector<RecordIndex>{0});
    }

    void onlyALongListHasFiltersAndAChart() {
        window->resize(1366, 700);
        openSample();
        waitForLayout();
        QVERIFY(!part<FilterBar>().isVisible() && !part<LevelChart>().isVisible());
        const int narrow = table().width();
        press(Qt::CTRL | Qt::Key_F);
        QVERIFY(part<FilterBar>().isVisible());

        open(makeFile("named.txt", (lineOf(wikipedia) + " A rather long name\n").repeated(50)));
        waitForLayout();
        QVERIFY(part<FilterBar>().isVisible() && part<LevelChart>().isVisible());
        QVERIFY(table().width() > narrow);
        QVERIFY(board().width() >= 430);
        QCOMPARE(table().horizontalScrollBar()->maximum(), 0);
    }

    void theListFoldsToAStepperOutsideEdit() {
        openSample();
        const auto toolBarLayout = [this] {
            waitForLayout();
            return std::pair(part<QToolBar>().height(),
                             button("Play")->mapTo(window.get(), QPoint()));
        };
        const auto before = toolBarLayout();
        QVERIFY(!part<ListStepper>().isVisible());
        press(Qt::CTRL | Qt::Key_2);
        QVERIFY(!table().isVisible());
        QTRY_SHOWS("1 of 4");
        QCOMPARE(toolBarLayout(), before);
        clickButton("→");
        QTRY_SHOWS("3 of 4");
        QCOMPARE(shown(), impossible);
        clickButton("List");
        QVERIFY(table().isVisible());
        press(Qt::Key_F9);
        QVERIFY(!table().isVisible());
        press(Qt::CTRL | Qt::Key_1);
        QVERIFY(table().isVisible() && !part<ListStepper>().isVisible());
        press(Qt::Key_F9);
        QVERIFY(!table().isVisible() && part<ListStepper>().isVisible());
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
        QTRY_SHOWS("Saved some.sdk.");
        QCOMPARE(questions, QStringList{"Unreadable records would be left out: 1."});
        QCOMPARE(readAll(contentsOf(path("some.sdk"))).back().puzzle,
                 (Puzzle{{wikipedia}, "<b>Wiki"}));
        willAnswer(path("all.txt"));
        clickButton("Save All Solutions…");
        QTRY_SHOWS("Saved all.txt. Solved 2 of 4. No solution: 1. Unreadable: 1.");
        QVERIFY(button("Show the Unsolved") != nullptr && button("Open It") != nullptr);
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
