// Tests PlaybackState with no thread and no timer. A script says when each request is sent and when
// its answer arrives, so a test can produce any order of commands and answers.

#include "tests/support/puzzles.h"
#include "tests/support/test_main.h"
#include "ui/playback/playback_state.h"
#include "ui/playback/search_index.h"

using namespace lowbit;

namespace {

// MRV solves this puzzle in 19 steps, and reading order in 43. MRV begins like this:
//
//     1  place r7c7 9   forced, by call 0
//     2  place r2c5 2   a guess, by call 1
//     3  place r2c7 5   forced, by call 2, and a dead end
//     4  undo  r2c7 5
//     5  undo  r2c5 2
//     6  place r2c5 3   It makes no more undos from here on.
const Grid shortSearch =
    gridOf("1257684394861.9..7937..5861.71..6.933489.71.6.69.137.4853671.42614592378792384615");

/// A PlaybackState and a SearchIndex, with a script in place of the timer and the worker thread.
class ScriptedPlayback {
public:
    PlaybackState state;

    /// Runs commands that are separated by commas, such as "goto 5, send, deliver".
    void run(const QString& script) {
        for (const QString& command : script.split(", ", Qt::SkipEmptyParts))
            runCommand(command.section(' ', 0, 0), command.section(' ', 1).toULongLong());
    }

    const Frame& frame() const {
        const std::optional<Frame>& shown = state.frame();
        if (!shown)
            qFatal("No frame has arrived");
        return *shown;
    }

    /// Computes all the steps of the search, and answers requests until the state makes no more.
    void answerAll() {
        deliver();
        for (int requests = 0; state.needsFrame() || state.isIndexing(); ++requests) {
            if (requests == 1000)
                qFatal("The state never stops asking for frames");
            while (index_.extend(100)) {
            }
            if (state.isIndexing())
                state.pollProgress();
            send();
            deliver();
        }
    }

private:
    void send() {
        if (answer_ || !state.needsFrame())
            return;
        const Request request = state.takeRequest();
        index_.prepare(request);
        answer_ = index_.frameFor(request);
    }

    void deliver() {
        if (const std::optional<Frame> frame = std::exchange(answer_, std::nullopt))
            state.receive(*frame);
    }

    /// Plays `steps` at a time, until the playing stops by itself.
    void playOn(StepCount steps) {
        for (int ticks = 0; state.playing(); ++ticks) {
            if (ticks == 1000)
                qFatal("Playing never stops");
            state.advance(steps);
            answerAll();
        }
    }

    void breakAtUndoLine() {
        Breakpoints breakpoints;
        breakpoints.toggleLine(Phase::Undo);
        state.setBreakpoints(breakpoints);
    }

    void runCommand(const QString& name, StepCount number) {
        using enum Direction;
        using enum LineMove::Kind;
        const StepFilter undos{.events = StepEvents::Undo};
        const StepFilter wrongDigit{.depthReached = 1,
                                    .candidate = Candidate{Cell(6, 6), Digit(1)}};
        const Override rightGuess{1, Cell(1, 4), Digit(3)};
        const std::map<QString, std::function<void()>> commands{
            // The commands that stand for the worker and the timer.
            {"index", [&] { index_.extend(number); }},
            {"send", [&] { send(); }},
            {"deliver", [&] { deliver(); }},
            {"answer", [&] { answerAll(); }},
            {"advance", [&] { state.advance(number); }},
            {"play-on", [&] { playOn(number); }},
            // The commands that stand for the user.
            {"goto", [&] { state.goTo(number); }},
            {"end", [&] { state.goTo(endlessSteps); }},
            {"next", [&] { state.step(Forward); }},
            {"previous", [&] { state.step(Backward); }},
            {"play", [&] { state.play(Forward); }},
            {"play-back", [&] { state.play(Backward); }},
            {"pause", [&] { state.pause(); }},
            {"next-undo", [&] { state.jump({undos, Forward}); }},
            {"previous-undo", [&] { state.jump({undos, Backward}); }},
            {"find-wrong-digit", [&] { state.jump({wrongDigit, Forward}); }},
            {"into", [&] { state.moveByLine({Into, Forward}); }},
            {"over", [&] { state.moveByLine({Over, Forward}); }},
            {"out", [&] { state.moveByLine({Out, Forward}); }},
            {"back-into", [&] { state.moveByLine({Into, Backward}); }},
            {"back-over", [&] { state.moveByLine({Over, Backward}); }},
            {"back-out", [&] { state.moveByLine({Out, Backward}); }},
            {"by-line", [&] { state.setByLine(true); }},
            {"by-step", [&] { state.setByLine(false); }},
            {"hide", [&] { state.setHidesNext(true); }},
            {"reveal", [&] { state.setHidesNext(false); }},
            {"slow", [&] { state.setSlow(true); }},
            {"fast", [&] { state.setSlow(false); }},
            {"break-at-dead-end", [&] { state.setBreakpoints({.deadEnds = true}); }},
            {"break-at-undo", [&] { breakAtUndoLine(); }},
            {"break-nowhere", [&] { state.setBreakpoints({}); }},
            {"stop-at-2-and", [&] { state.setStops({2, number}); }},
            {"compare", [&] { state.setRivals({Strategy::Sequential}); }},
            {"alone", [&] { state.setRivals({}); }},
            // Choosing the right guess for the search makes it four steps shorter.
            {"steer", [&] { state.setOverrides({rightGuess}, number); }},
            {"unsteer", [&] { state.setOverrides({}, number); }},
            {"zoom", [&] { state.setViewport({0, number, 10}); }}};
        commands.at(name)();
    }

    SearchIndex index_{Search(shortSearch, Strategy::Mrv)};
    std::optional<Frame> answer_; ///< The frame that is on its way from the worker.
};

/// Describes what is shown, such as "step 4, undo, breakpoint".
QString describeShown(const ScriptedPlayback& playback) {
    const PlaybackState& state = playback.state;
    const std::array notes{"", ", no such step", ", never tried", ", breakpoint"};
    return QString("step %1, %2%3%4")
        .arg(playback.frame().step)
        .arg(phaseKeywords.at(static_cast<std::size_t>(state.line().phase)).data(),
             notes.at(static_cast<std::size_t>(state.note())), state.playing() ? ", playing" : "");
}

/// Returns a random command for a script. About half of the commands act as the worker thread, so
/// its answers arrive at many different moments.
QString randomCommand(Random& random, const QStringList& usersCommands) {
    static const QStringList workersCommands{"index", "send", "send", "deliver", "deliver"};
    const QStringList& names = random.below(2) == 0 ? workersCommands : usersCommands;
    const QString& name = names[random.below(names.size())];
    const bool movesFar = name != "index" && name != "advance";
    return QString("%1 %2").arg(name).arg(random.below(movesFar ? 50 : 8));
}

const QStringList allUsersCommands =
    QString("advance advance goto end next previous play play play-back pause next-undo "
            "previous-undo find-wrong-digit into over out back-into back-over back-out by-line "
            "by-step hide reveal slow fast break-at-dead-end break-at-undo break-nowhere compare "
            "alone steer unsteer zoom")
        .split(' ');

} // namespace

class PlaybackStateTest : public QObject {
    Q_OBJECT

    static void addColumns() {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("expected");
    }
    static void row(const char* name, const QString& script, const QString& expected) {
        QTest::newRow(name) << script << expected;
    }
    /// Runs the script of the current test case, answers all remaining requests, and compares what
    /// is shown with the expected text.
    static void checkRow() {
        QFETCH(const QString, script);
        QFETCH(const QString, expected);
        ScriptedPlayback playback;
        playback.run(script);
        playback.answerAll();
        QCOMPARE(describeShown(playback), expected);
    }

private slots:
    void seeks_data() {
        addColumns();
        row("starts at step 0", "", "step 0, lowbit");
        row("before the first frame", "goto 5", "step 5, lowbit");
        row("past the end", "goto 500", "step 19, check");
        row("to the end", "end", "step 19, check");
        row("not before the start", "answer, previous", "step 0, lowbit");
        row("quick steps add up", "answer, next, send, next, next, deliver", "step 3, fail");
        row("waits for the indexing", "goto 9, index 2, send, deliver", "step 9, lowbit");
        row("pause stops waiting", "goto 9, index 2, send, deliver, pause", "step 2, lowbit");
        row("a late frame does not undo a seek", "answer, end, send, goto 2, deliver",
            "step 2, lowbit");
        row("a longer rival", "compare, end", "step 43, check");
        row("a late frame does not know the rival", "answer, goto 30, send, compare, deliver",
            "step 30, check");
        row("closing the rival", "compare, end, answer, alone", "step 19, check");
        row("steering shortens the search", "answer, steer 19", "step 15, check");
        row("a late frame of a steered search", "steer 15, answer, end, send, unsteer 18, deliver",
            "step 18, lowbit");
        row("a hidden next step", "hide, goto 3", "step 3, place");
    }
    void seeks() { checkRow(); }

    void jumps_data() {
        addColumns();
        row("forward", "answer, next-undo", "step 4, fail");
        row("backward", "end, answer, previous-undo", "step 5, lowbit");
        row("waits for the indexing", "next-undo, index 2, send, deliver", "step 4, fail");
        row("backward from a step not indexed", "goto 9, previous-undo, index 4, send, deliver",
            "step 5, lowbit");
        row("waits for a rival", "answer, compare, next-undo, send, deliver", "step 4, fail");
        row("finds nothing", "goto 6, answer, next-undo", "step 6, lowbit, no such step");
        row("a candidate never tried", "find-wrong-digit", "step 0, lowbit, never tried");
        row("the next move clears the note", "previous-undo, answer, next", "step 1, lowbit");
        row("a seek cancels it", "answer, next-undo, send, goto 1, deliver", "step 1, lowbit");
        row("a pause cancels it", "answer, next-undo, send, pause, deliver", "step 0, lowbit");
        row("a late frame does not answer another jump",
            "goto 9, answer, next-undo, send, previous-undo, deliver", "step 5, lowbit");
    }
    void jumps() { checkRow(); }

    void plays_data() {
        addColumns();
        row("some steps", "answer, play, advance 2", "step 2, lowbit, playing");
        row("to the end", "play, play-on 4", "step 19, check");
        row("backward to the start", "goto 9, answer, play-back, play-on 4", "step 0, lowbit");
        row("from the end it restarts", "end, answer, play", "step 0, lowbit, playing");
        row("never ahead of the indexing", "play, index 2, advance 9, send, deliver",
            "step 2, lowbit, playing");
        row("no advance after a pause", "answer, play, pause, advance 2", "step 0, lowbit");
        row("slowly by lines", "answer, by-line, play, advance 5", "step 1, place, playing");
        row("by lines to the end", "answer, by-line, play, play-on 1", "step 19, check");
        row("fast by steps", "answer, by-line, fast, play, advance 5", "step 5, undo, playing");
    }
    void plays() { checkRow(); }

    void stopsAtBreakpoints_data() {
        addColumns();
        row("a dead end", "answer, break-at-dead-end, play, play-on 50",
            "step 3, fail, breakpoint");
        row("a line", "answer, break-at-undo, play, play-on 50", "step 4, undo, breakpoint");
        row("the next one", "answer, break-at-undo, fast, play, play-on 50, play, play-on 50",
            "step 5, undo, breakpoint");
        row("backward", "end, answer, break-at-undo, play-back, play-on 50",
            "step 5, undo, breakpoint");
        row("while playing by lines", "answer, by-line, break-at-undo, play, play-on 1",
            "step 4, undo, breakpoint");
        row("later in the first step", "by-line, goto 3, answer, break-at-dead-end, fast, play",
            "step 3, fail, breakpoint");
        row("the clock has run on", "answer, break-at-dead-end, play, advance 4, send, advance 4",
            "step 3, fail, breakpoint");
        row("before the first frame", "index 50, break-at-dead-end, play, advance 9",
            "step 3, fail, breakpoint");
        row("before a seek is shown", "end, answer, break-at-dead-end, goto 0, play, advance 9",
            "step 3, fail, breakpoint");
        row("on the way back to the shown step",
            "answer, break-at-dead-end, goto 9, play-back, advance 50", "step 3, fail, breakpoint");
        row("a given step", "answer, stop-at-2-and 6, play, play-on 50",
            "step 2, lowbit, breakpoint");
        row("the next given step", "goto 2, answer, stop-at-2-and 6, play, play-on 50",
            "step 6, lowbit, breakpoint");
        row("a given step, backward", "goto 6, answer, stop-at-2-and 6, play-back, play-on 50",
            "step 2, lowbit, breakpoint");
        row("a dead end before a given step",
            "goto 2, answer, stop-at-2-and 6, break-at-dead-end, play, play-on 50",
            "step 3, fail, breakpoint");
        row("not when seeking", "answer, break-at-dead-end, goto 9", "step 9, lowbit");
    }
    void stopsAtBreakpoints() { checkRow(); }

    void movesByLines_data() {
        addColumns();
        row("into the next step", "answer, into", "step 1, place");
        row("back within a step", "answer, back-into", "step 0, loop");
        row("back into the previous step", "answer, into, back-into", "step 0, lowbit");
        row("quick moves wait their turn", "answer, into, into, into", "step 1, choose");
        row("over a call that fails", "by-line, goto 2, answer, into, over", "step 5, undo");
        row("back over it", "by-line, goto 5, answer, back-over", "step 2, recurse");
        row("out of a call", "goto 3, answer, out", "step 4, undo");
        row("back out of a call", "goto 3, answer, back-out", "step 3, recurse");
        row("out of a call that never returns", "goto 9, answer, out", "step 19, check");
        row("a move waits for a quick jump", "goto 3, answer, out, send, into", "step 4, drop");
        row("a move cancels a slow jump",
            "goto 3, index 3, send, deliver, out, send, deliver, "
            "back-into",
            "step 3, loop");
        row("whole steps while comparing", "by-line, compare, answer, next, next", "step 2, place");
    }
    void movesByLines() { checkRow(); }

    void asksForProfilesOnlyWhenTheyChange() {
        ScriptedPlayback playback;
        playback.run("zoom 50, index 5, send, deliver");
        QCOMPARE(playback.state.profiles().front().last, 5U);
        playback.run("index 50, next, answer");
        QCOMPARE(playback.state.profiles().front().last, 19U);
        playback.run("next, answer");
        QVERIFY(playback.frame().profiles.empty());
        QCOMPARE(playback.state.profiles().front().last, 19U);
    }

    void resetKeepsOnlyTheUsersOptions() {
        ScriptedPlayback playback;
        playback.run("compare, zoom 7, by-line, steer 5, answer, play");
        playback.state.reset();
        QVERIFY(!playback.state.frame() && !playback.state.playing());
        QVERIFY(playback.state.settings().byLine);
        const Request request = playback.state.takeRequest();
        QCOMPARE(request.step, 0U);
        QVERIFY(request.overrides.empty());
        QCOMPARE(request.rivals, std::vector{Strategy::Sequential});
        QCOMPARE(request.viewport, (Viewport{0, 7, 10}));
    }

    // In the next two tests, a failure prints a script that can be pasted into a table above.

    void anyOrderOfCommandsAndAnswersEndsOnTheWantedStep() {
        for (std::uint64_t seed = 0; seed < 500; ++seed) {
            Random random(seed);
            QStringList script;
            for (int count = random.below(60); count > 0; --count)
                script << randomCommand(random, allUsersCommands);
            script << "answer" << "play-on 3";
            ScriptedPlayback playback;
            playback.run(script.join(", "));

            const Frame& frame = playback.frame();
            QVERIFY2(playback.state.isUpToDate() && frame.step == playback.state.wantedStep(),
                     qPrintable(script.join(", ")));
            Search expected(shortSearch, Strategy::Mrv);
            for (const Override& choice : playback.state.overrides()) {
                if (choice.step <= frame.step) {
                    expected.runTo(choice.step);
                    expected.steer(choice.cell, choice.digit);
                }
            }
            expected.runTo(frame.step);
            QVERIFY2(frame.primary.moment.search().grid() == expected.grid(),
                     qPrintable(script.join(", ")));
        }
    }

    void theLastSeekWinsWhateverCameBefore() {
        const QStringList commandsThatDoNotMove{"advance", "zoom", "fast", "break-at-dead-end"};
        for (std::uint64_t seed = 0; seed < 500; ++seed) {
            Random random(seed);
            QStringList script;
            for (int count = random.below(40); count > 0; --count)
                script << randomCommand(random, allUsersCommands);
            const StepCount target = random.below(StepCount{30});
            script << "alone" << "unsteer 0" << QString("goto %1").arg(target);
            for (int count = random.below(10); count > 0; --count)
                script << randomCommand(random, commandsThatDoNotMove);
            script << "answer";
            ScriptedPlayback playback;
            playback.run(script.join(", "));
            QVERIFY2(playback.frame().step == std::min<StepCount>(target, 19),
                     qPrintable(script.join(", ")));
        }
    }
};

LOWBIT_TEST(PlaybackStateTest)
#include "playback_state_test.moc"
