// A file of a million puzzles in the window. Run it on a display, so that painting counts.

#include "tests/support/measure.h"
#include "tests/support/window_fixture.h"

#include <QDirIterator>

using namespace lowbit;

class CollectionBench : public WindowFixture {
    Q_OBJECT

private slots:
    void aMillionPuzzles() {
        QFile file(path("million.txt"));
        QVERIFY(file.open(QIODevice::WriteOnly));
        Random random(1);
        for (int count = 0; count < 1'000'000; ++count)
            file.write(lineOf(shuffled(antiBruteForce, random)) + '\n');
        file.close();

        QElapsedTimer clock;
        clock.start();
        const StallMeter loading;
        bench().opener.open(file.fileName());
        spinUntil([&] { return shown() != Grid(); });
        report("First puzzle on the board", static_cast<double>(clock.elapsed()), "ms");
        spinUntil([&] { return document().source().complete; });
        report("Whole list loaded", static_cast<double>(clock.elapsed()), "ms");
        report("Longest stall while loading", loading.longest(), "ms");

        QTableView& table = bench().collection->table();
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

        type("1");
        clock.start();
        spinUntil([&] {
            return QDirIterator(path("data"), {"state.json"}, QDir::Files,
                                QDirIterator::Subdirectories)
                .hasNext();
        });
        report("First edit journalled", static_cast<double>(clock.elapsed()), "ms");
        report("Save", milliseconds([&] { QVERIFY(bench().saver.save()); }), "ms");
    }
};

QTEST_MAIN(CollectionBench)
#include "collection_bench.moc"
