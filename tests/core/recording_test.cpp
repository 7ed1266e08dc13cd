#include "core/blame/blame.h"
#include "core/board/random.h"
#include "core/judge/suite.h"
#include "core/recording/native_tracer.h"
#include "core/recording/step_reader.h"
#include "core/search/trace.h"
#include "core/wording/recording_text.h"
#include "tests/support/cli.h"
#include "tests/support/test_main.h"
#include "tests/support/watched_sources.h"

#include <QTemporaryDir>

using namespace lowbit;

/// Tests how a trace becomes steps, and that unchanged programs are recorded.
class RecordingTest : public QObject {
    Q_OBJECT

    /// Reads a trace for an empty grid and a source of 99 lines.
    static Recording readTrace(const QByteArray& trace, const Grid& clues = {}) {
        Recording recording;
        readSteps(trace.toStdString(), {{.text = QString(99, u'\n')}}, clues, recording);
        return recording;
    }
    static QString stepsOf(const Recording& recording) {
        QStringList steps;
        for (StepCount step = 1; step <= recording.moves.size(); ++step)
            steps << QString("%1 @%2")
                         .arg(traceLine(recording.moves[step - 1].step(), Board()).c_str())
                         .arg(recording.lineOf(step));
        return steps.join(", ");
    }
    static Recording recordingOf(const Source& source, const Grid& puzzle = wikipedia) {
        return std::get<Recording>(recorderOf(source).record({&puzzle, 1}));
    }
    static const Variable& named(const std::vector<Variable>& variables, const QString& name) {
        return variables.at(static_cast<std::size_t>(
            std::ranges::find(variables, name, &Variable::name) - variables.begin()));
    }

private slots:
    void writesBecomeStepsThatUndoTheNewestDigit_data() {
        QTest::addColumn<QByteArray>("trace");
        QTest::addColumn<QString>("steps");
        const auto board = [](const QByteArray& start) {
            return start.leftJustified(81, '.') + '\n';
        };
        QTest::newRow("a digit over another") << QByteArray("w 1 5 0 1\nw 1 5 0 2\n")
                                              << "place r1c1 1 @5, undo r1c1 1 @5, place r1c1 2 @5";
        QTest::newRow("a digit left at a return")
            << QByteArray(
                   "c 0 f\nw 1 5 0 1\nc 6 f\nw 1 5 1 2\nr 9 false\nw 1 5 0 3\nc 6 f\nw 1 5 1 2\n")
            << "place r1c1 1 @5, place r1c2 2 @5, undo r1c2 2 @9, undo r1c1 1 @5, place r1c1 3 @5, "
               "place r1c2 2 @5";
        QTest::newRow("a helper places the digit")
            << QByteArray(
                   "c 0 f\nc 4 put\nw 1 2 0 1\nr 3 null\nc 6 f\nc 4 put\nw 1 2 1 2\nr 3 null\n")
            << "place r1c1 1 @2, place r1c2 2 @2";
        QTest::newRow("the oldest digit is cleared first")
            << QByteArray("w 1 5 0 1\nw 1 5 1 2\nw 1 7 0 0\nw 1 8 1 0\n")
            << "place r1c1 1 @5, place r1c2 2 @5, undo r1c2 2 @8, undo r1c1 1 @7";
        QTest::newRow("copies")
            << "g 1 3 " + board("") + "g 2 5 " + board("1") + "g 3 5 " + board("12") + "g 4 4 " +
                   board("") + "g 5 5 " + board("3")
            << "place r1c1 1 @5, place r1c2 2 @5, undo r1c2 2 @5, undo r1c1 1 @5, place r1c1 3 @5";
        QTest::newRow("the last puzzle's digits are cleared")
            << "g 1 3 " + board("12") + "w 1 3 0 0\nw 1 3 1 0\nw 1 5 0 4\n"
            << "place r1c1 4 @5";
        QTest::newRow("a line that was cut off")
            << QByteArray("w 1 5 0 1\nw 1 5 1") << "place r1c1 1 @5";
    }
    void writesBecomeStepsThatUndoTheNewestDigit() {
        QFETCH(QByteArray, trace);
        QTEST(stepsOf(readTrace(trace)), "steps");
    }

    void aClueThatIsClearedAndPutBackIsNoStep() {
        const Grid clues = Grid().with({0, 0}, Digit(5));
        const QByteArray start = "g 1 2 " + lineOf(clues) + "\nw 1 3 0 0\n";
        QCOMPARE(stepsOf(readTrace(start + "w 1 4 0 5\nw 1 5 1 1\n", clues)), "place r1c2 1 @5");
        QCOMPARE(stepsOf(readTrace(start + "w 1 5 1 1\n", clues)),
                 "undo r1c1 5 @3, place r1c2 1 @5");
    }

    void theTracerLeavesAProgramAloneThatTakesItsBoardApart() {
        const Source source = watchedSource("scan.py", "print(",
                                            "for row in board: row[:] = [\"\".join(row)]\nprint(");
        QVERIFY(recordingOf(source).answersRightly);
    }

    void anyTraceGivesStepsThatCanBeReplayed() {
        Random random(31);
        const std::array<QByteArray, 14> oddEvents{
            "c 3 f",         "c 4 g",     "r 5 true", "R",     "l 7",        "v a @1",    "G b 'x",
            "o 1 list @1 2", "o 1 map 1", "a 1",      "a 9 9", "w 1 2 99 1", "g 2 1 bad", ""};
        for (int round = 0; round < 200; ++round) {
            QByteArray trace;
            for (int event = 0; event < 60; ++event)
                trace += random.below(2) == 0 ? oddEvents.at(random.below(oddEvents.size())) + '\n'
                                              : QString("w 1 5 %1 %2\n")
                                                    .arg(random.below(6))
                                                    .arg(random.below(5))
                                                    .toUtf8();
            const Recording recording = readTrace(trace);
            std::vector<Candidate> placed;
            for (const LoggedSearch::Move move : recording.moves) {
                const Candidate candidate{move.step().cell, move.step().digit};
                if (move.placed()) {
                    QVERIFY(std::ranges::count(placed, candidate.cell, &Candidate::cell) == 0);
                    placed.push_back(candidate);
                } else {
                    QVERIFY(!placed.empty() && placed.back() == candidate);
                    placed.pop_back();
                }
            }
            if (const auto run =
                    Execution::read(trace.toStdString(), {{.text = QString(99, u'\n')}}, recording))
                QVERIFY(std::ranges::is_sorted(run->stepVisits));
        }
    }

    void everyLanguageGivesTheStepsOfReadingOrder_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("placing");
        QTest::newRow("Python") << "masks.py" << "grid[cell] = d";
        QTest::newRow("Python, nested characters") << "scan.py" << "board[row][col] = digit";
        QTest::newRow("Python, copied strings") << "copies.py" << "answer = solve";
        QTest::newRow("C++") << "masks.cpp" << "grid[cell] = '0'";
        QTest::newRow("Java") << "Masks.java" << "grid[cell] = (char)";
        QTest::newRow("JavaScript") << "masks.js" << "grid[cell] = String";
    }
    void everyLanguageGivesTheStepsOfReadingOrder() {
        QFETCH(QString, file);
        QFETCH(QString, placing);
        if (file.endsWith(".cpp") && !hasNativeTracer())
            QSKIP("C++ cannot be recorded on this system");
        const Source source = watchedSource(file);
        const Recorder recorder = recorderOf(source);
        const auto recording = std::get<Recording>(recorder.record({&wikipedia, 1}));
        Search search(wikipedia, Strategy::Sequential);
        for (const LoggedSearch::Move move : recording.moves)
            QCOMPARE(traceLine(move.step(), Board()), traceLine(search.step(), Board()));
        QVERIFY(search.finished() && recording.answersRightly);
        QCOMPARE(recording.lineOf(1), lineWith(source, placing));
        QCOMPARE(recording.callsAt(2).back().function, "solve");
        QVERIFY(recording.callsAt(2).size() > recording.callsAt(1).size());
        QVERIFY(!Blame::of(recorder, recording));
        QVERIFY(RecordingText::effort(recording).contains(
            "follows the strategy Reading order. It made 4,208 placements."));

        // Lines are traced from the middle of the run too.
        const StepCount step = 3001;
        const LineTrace lines = recorder.linesAround(recording, step).value();
        const LineTrace::Position position = lines.positionOf(step).value();
        QVERIFY(lines.stepAt(position) >= step && lines.stepAt(position - 1) < step);
        QCOMPARE(lines.lineAt(position), recording.lineOf(step));
    }

    void variablesAreShownWithTheirMasks() {
        const Source source = watchedSource("masks.py");
        const Recorder recorder = recorderOf(source);
        const auto recording = std::get<Recording>(recorder.record({&wikipedia, 1}));
        const LineTrace lines = recorder.linesAround(recording, 1).value();
        // The first step places 1 in r1c3, and the next line marks it in the row.
        const LineTrace::Position marked = lines.positionOf(1).value() + 1;
        QCOMPARE(lines.lineAt(marked), lineWith(source, "rows[r] |="));
        const std::vector<Variable> variables =
            lines.variablesAt(marked, lines.depthAt(marked) - 1);
        QCOMPARE(named(variables, "d").value, "1");
        QVERIFY(named(variables, "d").bits.isEmpty());
        const Variable& row = named(variables, "rows").parts.at(0);
        QCOMPARE(row.bits, "0010101010");
        QCOMPARE(row.digits, (DigitSet{Digit(1), Digit(3), Digit(5), Digit(7)}));
        QVERIFY(row.hasJustChanged && !named(variables, "cols").hasJustChanged);
    }

    void aCrashKeepsTheStepsBeforeIt() {
        const Source source = watchedSource("masks.py", "grid[cell] = 0", "grid[cell] = 1 // 0");
        const Recording recording = recordingOf(source);
        QCOMPARE(recording.end, Recording::End::Crashed);
        QCOMPARE(recording.lastLine, lineWith(source, "1 // 0"));
        Search search(wikipedia, Strategy::Sequential);
        while (search.step().kind == Step::Kind::Place) {
        }
        QCOMPARE(recording.moves.size(), search.placements());
    }

    void aHugeSearchEndsAtTheLimitAndIsNotBlamed() {
        if (!hasNativeTracer())
            QSKIP("C++ cannot be recorded on this system");
        const Grid slow = Suite::builtIn().puzzles.back();
        const Recorder recorder = recorderOf(watchedSource("masks.cpp"));
        const auto recording = std::get<Recording>(recorder.record({&slow, 1}));
        QVERIFY(recording.end == Recording::End::TooLong ||
                recording.end == Recording::End::TimedOut);
        QVERIFY(!recording.moves.empty() && recording.moves.size() <= Recording::mostWrites);
        QVERIFY(!Blame::of(recorder, recording));
        QVERIFY(RecordingText::effort(recording).contains("MRV"));
    }

    void aProgramThatOnlyCopiesItsAnswerHasNoBoardButItsLogIsKept() {
        const Source source{
            .name = "answer.py",
            .text = QString("known = {'%1': '%2', '%3': '%4'}\n"
                            "board = list(input())\n"
                            "print('place r1c3 4')\n"
                            "for cell, digit in enumerate(known.get(''.join(board), '')):\n"
                            "    board[cell] = digit\n"
                            "print(''.join(board))\n")
                        .arg(lineOf(wikipedia), lineOf(wikipediaSolved), lineOf(inkala),
                             lineOf(inkalaSolved)),
            .language = SourceLanguage::Python};
        const auto error = std::get<RecordingError>(recorderOf(source).record({&wikipedia, 1}));
        QCOMPARE(error.cause, RecordingError::Cause::NoBoard);
        QCOMPARE(error.log.value().loggedSearch->moves.size(), 1U);
    }

    void theCommandLinePrintsStepsWithTheirLines() {
        const QTemporaryDir folder;
        const auto watch = [&](const Source& source, const QString& options) {
            QFile file(folder.filePath("solver.py"));
            if (file.open(QIODevice::WriteOnly))
                file.write(source.text.toUtf8());
            file.close();
            return run("watch " + options + " \"" + file.fileName() + "\" -",
                       lines({wikipedia, inkala}));
        };
        const CliRun right = watch(watchedSource("masks.py"), {});
        QVERIFY(right.out.startsWith("place r1c3 1 @17\nplace r1c4 2 @17\n"));
        QCOMPARE(right.status, 0);

        const CliRun wrong =
            watch(watchedSource("masks.py", "boxes[b] ^= 1 << d", "pass"), "--json");
        const QJsonObject object = QJsonDocument::fromJson(wrong.out).object();
        QCOMPARE(object["verdict"].toString(), "lost-solution");
        QCOMPARE(object["source_lines"][0].toInt(), 20);
        QCOMPARE(wrong.status, 1);
    }
};

LOWBIT_TEST(RecordingTest)
#include "recording_test.moc"
