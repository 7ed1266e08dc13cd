// Measures how much memory the window uses, and for how long it stops responding, while it plays
// very long searches. Run it on a display, so that the time for painting is included.

#include "core/wording/search_text.h"
#include "tests/support/measure.h"
#include "tests/support/window_fixture.h"
#include "ui/search/search_state.h"

using namespace lowbit;

class SearchBench : public WindowFixture {
    Q_OBJECT

    StepCount indexed() const {
        const auto& frame = part<PlaybackController>().frame();
        return frame ? frame->lastIndexedStep() : 0;
    }
    void playFlatOut(const QString& strategy) {
        document().replace(Contents::of({{impossible}}), {});
        trigger(strategy);
        part<SearchState>().options().openDebugger(); // The debugger has the most to paint.
        part<PlaybackController>().setSpeed(playingSpeeds.size() - 1);
        trigger("Run or Pause");
    }

    /// Jumps to random steps for three seconds, like a person who drags the timeline.
    void scrub() {
        Random random(1);
        const QDeadlineTimer deadline(3000);
        spinUntil([&] {
            part<PlaybackController>().goTo(random.below(indexed()));
            return deadline.hasExpired();
        });
    }

private slots:
    void firstUseOfEachMode() {
        document().replace(Contents::of({{inkala}}), {});
        for (const char* command : {"Watch Mode", "Debugger", "Play Mode", "More Tools"}) {
            waitForLayout();
            report(QString(command) + ", the first time", milliseconds([&] {
                       action(command)->trigger();
                       QCoreApplication::processEvents();
                   }),
                   "ms");
        }
    }

    void memoryAndStallsOverBillionsOfSteps() {
        playFlatOut("Reading order");
        spinUntil([&] { return indexed() > 0; });
        const StallMeter playing;
        for (const StepCount billions : {1, 2, 3}) {
            spinUntil([&] { return indexed() >= billions * 1'000'000'000; });
            report(QString("Peak memory at %1 x 10^9 steps").arg(billions), peakMegabytes(), "MB");
        }
        report("Longest stall, indexing and playing flat out", playing.longest(), "ms");

        const StallMeter scrubbing;
        scrub();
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

    void memoryAndStallsOfEveryStrategy() {
        for (const auto& row : tableIn(fixturePath("puzzles/long-searches.tsv"), '\t').mid(1)) {
            const Strategy strategy = strategyNamed(row[0].toStdString()).value();
            document().replace(Contents::of({{gridOf(row[1].toStdString())}}), {});
            part<SearchState>().options().setStrategy(strategy);
            part<SearchState>().options().openDebugger();
            part<PlaybackController>().setSpeed(playingSpeeds.size() - 1);
            trigger("Run or Pause");
            spinUntil([&] { return indexed() > 0; });
            const StallMeter meter;
            spinUntil(
                [&] { return indexed() >= 100'000'000 || !part<PlaybackController>().playing(); });
            scrub();
            const QString name = SearchText::name(strategy);
            report(name + ", longest stall", meter.longest(), "ms");
            report(name + ", peak memory", peakMegabytes(), "MB");
            trigger("Stop");
        }
    }
};

QTEST_MAIN(SearchBench)
#include "search_bench.moc"
