// The targets of the watched search. Run it on a display, so that painting counts.

#include "tests/support/measure.h"
#include "tests/support/plain_search.h"
#include "tests/support/window_fixture.h"

using namespace lowbit;

class SearchBench : public WindowFixture {
    Q_OBJECT

    StepCount indexed() const {
        const auto& frame = part<PlaybackController>().frame();
        return frame ? frame->reach() : 0;
    }
    void playFlatOut(const QString& strategy) {
        document().replace(Contents::of({{impossible}}), {});
        trigger(strategy);
        part<PlaybackController>().setSpeed(playingSpeeds.size() - 1);
        trigger("Play or Pause");
    }

private slots:
    void memoryAndStallsOverBillionsOfSteps() {
        playFlatOut("Reading order");
        spinUntil([&] { return indexed() > 0; });
        const StallMeter playing;
        for (const StepCount billions : {1, 2, 3}) {
            spinUntil([&] { return indexed() >= billions * 1'000'000'000; });
            report(QString("Peak memory at %1 x 10^9 steps").arg(billions), peakMegabytes(), "MB");
        }
        report("Longest stall, indexing and playing flat out", playing.longest(), "ms");

        Random random(1);
        const StallMeter scrubbing;
        QElapsedTimer clock;
        clock.start();
        spinUntil([&] {
            part<PlaybackController>().goTo(random.below(indexed()));
            return clock.hasExpired(3000);
        });
        report("Longest stall, indexing and scrubbing", scrubbing.longest(), "ms");
        report("Stop", milliseconds([&] {
                   trigger("Stop");
                   QCoreApplication::processEvents();
               }),
               "ms");

        playFlatOut("Fewest candidates (MRV)");
        spinUntil([&] { return indexed() > 50'000'000; });
        report("Quit in mid-search", milliseconds([&] {
                   window->close();
                   window.reset();
               }),
               "ms");
    }

    void seeking() {
        History history(impossible, Strategy::Mrv);
        report("Index the impossible puzzle", milliseconds([&] { history.extend(endlessSteps); }),
               "ms");
        Random random(2);
        std::vector<double> times;
        for (int seek = 0; seek < 2000; ++seek) {
            const StepCount step = random.below(history.length());
            times.push_back(milliseconds([&] { QCOMPARE(history.at(step).number(), step); }));
        }
        report("Seek, 99th percentile", percentile(times, 99), "ms");
    }

    void againstThePlainLoop() {
        REQUIRE_CORPUS();
        double ours = 0;
        double plain = 0;
        for (const Grid& puzzle : corpusPuzzles("top1465.txt")) {
            Search search(puzzle, Strategy::Mrv);
            StepCount steps = 0;
            ours += milliseconds([&] { search.runTo(); });
            plain += milliseconds([&] {
                PlainSearch(puzzle, Strategy::Mrv, [&](const Step&) { return ++steps > 0; }).run();
            });
            QCOMPARE(search.steps(), steps);
        }
        report("mrv on top1465", ours, "ms");
        report("Its speed over the plain loop's", plain / ours, "x");
    }
};

QTEST_MAIN(SearchBench)
#include "search_bench.moc"
