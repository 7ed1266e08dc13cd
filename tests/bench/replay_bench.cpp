// Measures the time and memory that the window needs to open a log of ten million steps.

#include "core/search/trace.h"
#include "tests/support/measure.h"
#include "tests/support/search_fixture.h"

using namespace lowbit;

class ReplayBench : public SearchFixture {
    Q_OBJECT

private slots:
    void tenMillionSteps_data() {
        QTest::addColumn<Strategy>("strategy");
        QTest::addColumn<bool>("inWords");
        QTest::newRow("sequential") << Strategy::Sequential << false;
        QTest::newRow("sequential, in words") << Strategy::Sequential << true;
        QTest::newRow("mrv") << Strategy::Mrv << false;
        QTest::newRow("singles") << Strategy::Singles << false;
    }
    void tenMillionSteps() {
        QFETCH(Strategy, strategy);
        QFETCH(bool, inWords);
        const auto rows = tableIn(fixturePath("puzzles/long-searches.tsv"), '\t');
        const Grid puzzle = gridOf(rows[1 + static_cast<int>(strategy)][1].toStdString());
        QFile file(path("log.txt"));
        QVERIFY(file.open(QIODevice::WriteOnly));
        for (Search search(puzzle, strategy); search.steps() < 10'000'000;) {
            const Step step = search.step();
            const char* verb = step.kind == Step::Kind::Place ? "Trying" : "Removing";
            file.write(inWords ? QString::asprintf("[DEBUG] %s %d at row %d, column %d\n", verb,
                                                   step.digit.value(), step.cell.row(),
                                                   step.cell.column())
                                     .toUtf8()
                               : QByteArray::fromStdString(traceLine(step, Board()) + '\n'));
        }
        file.close();

        paste(lineOf(puzzle));
        const StallMeter meter;
        const QString name = QTest::currentDataTag();
        report(name + ": open, and show the last step", milliseconds([&] {
                   part<LogOpener>().open(file.fileName());
                   spinUntil([&] {
                       const auto& frame = playback().frame();
                       return frame && frame->step == 10'000'000;
                   });
               }),
               "ms");
        report(name + ": longest stall", meter.longest(), "ms");
        report(name + ": peak memory", peakMegabytes(), "MB");
    }
};

QTEST_MAIN(ReplayBench)
#include "replay_bench.moc"
