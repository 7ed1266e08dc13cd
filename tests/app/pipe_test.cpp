#include "core/formats/writer.h"
#include "tests/support/cli.h"
#include "tests/support/test_main.h"

using namespace lowbit;

/// Tests lowbit-cli as another program would use it: through a pipe that stays open.
class PipeTest : public QObject {
    Q_OBJECT

    QProcess process_;

    void start(const QStringList& arguments) {
        process_.start(QCoreApplication::applicationDirPath() + "/../bin/lowbit-cli", arguments);
    }
    /// Writes the text, and waits for one line of answer.
    QByteArray ask(const QByteArray& text) {
        process_.write(text);
        while (!process_.canReadLine() && process_.waitForReadyRead(20'000)) {
        }
        return process_.readLine();
    }
    /// Writes the text, and then waits `pause` milliseconds, so that the next text is likely to
    /// arrive separately. No check depends on the length of the pause, because the output must be
    /// the same however the input is divided.
    void send(const QByteArray& text, int pause) {
        process_.write(text);
        process_.waitForBytesWritten();
        QTest::qSleep(pause);
    }
    /// Closes the input, and returns everything that the program still prints.
    QByteArray theRest() {
        process_.closeWriteChannel();
        process_.waitForFinished();
        return process_.readAll();
    }

private slots:
    void cleanup() { QCOMPARE(theRest(), QByteArray()); }

    void eachPuzzleIsAnsweredBeforeTheNextIsWritten_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("line") << lines({inkala});
        QTest::newRow("titled, from Windows") << lineOf(inkala) + " Monday\r\n";
        QTest::newRow("between empty lines") << '\n' + lines({inkala}) + '\n';
        QTest::newRow("grid") << write({{inkala}}, Layout::Grid);
        QTest::newRow("matrix under a title") << "Grid 01\n" + write({{inkala}}, Layout::Matrix);
        QTest::newRow("matrix from Windows")
            << write({{inkala}}, Layout::Matrix).replace('\n', "\r\n") + "\r\n";
    }
    void eachPuzzleIsAnsweredBeforeTheNextIsWritten() {
        QFETCH(const QByteArray, text);
        start({"solve", "--format", "line"});
        QCOMPARE(ask(text), lines({inkalaSolved}));
        QCOMPARE(ask(lines({wikipedia})), lines({wikipediaSolved}));
        QCOMPARE(ask(text), lines({inkalaSolved}));
    }

    void otherCommandsAnswerAGridAtOnceToo() {
        start({"check"});
        QCOMPARE(ask(write({{inkala}}, Layout::Matrix)), "unique\n");
        QCOMPARE(ask(write({{wikipedia}}, Layout::Matrix)), "unique\n");
    }

    void halfALineHoldsNothingBack() {
        start({"solve"});
        const QByteArray second = lines({wikipedia});
        QCOMPARE(ask(lines({inkala}) + second.left(10)), lines({inkalaSolved}));
        QCOMPARE(ask(second.mid(10)), lines({wikipediaSolved}));
    }

    void aPauseDoesNotEndARecord() {
        start({"solve", "--format", "line"});
        send(write({{wikipedia}}, Layout::Grid), 300);
        send("[State]\n" + write({{wikipediaSolved}}, Layout::Grid), 0);
        QCOMPARE(theRest(), lines({wikipediaSolved}));
    }

    void aRuleAfterAnAnswerIsNoRow() {
        start({"solve", "--format", "line"});
        QCOMPARE(ask(write({{wikipedia}}, Layout::Matrix)), lines({wikipediaSolved}));
        QCOMPARE(ask(".........\n" + write({{inkala}}, Layout::Matrix)), lines({inkalaSolved}));
    }

    void aFaultAfterAnAnswerIsStillReported() {
        start({"solve", "--format", "line"});
        QCOMPARE(ask(write({{wikipedia}}, Layout::Grid)), lines({wikipediaSolved}));
        send("[State]\n" + write({{inkala}}, Layout::Grid), 0);
        QCOMPARE(theRest(), "unreadable\n");
        QCOMPARE(process_.exitCode(), 2);
    }

    void anSdkRecordIsNotAnsweredBeforeItsRules() {
        start({"solve"});
        send(write({{wikipedia}}, Layout::Sdk), 300);
        QCOMPARE(ask("[Lowbit Sukaku]\nexcluded=4r1c3\n\n"), "no solution\n");
    }

    void aStringInAnOpenListIsAnsweredAtOnce() {
        start({"solve"});
        QCOMPARE(ask("[\n\"" + lineOf(wikipedia) + "\",\n"), lines({wikipediaSolved}));
    }

    void aTextThatTricklesReadsAsAWholeOne() {
        const QByteArray text =
            write({{wikipedia, gridOf("..46")}, "星期一"}, Layout::Sdk).replace('\n', "\r\n");
        start({"convert", "--format", "sdk"});
        for (qsizetype at = 0; at < text.size(); ++at)
            send(text.mid(at, 1), text.mid(at + 1).startsWith("[State]") ? 300 : 1);
        QCOMPARE(theRest(), run("convert --format sdk", text).out);
    }

    void threadsShareOneLongCount() {
        // Inkala's puzzle without its first three clues. The solver tdoku gives the same count.
        const QByteArray sparse =
            "...................7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..\n";
        for (const char* threads : {"1", "3"}) {
            const QString count = QString("count --threads %1 --limit ").arg(threads);
            QCOMPARE(run(count + "100000000", sparse).out, "360544\n");
            QCOMPARE(run(count + "123456789012", lines({Grid()})).out, "123456789012\n");
        }
    }
};

LOWBIT_TEST(PipeTest)
#include "pipe_test.moc"
