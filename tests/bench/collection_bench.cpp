// Measures how the window handles a file of a million puzzles. Run it on a display, so that the
// time for painting is included.

#include "tests/support/measure.h"
#include "tests/support/window_fixture.h"

#include <QDirIterator>

using namespace lowbit;

class CollectionBench : public WindowFixture {
    Q_OBJECT

    template <typename Work>
    static void timeFileWork(const QString& what, Work work) {
        const StallMeter stalls;
        report(what, milliseconds(work), "ms");
        QTest::qWait(50);
        report("Longest stall meanwhile", stalls.longest(), "ms");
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
        timeFileWork("Open two puzzles",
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
        report("Sort by verdict", milliseconds([&] {
                   table.sortByColumn(CollectionModel::Status, Qt::DescendingOrder);
               }),
               "ms");
        report("Select all", milliseconds([&] {
                   table.selectAll();
                   window->repaint();
               }),
               "ms");

        QTest::qWait(100);
        const StallMeter journalling;
        type("1");
        clock.start();
        spinUntil([&] {
            return QDirIterator(path("data"), {"state.json"}, QDir::Files,
                                QDirIterator::Subdirectories)
                .hasNext();
        });
        report("First edit journalled", static_cast<double>(clock.elapsed()), "ms");
        report("Longest stall meanwhile", journalling.longest(), "ms");

        timeFileWork("Save", [&] {
            action("Save")->trigger();
            spinUntil([&] { return !part<Saver>().isSaving(); });
        });
        QVERIFY(!document().isModified());

        for (int opened = 2; opened <= 4; ++opened) {
            timeFileWork(QString("Open number %1").arg(opened), [&] {
                window->open(file.fileName());
                spinUntil(
                    [&] { return !part<Loader>().isOpening() && document().source().complete; });
            });
            report("Memory then", megabytes(), "MB");
        }
        timeFileWork("New", [&] {
            action("New")->trigger();
            QTest::qWait(300);
        });
        report("Memory then", megabytes(), "MB");
    }
};

QTEST_MAIN(CollectionBench)
#include "collection_bench.moc"
