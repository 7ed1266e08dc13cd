// Measures how long the reader takes for a puzzle in each layout, compared with the one-line
// layout.

#include "core/formats/writer.h"
#include "tests/support/measure.h"
#include "tests/support/puzzles.h"

using namespace lowbit;

class ReaderBench : public QObject {
    Q_OBJECT

private slots:
    void everyLayout() {
        constexpr int count = 5000;
        constexpr int rounds = 7;
        std::vector<QByteArray> texts(writableLayouts.size());
        Random random(1);
        for (int index = 0; index < count; ++index) {
            const Puzzle puzzle{{shuffled(inkala, random)}};
            for (std::size_t at = 0; const LayoutName& name : writableLayouts)
                texts[at++].append(write(puzzle, name.layout)).append(separatorFor(name.layout));
        }
        std::vector<std::vector<double>> times(texts.size());
        for (int round = 0; round < rounds; ++round) {
            for (std::size_t at = 0; at < texts.size(); ++at) {
                int read = 0;
                times[at].push_back(milliseconds([&] {
                    for (Reader reader(texts[at]); const auto record = reader.next();)
                        read += record->error ? 0 : 1;
                }));
                QCOMPARE(read, count);
            }
        }
        for (std::size_t at = 0; const LayoutName& name : writableLayouts) {
            const double median = percentile(times[at++], 50);
            report(QString("%1: a puzzle").arg(name.name), 1000 * median / count, "µs");
            report(QString("%1: over a line").arg(name.name), median / percentile(times[0], 50),
                   "x");
        }
    }
};

QTEST_GUILESS_MAIN(ReaderBench)
#include "reader_bench.moc"
