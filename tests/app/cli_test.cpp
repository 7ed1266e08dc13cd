#include "core/formats/writer.h"
#include "tests/support/puzzles.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

using namespace lowbit;

class CliTest : public QObject {
    Q_OBJECT

    struct Run {
        QByteArray out;
        QByteArray errors;
        int status;
    };

    static Run run(const QString& arguments, const QByteArray& input,
                   const QString& outputFile = {}) {
        QProcess process;
        process.setStandardOutputFile(outputFile);
        process.start(QCoreApplication::applicationDirPath() + "/../bin/lowbit-cli",
                      QProcess::splitCommand(arguments));
        process.write(input);
        process.closeWriteChannel();
        const bool exited =
            process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit;
        return {process.readAllStandardOutput(), process.readAllStandardError(),
                exited ? process.exitCode() : -1};
    }
    static QByteArray lines(std::initializer_list<Grid> grids) {
        QByteArray text;
        for (const Grid& grid : grids)
            text += lineOf(grid) + '\n';
        return text;
    }

private slots:
    void answersBothKindsOfJudge() {
        const Run line = run("", lines({wikipedia, inkala}) + "end\n");
        QCOMPARE(line.out, lines({wikipediaSolved, inkalaSolved}));
        QCOMPARE(line.errors, "");
        QCOMPARE(line.status, 0);
        const Run matrix = run("", write({{wikipedia}}, Layout::Matrix));
        QVERIFY(matrix.out.startsWith("5 3 4 6 7 8 9 1 2\n6 7 2 "));
        QCOMPARE(matrix.out.size(), 162);
    }

    void keepsLinesAlignedPastBadRecords() {
        const Run result =
            run("solve", lineOf(inkala).chopped(1) + '\n' + lines({gridOf("11"), inkala}));
        QCOMPARE(result.out, "unreadable\nno solution\n" + lines({inkalaSolved}));
        QCOMPARE(result.errors, "stdin:1: line 1 has 80 cells, expected 81\n");
        QCOMPARE(result.status, 2);
        QCOMPARE(run("solve --strategy sequential", lines({gridOf("11")})).status, 1);
    }

    void wrongUsageIsTrouble() {
        for (const char* arguments :
             {"frobnicate", "solve --strategy best", "solve --threads 0", "trace --from x",
              "convert", "solve --nope", "solve missing.txt"}) {
            const Run result = run(arguments, lines({wikipedia}));
            QVERIFY2(result.status == 2 && result.out.isEmpty() && !result.errors.isEmpty(),
                     arguments);
        }
        QCOMPARE(run("solve", "").status, 2);
    }

    void aFailedWriteIsTrouble() {
        if (!QFile::exists("/dev/full"))
            QSKIP("This system has no /dev/full");
        const Run result = run("solve", lines({wikipedia}), "/dev/full");
        QCOMPARE(result.status, 2);
        QVERIFY(result.errors.contains("cannot write"));
    }

    void tracesARangeOfSteps() {
        const QList<QByteArray> all = run("trace", lines({inkala})).out.split('\n');
        QCOMPARE(all.size(), 20142 + 1);
        QCOMPARE(all.first(), "place r8c7 3");
        QCOMPARE(run("trace --from 12130 --steps 2", lines({inkala})).out,
                 "place r4c5 3\n" + all[12130] + '\n');
        QCOMPARE(run("trace --summary --strategy sequential", lines({inkala, gridOf("11")})).out,
                 lineOf(inkalaSolved) + " 49558 49498\nnone 0 0\n");
    }

    void countsUpToALimit() {
        QCOMPARE(run("count", lines({inkala, {}, impossible})).out, "1\n2\n0\n");
        QCOMPARE(run("count --limit 12345", lines({Grid()})).out, "12345\n");
    }

    void outputIsTheSameAtAnyThreadCount() {
        Random random(1);
        QByteArray input;
        for (int count = 0; count < 5000; ++count)
            input += lineOf(shuffled(count % 9 == 0 ? gridOf("123") : wikipedia, random)) + '\n';
        const QByteArray alone = run("solve --threads 1", input).out;
        QCOMPARE(alone.size(), input.size());
        QCOMPARE(run("solve --threads 7", input).out, alone);
    }

    void checkOffersRepairs() {
        const Run result = run("check --json", lines({inkala, inkala.with({3, 1}, Digit(7))}));
        const QList<QByteArray> objects = result.out.split('\n');
        QCOMPARE(QJsonDocument::fromJson(objects[0])["verdict"], "unique");
        QCOMPARE(QJsonDocument::fromJson(objects[1])["verdict"], "conflict");
        const QJsonObject repair{{"puzzle", lineOf(inkala).constData()},
                                 {"text", "r4c2 is 7; with 5 the puzzle has one solution"}};
        QVERIFY(QJsonDocument::fromJson(objects[1])["repairs"].toArray().contains(repair));
        QCOMPARE(result.status, 1);
    }

    void hintsFollowThePositionAndPointOutMistakesFirst() {
        Puzzle puzzle{{wikipedia}};
        const QJsonValue step = QJsonDocument::fromJson(
            run("hint --json --technique naked-single", lineOf(wikipedia)).out)["steps"][0];
        QCOMPARE(step["rating"], 2.3);
        QCOMPARE(step["place"][0], (QJsonArray{"r5c5", 5}));
        puzzle.position.setEntry({0, 2}, Digit(1));
        QCOMPARE(run("hint --all", write(puzzle, Layout::Sdk)).out,
                 "The entry in r1c3 is wrong.\n");
    }

    void explainsAndRates() {
        const QJsonDocument path =
            QJsonDocument::fromJson(run("explain --json", lineOf(wikipedia)).out);
        QCOMPARE(path["solved"], true);
        QCOMPARE(path["steps"].toArray().size(), 51);
        QCOMPARE(run("rate", lines({wikipedia, inkala, impossible})).out,
                 "1.2 easy hidden-single\nunrated logic runs out\nunrated no solution\n");
    }

    void generatesWhatWasAskedFor() {
        const QString arguments = "generate --count 3 --level hard --symmetry mirror --seed 5";
        const QByteArray puzzles = run(arguments, "").out;
        QCOMPARE(run(arguments, "").out, puzzles);
        QCOMPARE(run("rate", puzzles).out.count(" hard "), 3);
    }

    void convertsAndSaysWhatItDrops() {
        Puzzle puzzle{{wikipedia}};
        puzzle.position.setEntry({0, 2}, Digit(4));
        const QByteArray sdk = write(puzzle, Layout::Sdk);
        QCOMPARE(run("convert --format sdk", sdk).out, sdk);
        const Run result = run("convert --format line", sdk);
        QCOMPARE(result.out, lines({wikipedia}));
        QVERIFY(result.errors.contains("drops entries"));
        QCOMPARE(result.status, 0);
    }
};

QTEST_GUILESS_MAIN(CliTest)
#include "cli_test.moc"
