// Tests the worker thread through its client and through the controller. No window is needed, so
// these tests are quick enough to run under the thread sanitizer.

#include "tests/support/puzzles.h"
#include "tests/support/test_main.h"
#include "ui/playback/playback_controller.h"

#include <QSignalSpy>

using namespace lowbit;

namespace {

/// In milliseconds. The worker is very slow in a build with a sanitizer.
constexpr int workerTimeout = 60'000;
constexpr StepCount inkalaSteps = 20'142;
constexpr std::size_t topSpeed = playingSpeeds.size() - 1;

/// Returns a search that keeps the worker busy for longer than any test runs.
Search busySearch() {
    return {impossible, Strategy::Sequential};
}

Grid gridAtStep(Search search, StepCount step) {
    search.runTo(step);
    return search.grid();
}

/// Waits until the controller shows a frame for which the condition holds, and returns that frame.
template <typename Condition>
Frame waitForFrame(const PlaybackController& playback, Condition condition) {
    const std::optional<Frame>& frame = playback.frame();
    if (!QTest::qWaitFor([&] { return frame && condition(*frame); }, workerTimeout) || !frame)
        qFatal("The expected frame never came");
    return *frame;
}

Frame waitUntilUpToDate(const PlaybackController& playback) {
    return waitForFrame(playback, [&](const Frame&) { return playback.isUpToDate(); });
}

/// Loads busySearch(), plays it at top speed, and waits until the playing is under way.
void keepBusy(PlaybackController& playback) {
    playback.load(busySearch());
    playback.setSpeed(topSpeed);
    playback.play(Direction::Forward);
    waitForFrame(playback, [](const Frame& frame) { return frame.step > 1000; });
}

/// Calls a function just before the watched object receives its first queued signal.
class BeforeQueuedSignal : public QObject {
public:
    BeforeQueuedSignal(QObject& watched, std::function<void()> call) : call_(std::move(call)) {
        watched.installEventFilter(this);
    }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::MetaCall && call_)
            std::exchange(call_, nullptr)();
        return false;
    }

private:
    std::function<void()> call_;
};

} // namespace

class SearchWorkerTest : public QObject {
    Q_OBJECT

private slots:
    void aRequestGetsItsFrameOnTheCallersThread() {
        SearchClient client;
        std::vector<Frame> frames;
        connect(&client, &SearchClient::frameReady, [&](const Frame& frame) {
            QCOMPARE(QThread::currentThread(), thread());
            frames.push_back(frame);
        });
        client.load({inkala, Strategy::Mrv});
        client.send({.number = 7, .step = 100});
        QVERIFY(client.isWaiting());
        QTRY_VERIFY_WITH_TIMEOUT(!client.isWaiting(), workerTimeout);
        QCOMPARE(frames.size(), 1U);
        QCOMPARE(frames.front().request.number, 7U);
        QCOMPARE(frames.front().primary.moment.search().grid(),
                 gridAtStep({inkala, Strategy::Mrv}, 100));
    }

    void theClientDropsTheFramesOfAllEarlierSearches() {
        SearchClient client;
        std::vector<std::uint64_t> answered;
        connect(&client, &SearchClient::frameReady, this,
                [&](const Frame& frame) { answered.push_back(frame.request.number); });
        for (const std::uint64_t number : {1, 2, 3}) {
            client.load(busySearch());
            client.send({.number = number});
        }
        QTRY_VERIFY_WITH_TIMEOUT(!client.isWaiting(), workerTimeout);
        QCOMPARE(answered, std::vector<std::uint64_t>{3});
    }

    void aFrameOfThePreviousSearchNeverShows_data() {
        QTest::addColumn<bool>("sameClues");
        QTest::newRow("other clues") << false;
        QTest::newRow("another strategy") << true;
    }

    void aFrameOfThePreviousSearchNeverShows() {
        QFETCH(const bool, sameClues);
        const Grid clues = sameClues ? inkala : wikipedia;
        PlaybackController playback;
        std::vector<Search> seen;
        playback.load({inkala, Strategy::Mrv});
        connect(&playback, &PlaybackController::frameChanged, this, [&] {
            if (const std::optional<Frame>& frame = playback.frame())
                seen.push_back(frame->primary.moment.search());
        });
        // Load the second search when the worker's answer for the first search is already in this
        // thread's event queue. This happens in real use if a key press is queued just before that
        // answer.
        const BeforeQueuedSignal restart(*playback.findChild<SearchClient*>(),
                                         [&] { playback.load({clues, Strategy::Sequential}); });
        waitForFrame(playback, [](const Frame& frame) { return frame.complete(); });
        for (const Search& search : seen) {
            QCOMPARE(search.grid(), clues);
            QCOMPARE(search.strategy(), Strategy::Sequential);
        }
    }

    void playsToTheSolutionAndStops() {
        PlaybackController playback;
        const QSignalSpy playingChanged(&playback, &PlaybackController::playingChanged);
        playback.load({inkala, Strategy::Mrv});
        playback.setSpeed(topSpeed);
        playback.play(Direction::Forward);
        const Frame last =
            waitForFrame(playback, [&](const Frame&) { return !playback.playing(); });
        QCOMPARE(last.step, inkalaSteps);
        QCOMPARE(last.primary.moment.search().grid(), inkalaSolved);
        QCOMPARE(playingChanged.count(), 2);
    }

    void aBreakpointOnALineTurnsOnMovingByLines() {
        PlaybackController playback;
        const QSignalSpy byLineChanged(&playback, &PlaybackController::byLineChanged);
        Breakpoints breakpoints;
        breakpoints.toggleLine(Phase::Undo);
        playback.load({inkala, Strategy::Mrv});
        playback.setBreakpoints(breakpoints);
        playback.setSpeed(topSpeed);
        playback.play(Direction::Forward);
        const Frame stop =
            waitForFrame(playback, [&](const Frame&) { return !playback.playing(); });
        QCOMPARE(stop.primary.moment.search().undos(), 1U);
        QCOMPARE(playback.line().phase, Phase::Undo);
        QCOMPARE(byLineChanged.count(), 1);
    }

    void seeksWhileTheWorkerIsBusy() {
        PlaybackController playback;
        keepBusy(playback);
        Random random(1);
        for (int round = 0; round < 10; ++round) {
            // The first goTo() is sent to the worker, or at least recorded, before the second
            // goTo() replaces it.
            playback.goTo(endlessSteps);
            QCoreApplication::processEvents();
            const StepCount step = random.below(StepCount{50'000});
            playback.goTo(step);
            const Frame frame = waitUntilUpToDate(playback);
            QVERIFY(!frame.complete());
            QCOMPARE(frame.step, step);
            QCOMPARE(frame.primary.moment.search().grid(), gridAtStep(busySearch(), step));
        }
    }

    void restartsWhileTheWorkerIsBusy() {
        PlaybackController playback;
        for (const Strategy strategy : {Strategy::Sequential, Strategy::Mrv}) {
            keepBusy(playback);
            playback.load({wikipedia, strategy});
            QVERIFY(!playback.playing() && !playback.frame());
            playback.goTo(endlessSteps);
            const Frame frame = waitUntilUpToDate(playback);
            QCOMPARE(frame.primary.progress.strategy, strategy);
            QCOMPARE(frame.primary.moment.search().grid(), wikipediaSolved);
        }
    }

    void aSlotMayUnloadTheSearchWhileItPlays() {
        PlaybackController playback;
        playback.load({wikipedia, Strategy::Mrv});
        playback.setByLine(true);
        playback.goTo(1);
        waitUntilUpToDate(playback);
        playback.play(Direction::Forward);
        connect(&playback, &PlaybackController::frameChanged, &playback,
                &PlaybackController::unload, Qt::SingleShotConnection);
        QTRY_VERIFY_WITH_TIMEOUT(!playback.isLoaded(), workerTimeout);
        QVERIFY(!playback.playing() && !playback.frame());
    }

    void keepsItsStepWhileSuspendedAndThenIndexesOn() {
        PlaybackController playback;
        keepBusy(playback);
        playback.goTo(500);
        const StepCount indexed = waitUntilUpToDate(playback).lastIndexedStep();
        playback.setSuspended(true);
        playback.setSuspended(false);
        const Frame later = waitForFrame(playback, [&](const Frame& frame) {
            return frame.lastIndexedStep() > indexed + 100'000;
        });
        QCOMPARE(later.step, 500U);
    }

    void runsRivalsAndOpensAFailedBranch() {
        PlaybackController playback;
        playback.load({inkala, Strategy::Mrv});
        playback.setRivals({Strategy::Sequential});
        playback.goTo(12'130);
        const Frame frame = waitUntilUpToDate(playback);
        QCOMPARE(frame.rivals.at(0).moment.search().grid(),
                 gridAtStep({inkala, Strategy::Sequential}, 12'130));

        std::vector<Branch> branches;
        for (const Fork& fork : frame.primary.moment.forks())
            std::ranges::copy(fork.branches, std::back_inserter(branches));
        const auto failed = std::ranges::find(branches, Branch::State::Failed, &Branch::state);
        QVERIFY(failed != branches.end());
        std::vector<Branch> opened;
        connect(&playback, &PlaybackController::opened, this,
                [&](const Branch& branch) { opened.push_back(branch); });
        playback.open(*failed);
        QTRY_VERIFY_WITH_TIMEOUT(!opened.empty(), workerTimeout);
        QCOMPARE(opened, std::vector{*failed});
    }

    // The next two tests fail by hanging, by crashing or through a sanitizer's report.

    void isDestroyedWhileTheWorkerIsBusy() {
        PlaybackController playback;
        keepBusy(playback);
        playback.setViewport({.columns = 1000});
    }

    void isDestroyedBeforeTheWorkerAnswers() {
        for (int round = 0; round < 10; ++round) {
            PlaybackController playback;
            playback.load(busySearch());
        }
        QCoreApplication::processEvents(); // No frame may reach a destroyed client.
    }
};

LOWBIT_TEST(SearchWorkerTest)
#include "search_worker_test.moc"
