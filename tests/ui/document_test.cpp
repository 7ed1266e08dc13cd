// Tests the document and its jobs, without a window.

#include "tests/support/puzzles.h"
#include "tests/support/test_main.h"
#include "ui/document/document.h"
#include "ui/jobs/job.h"

#include <QSemaphore>

using namespace lowbit;

class DocumentTest : public QObject {
    Q_OBJECT

    static Contents contentsFor(const QByteArray& text) {
        return {OpenedText::start(text, 0, neverCancelled)};
    }

    /// Returns contents with one puzzle, in a text of about this many bytes.
    static Contents padded(qsizetype bytes) {
        Contents contents = Contents::of({{inkala}});
        contents.source.bytes.append(bytes, '\n');
        return contents;
    }

private slots:
    void aCopyOfTheContentsNeverChanges() {
        Random random(1);
        std::vector<Grid> puzzles;
        QByteArray text;
        for (RecordIndex index = 0; index < 2 * Collection::chunkSize + 7; ++index)
            text += lineOf(puzzles.emplace_back(shuffled(inkala, random))) + " n" +
                    QByteArray::number(index) + '\n';
        Document document;
        document.replace(contentsFor(text), {});
        const Contents early = document.contents();

        OpenedText source = document.source();
        source.readRest(neverCancelled, [&] { document.extendSource(source); });
        document.edit(Position{}, {});
        document.markSaved(document.id(), {.name = "other"});

        QCOMPARE(early.size(), 1000U);
        QCOMPARE(early.record(0).puzzle.position.clues, puzzles.front());
        QVERIFY(early.storage.name.isEmpty() && !early.isModified() && !early.source.complete);
        QCOMPARE(document.contents().size(), puzzles.size());
        for (RecordIndex index = 1; index < puzzles.size(); ++index)
            QCOMPARE(document.contents().record(index).puzzle,
                     (Puzzle{{puzzles[index]}, 'n' + QString::number(index)}));
    }

    void undoAndRedoRetraceAnyHistory() {
        Random random(2);
        Document document;
        const auto state = [&] { return std::pair(document.id(), document.contents().changes); };
        std::vector history{state()};
        for (int round = 0; round < 300; ++round) {
            const std::vector<RecordIndex> records = document.contents().indexes();
            document.select(records[random.below(records.size())]);
            const int roll = random.below(10);
            if (roll == 0)
                document.replace(contentsFor((lineOf(wikipedia) + '\n').repeated(5)), {});
            else if (roll == 1)
                document.remove({records[random.below(records.size())]});
            else if (roll == 2)
                document.add({});
            else
                document.edit(Position{randomGrid(random, 20)}, {});
            history.push_back(state());
        }
        for (int round = 0; round < 100; ++round) {
            const std::size_t step = random.below(history.size());
            document.undoStack().setIndex(static_cast<int>(step));
            QVERIFY(state() == history[step]);
            QVERIFY(document.contents().holds(document.contents().current));
        }
    }

    void undoLetsGoOfLargeFiles() {
        Document document;
        const Contents huge = padded(mostUndoBytes);
        document.replace(huge, {});
        QVERIFY(document.undoStack().canUndo());
        document.replace(Contents::of({}), {});
        jobPool().waitForDone();
        QVERIFY(huge.source.bytes.isDetached());

        std::vector<Contents> large;
        for (int count = 0; count < 8; ++count)
            document.replace(large.emplace_back(padded(mostUndoBytes / 3)), {});
        const auto held = std::ranges::count_if(
            large, [](const Contents& contents) { return !contents.source.bytes.isDetached(); });
        QVERIFY(held <= 3);
        QVERIFY(document.undoStack().canUndo());
    }

    void aSaveIsRememberedForATextThatIsOnTheUndoStack() {
        Document document;
        const Document::Id first = document.id();
        document.replace(Contents::of({}, "second"), {});
        document.markSaved(first, {.name = "first"});
        QCOMPARE(document.name(), "second");
        document.undoStack().undo();
        QCOMPARE(document.name(), "first");
    }

    void aFingerprintIsTheSha1OfTheBytes() {
        const QString sha1OfAbc = "a9993e364706816aba3e25717850c26c9cd0d89d";
        for (const Fingerprint& fingerprint : {Fingerprint::of("abc"), Fingerprint::lazilyOf("abc"),
                                               Fingerprint::fromHex(sha1OfAbc)}) {
            QCOMPARE(fingerprint.toHex(), sha1OfAbc);
            QVERIFY(fingerprint.matches("abc") && !fingerprint.matches("abd"));
        }
        QVERIFY(!Fingerprint().matches({}));
    }

    void aLazyFingerprintHashesOnlyWhenAskedAndThenFreesTheBytes() {
        const QByteArray bytes(100, 'x');
        const Fingerprint fingerprint = Fingerprint::lazilyOf(bytes);
        QVERIFY(!bytes.isDetached());
        QCOMPARE(fingerprint.toHex().size(), 40);
        QVERIFY(bytes.isDetached());
    }

    void undoIsBoundedByCount() {
        Document document;
        for (int step = 0; step < mostUndoSteps + 2; ++step)
            document.edit(Position{step % 2 == 0 ? inkala : wikipedia}, {});
        QCOMPARE(document.undoStack().count(), mostUndoSteps);
    }

    void aResultThatIsOnItsWayIsDroppedByCancellingOrRestarting() {
        for (const bool restart : {false, true}) {
            QList<int> received;
            const auto receive = [&](int result) { received << result; };
            Job<int> job;
            job.start([](const Cancelled&) { return 1; }, receive);
            jobPool().waitForDone();
            restart ? job.start([](const Cancelled&) { return 2; }, receive) : job.cancel();
            jobPool().waitForDone();
            QCoreApplication::processEvents();
            QCOMPARE(received, restart ? QList{2} : QList<int>());
        }
    }

    void noJobWaitsForAnother() {
        QSemaphore started;
        std::array<Job<int>, 20> endless;
        for (Job<int>& job : endless)
            job.start(
                [&](const Cancelled& cancelled) {
                    for (started.release(); !cancelled();)
                        QThread::msleep(1);
                    return 0;
                },
                [](int) { QFAIL("It was cancelled"); });
        QVERIFY(started.tryAcquire(endless.size(), 30'000));
    }
};

LOWBIT_TEST(DocumentTest)
#include "document_test.moc"
