// Measures how the window handles a file of a million puzzles. Run it on a display, so that the
// time for painting is included.

#include "tests/support/measure.h"
#include "tests/support/window_fixture.h"
#include "ui/collection/filter_bar.h"
#include "ui/print/paper_view.h"

#include <QDirIterator>
#include <QLineEdit>
#include <QSignalSpy>

using namespace lowbit;

class CollectionBench : public WindowFixture {
    Q_OBJECT

    template <typename Work>
    static void timeWork(const QString& what, Work work) {
        const StallMeter stalls;
        report(what, milliseconds(work), "ms");
        QTest::qWait(50);
        report("Longest stall meanwhile", stalls.longest(), "ms");
    }

    /// Times a change of the list's order or filter, until the new rows are shown.
    template <typename Change>
    void timeArranging(const QString& what, Change change) const {
        timeWork(what, [&] {
            const QSignalSpy resets(part<CollectionTable>().model(),
                                    &QAbstractItemModel::modelReset);
            change();
            spinUntil([&] { return !resets.isEmpty(); });
        });
    }

    void timeSortingAndFiltering() const {
        QTableView& table = part<CollectionTable>();
        for (const auto column : {CollectionModel::Name, CollectionModel::Clues,
                                  CollectionModel::Difficulty, CollectionModel::Status})
            timeArranging("Sort by " + table.model()->headerData(column, Qt::Horizontal).toString(),
                          [&] { table.sortByColumn(column, Qt::DescendingOrder); });
        timeArranging("Filter by number, with the pause after typing",
                      [&] { part<FilterBar>().findChild<QLineEdit*>()->setText("777"); });
        timeArranging("Remove the filter", [&] { part<FilterBar>().clear(); });
    }

    void timeSolutionsAndPrinting() {
        const auto waitForMessage = [this](const QString& start) {
            spinUntil([&] {
                const auto& message = part<CollectionExport>().notifier().message();
                return message && message->text.startsWith(start);
            });
        };
        timeWork("Solve All, once the verdicts are known", [&] {
            action("Solve All")->trigger();
            waitForMessage("Solved all");
        });
        willAnswer(path("solutions.txt"));
        trigger("Save All Solutions");
        timeWork("Save All Solutions", [&] { waitForMessage("Saved"); });

        leaveDialogsOpen();
        timeWork("Preview a booklet", [&] {
            action("Print a Booklet")->trigger();
            spinUntil([&] { return !part<PaperView>().picture().isNull(); });
        });
        timeWork("Turn a page of the preview", [&] {
            const qint64 before = part<PaperView>().picture().cacheKey();
            button("→")->click();
            spinUntil([&] { return part<PaperView>().picture().cacheKey() != before; });
        });
        part<PrintDialog>().reject();
    }

private slots:
    void aMillionPuzzles() {
        QFile file(path("million.txt"));
        QVERIFY(file.open(QIODevice::WriteOnly));
        Random random(1);
        for (int count = 0; count < 1'000'000; ++count)
            file.write(lineOf(shuffled(antiBruteForce, random)) + '\n');
        file.close();

        // The first drawing of any list is slow, even for a short list. So that drawing is timed
        // separately, with a file of two puzzles.
        timeWork("Open two puzzles",
                 [&] { open(makeFile("two.txt", (lineOf(wikipedia) + '\n').repeated(2))); });

        QElapsedTimer clock;
        clock.start();
        const StallMeter loading;
        window->open(file.fileName());
        spinUntil([&] { return shown() != wikipedia; });
        report("First puzzle on the board", static_cast<double>(clock.elapsed()), "ms");
        spinUntil([&] { return document().source().complete; });
        report("Whole list loaded", static_cast<double>(clock.elapsed()), "ms");
        report("Longest stall while loading", loading.longest(), "ms");

        QTableView& table = part<CollectionTable>();
        spinUntil([&] {
            return table.model()->index(999'999, CollectionModel::Status).data() == "Unique";
        });
        report("Every verdict found", static_cast<double>(clock.elapsed()), "ms");
        report("Peak memory", peakMegabytes(), "MB");
        timeSortingAndFiltering();
        report("Peak memory after sorting", peakMegabytes(), "MB");
        timeSolutionsAndPrinting();
        report("Peak memory after saving solutions and the preview", peakMegabytes(), "MB");
        report("Select all", milliseconds([&] {
                   table.selectAll();
                   window->repaint();
               }),
               "ms");

        QTest::qWait(100);
        const StallMeter journalling;
        board().setFocus();
        type("1");
        clock.start();
        spinUntil([&] {
            return QDirIterator(path("data"), {"state.json"}, QDir::Files,
                                QDirIterator::Subdirectories)
                .hasNext();
        });
        report("First edit journalled", static_cast<double>(clock.elapsed()), "ms");
        report("Longest stall meanwhile", journalling.longest(), "ms");

        timeWork("Save", [&] {
            action("Save")->trigger();
            spinUntil([&] { return !part<Saver>().isSaving(); });
        });
        QVERIFY(!document().isModified());

        for (int opened = 2; opened <= 4; ++opened) {
            timeWork(QString("Open number %1").arg(opened), [&] {
                window->open(file.fileName());
                spinUntil(
                    [&] { return !part<Loader>().isOpening() && document().source().complete; });
            });
            report("Memory then", megabytes(), "MB");
        }
        timeWork("New", [&] {
            action("New")->trigger();
            QTest::qWait(300);
        });
        report("Memory then", megabytes(), "MB");
    }
};

QTEST_MAIN(CollectionBench)
#include "collection_bench.moc"
