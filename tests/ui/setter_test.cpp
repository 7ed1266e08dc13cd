#include "core/board/canonical.h"
#include "tests/support/test_main.h"
#include "tests/support/window_fixture.h"
#include "ui/collection/duplicates_dialog.h"
#include "ui/collection/filter_bar.h"
#include "ui/collection/level_chart.h"
#include "ui/setter/generate_dialog.h"
#include "ui/setter/pattern_dialog.h"

#include <QClipboard>

using namespace lowbit;

class SetterTest : public WindowFixture {
    Q_OBJECT

    void openPuzzles(const std::vector<Grid>& puzzles) {
        QByteArray text;
        for (const Grid& puzzle : puzzles)
            text += lineOf(puzzle) + '\n';
        open(makeFile("some.txt", text));
        QTRY_VERIFY_WITH_TIMEOUT(part<CollectionChecker>().isFinished(), 30'000);
    }
    std::vector<RecordIndex> listed() const { return part<CollectionPanel>().listed(); }
    template <typename Field>
    Field& field(const QString& name) const {
        const QList<Field*> all = part<FilterBar>().findChildren<Field*>();
        return **std::ranges::find(all, name, &QWidget::accessibleName);
    }

private slots:
    void manyPuzzlesMakeAGradedCollection() {
        leaveDialogsOpen();
        trigger("Generate Many");
        QTRY_SHOWS("18 in all.");
        clickButton("Generate");
        QTRY_COMPARE(document().contents().size(), 18U);
        QTRY_COMPARE(part<CollectionChecker>().levelCounts(), (LevelCounts{6, 6, 6, 0, 0}));
        QVERIFY(document().isModified());
        QVERIFY(std::ranges::is_sorted(listed(), {}, [this](RecordIndex index) {
            return part<CollectionChecker>().factsOf(index).grade.value().rating;
        }));

        trigger("Generate Many");
        button("Add them to the open collection")->click();
        clickButton("Generate");
        QTRY_COMPARE(part<CollectionChecker>().levelCounts(), (LevelCounts{12, 12, 12, 0, 0}));
        document().undoStack().undo();
        QCOMPARE(document().contents().size(), 18U);
    }

    void puzzlesMadeSoFarSurviveACancelledQuestion() {
        type("123");
        leaveDialogsOpen();
        trigger("Generate Many");
        part<GenerateDialog>().findChildren<QSpinBox*>().last()->setValue(1000);
        clickButton("Generate");
        QTRY_VERIFY(!part<GenerateDialog>().puzzles().empty());
        const std::size_t made = part<GenerateDialog>().puzzles().size();
        willAnswer("Cancel");
        clickButton("Stop and Keep");
        clickButton("Add Them");
        QVERIFY(document().contents().size() > made);
    }

    void addedPuzzlesTakeTheirPlaceInTheOrder() {
        openPuzzles({escargot, antiBruteForce});
        part<CollectionTable>().sortByColumn(CollectionModel::Difficulty, Qt::AscendingOrder);
        document().add({{wikipedia}});
        QTRY_COMPARE(listed().back(), 0U);
    }

    void cancellingTheWorkAddsNothing() {
        leaveDialogsOpen();
        trigger("Generate Many");
        part<GenerateDialog>().findChildren<QSpinBox*>().last()->setValue(1000);
        clickButton("Generate");
        QTRY_VERIFY(!part<GenerateDialog>().puzzles().empty());
        clickButton("Cancel");
        QTRY_VERIFY(window->findChild<GenerateDialog*>() == nullptr);
        QCOMPARE(document().contents().size(), 1U);
    }

    void aPaintedPatternKeepsItsFixedDigit() {
        paste(lineOf(wikipedia));
        leaveDialogsOpen();
        trigger("Design by Pattern");
        auto& view = *part<PatternDialog>().findChild<BoardView*>();
        QTest::keyClick(&view, '9');
        QTest::mouseClick(view.viewport(), Qt::LeftButton, {},
                          view.visualRect(view.model()->index(0, 2)).center());
        QTRY_SHOWS("Clues: 32.");
        clickButton("Find Digits");
        QTRY_SHOWS("These digits have one solution");
        willAnswer("Don't Save");
        clickButton("Use This Puzzle");
        QCOMPARE(document().clues().filled(), (wikipedia.filled() | CellSet{{0, 2}, {8, 6}}));
        QCOMPARE(document().clues()[Cell(0, 0)], Digit(9));
        QCOMPARE(solve(document().clues(), 2).count, 1U);
    }

    void whereNoPuzzleIsFoundInTimeItSaysSo() {
        paste(lineOf(antiBruteForce));
        leaveDialogsOpen();
        trigger("Design by Pattern");
        part<PatternDialog>().findChild<QSpinBox*>()->setValue(1);
        clickButton("Find Digits");
        QTRY_SHOWS("No puzzle found in the time given");
        QVERIFY(!button("Use This Puzzle")->isEnabled());
        clickButton("Cancel");
    }

    void duplicatesGoInOneStepToUndo() {
        Random random(1);
        openPuzzles({wikipedia, antiBruteForce, shuffled(wikipedia, random), wikipedia,
                     shuffled(antiBruteForce, random)});
        leaveDialogsOpen();
        trigger("Find Duplicates");
        QTRY_SHOWS("Extra copies to remove: 3.");
        const QTreeWidgetItem* group =
            part<DuplicatesDialog>().findChild<QTreeWidget*>()->topLevelItem(0);
        QCOMPARE(group->child(0)->text(0), "No. 3: turned, shuffled or relabelled");
        QCOMPARE(group->child(1)->text(0), "No. 4: the same clues");
        clickButton("Remove the Extras");
        QCOMPARE(listed(), (std::vector<RecordIndex>{0, 1}));

        document().undoStack().undo();
        QCOMPARE(listed().size(), 5U);
    }

    void withoutDuplicatesThereIsOnlyASentenceAndClose() {
        openPuzzles({wikipedia, antiBruteForce});
        leaveDialogsOpen();
        trigger("Find Duplicates");
        QTRY_SHOWS("No two puzzles are the same");
        QVERIFY(!part<DuplicatesDialog>().findChild<QTreeWidget*>()->isVisible());
        QTRY_VERIFY(button("Close") != nullptr);
        QVERIFY(button("Cancel") == nullptr && button("Remove the Extras") == nullptr);
        clickButton("Close");
        QTRY_VERIFY(window->findChild<DuplicatesDialog*>() == nullptr);
    }

    void everyDuplicateWithProgressStays() {
        Puzzle marked{{wikipedia}};
        marked.position.marks[Cell(0, 2)] = {Digit(1), Digit(4)};
        QByteArray text;
        for (const Puzzle& puzzle :
             {Puzzle{{wikipedia}}, Puzzle{{inkala}}, Puzzle{{wikipedia, gridOf("..4")}}, marked,
              Puzzle{{wikipedia}, {}, std::chrono::seconds(9)},
              Puzzle{.position = {wikipedia}, .bookmarks = {{gridOf("..4")}}}, Puzzle{{inkala}}})
            text += write(puzzle, Layout::Sdk) + '\n';
        open(makeFile("copies.sdk", text));
        leaveDialogsOpen();
        trigger("Find Duplicates");
        QTRY_SHOWS("Extra copies to remove: 2. Every copy with progress stays");
        clickButton("Remove the Extras");
        QCOMPARE(listed(), (std::vector<RecordIndex>{1, 2, 3, 4, 5}));
    }

    void rearrangingGivesTheSamePuzzle() {
        paste(lineOf(wikipedia));
        for (const QString name : {"Turn Clockwise", "Mirror Left to Right", "Mirror Top to Bottom",
                                   "Relabel the Digits", "Shuffle"}) {
            const Grid before = document().clues();
            trigger(name);
            QVERIFY2(document().clues() != before, qPrintable(name));
            QCOMPARE(canonicalFormOf(classic::Grid::from(document().clues()).value()),
                     canonicalFormOf(classic::Grid::from(wikipedia).value()));
        }
    }

    void theListFiltersByTechniqueCluesAndUnrated() {
        openPuzzles({wikipedia, antiBruteForce, escargot, impossible});
        QCOMPARE(part<CollectionTable>().model()->index(2, CollectionModel::Hardest).data(),
                 "Nested chains");
        field<QComboBox>("Filter by hardest technique").setCurrentText("Nested chains");
        QCOMPARE(listed(), std::vector<RecordIndex>{2});
        part<FilterBar>().clear();
        field<QComboBox>("Filter by verdict or level").setCurrentText("Unrated");
        QCOMPARE(listed(), std::vector<RecordIndex>{3});
        part<FilterBar>().clear();
        QTest::mouseClick(&part<LevelChart>(), Qt::LeftButton, {},
                          part<LevelChart>().rect().topRight());
        QCOMPARE(listed(), std::vector<RecordIndex>{2});
        part<FilterBar>().clear();
        field<QSpinBox>("Fewest clues").setValue(18);
        field<QSpinBox>("Most clues").setValue(23);
        QTRY_COMPARE(listed(), std::vector<RecordIndex>{2});
    }

    void copyTakesTheSelectionAndAddShowsItsRow() {
        openPuzzles(std::vector(80, wikipedia));
        part<CollectionTable>().selectAll();
        press(Qt::CTRL | Qt::Key_C);
        QCOMPARE(QGuiApplication::clipboard()->text(),
                 QString(lineOf(wikipedia) + '\n').repeated(80));
        field<QComboBox>("Filter by verdict or level").setCurrentText("Easy");
        trigger("Add Puzzle");
        const CollectionTable& table = part<CollectionTable>();
        QTRY_VERIFY(table.currentIndex().row() == 80 &&
                    table.viewport()->rect().intersects(table.visualRect(table.currentIndex())));
        QCOMPARE(table.selection(), std::vector{firstAdded});
    }

    void ratingsExportAsCsvThatOpensAgain() {
        openPuzzles({wikipedia, impossible});
        document().edit(Puzzle{{wikipedia}, "=SUM(\"a\",1)"}, {});
        willAnswer(path("ratings.csv"));
        trigger("Ratings as CSV");
        QTRY_SHOWS("Saved");
        QCOMPARE(contentsOf(path("ratings.csv")),
                 "puzzle,number,name,clues,verdict,rating,level,technique\n" + lineOf(wikipedia) +
                     ",1,\"'=SUM(\"\"a\"\",1)\",30,unique,1.2,easy,hidden-single\n" +
                     lineOf(impossible) + ",2,,17,none,,,\n");
        QCOMPARE(puzzlesIn(path("ratings.csv")), (std::vector{wikipedia, impossible}));
    }

    void aBookletHasATitlePageAndSmallSolutions() {
        openPuzzles(std::vector(13, wikipedia));
        part<CollectionTable>().selectAll();
        willAnswer("tick", [this] {
            const QList<QComboBox*> choices = part<PrintDialog>().findChildren<QComboBox*>();
            choices[2]->setCurrentText("12");
            choices[3]->setCurrentText("A5");
            part<PrintDialog>().findChildren<QCheckBox*>().last()->setChecked(true);
        });
        willAnswer(path("book.pdf"));
        trigger("Print or Save as PDF");
        QTRY_COMPARE(contentsOf(path("book.pdf")).count("/Type /Page\n"), 1 + 3 + 2);
        QVERIFY(contentsOf(path("book.pdf")).contains("/MediaBox [0 0 420"));
        QCOMPARE(usualPaperIn(QLocale::Canada), QPageSize::Letter);
        QCOMPARE(usualPaperIn(QLocale::Mexico), QPageSize::Letter);
        QCOMPARE(usualPaperIn(QLocale::UnitedKingdom), QPageSize::A4);
    }

    void aBookletNumbersFromOneAndSaysWhatWasChosen() {
        openPuzzles({antiBruteForce, loki.with({0, 0}, std::nullopt), wikipedia});
        BookletRequest order{.contents = document().contents(), .puzzles = {{2}}};
        QCOMPARE(order.booklet(neverCancelled).items().front().heading, "No. 1");
        order.wording = {.caption = BookletRequest::Caption::Technique, .numbersFromOne = false};
        const Booklet::Item item = order.booklet(neverCancelled).items().front();
        QCOMPARE(item.heading + '|' + item.caption, "No. 3|Easy 1.2 · Hidden single");
    }
};

LOWBIT_TEST(SetterTest)
#include "setter_test.moc"
