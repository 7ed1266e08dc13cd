// Tests how the command line reads and converts files.

#include "core/formats/writer.h"
#include "tests/support/cli.h"
#include "tests/support/test_main.h"

#include <QTemporaryFile>

using namespace lowbit;

class CliFilesTest : public QObject {
    Q_OBJECT

private slots:
    void oneLayoutCanBeForced() {
        QCOMPARE(run("count --read-as line", lines({inkala})).out, "1\n");
        QVERIFY(
            run("count --read-as grid", lines({inkala})).errors.contains("in the layout \"line\""));
        QVERIFY(run("count --read-as any", lines({inkala})).errors.contains("triples"));
    }

    void convertsAndSaysWhatItDrops() {
        Puzzle puzzle{{wikipedia}};
        puzzle.position.setEntry({0, 2}, Digit(4));
        const QByteArray sdk = write(puzzle, Layout::Sdk);
        QCOMPARE(run("convert --format sdk", sdk).out, sdk);
        const CliRun result = run("convert --format line", sdk);
        QCOMPARE(result.out, lines({wikipedia}));
        QVERIFY(result.errors.contains("drops entries"));
        QCOMPARE(result.status, 0);
    }

    void aChoiceOfReadingIsANoteAndTheOtherReadingAnOption() {
        const QByteArray text = lines({wikipedia, wikipediaSolved});
        const CliRun told = run("solve", text);
        QCOMPARE(told.out, lines({wikipediaSolved}));
        QCOMPARE(told.status, 0);
        QVERIFY(told.errors.startsWith("stdin:2: note: the full grid") &&
                told.errors.contains("--every-grid"));
        const CliRun other = run("solve --every-grid", text);
        QCOMPARE(other.out, lines({wikipediaSolved, wikipediaSolved}));
        QCOMPARE(other.errors, "");
    }

    void convertKeepsAFullGridAPuzzleAndSaysThatCommentsGo() {
        const QByteArray both =
            write({{wikipedia}, "Monday"}, Layout::Sdk) + write({{wikipediaSolved}}, Layout::Sdk);
        for (const LayoutName& name : writableLayouts) {
            const CliRun converted = run(QString("convert --format ") + name.name, both);
            QVERIFY2(!converted.errors.contains("comments"), name.name);
            QCOMPARE(run("count", converted.out).out, "1\n1\n");
        }
        QVERIFY(
            run("convert --format sdk", "# mine\n" + lines({inkala})).errors.contains("comments"));
    }

    void uniqueKeepsEveryCopyWithProgress() {
        const Puzzle fresh{{wikipedia}};
        const Puzzle played{{wikipedia, gridOf("..4")}};
        const QByteArray text =
            write(fresh, Layout::Sdk) + write(played, Layout::Sdk) + write(fresh, Layout::Sdk);
        QCOMPARE(run("convert --unique --format sdk", text).out,
                 write(fresh, Layout::Sdk) + '\n' + write(played, Layout::Sdk));
        const CliRun cluesOnly = run("convert --unique --format line", text);
        QCOMPARE(cluesOnly.out, lines({wikipedia}));
        QVERIFY(cluesOnly.errors.contains("drops entries"));
    }

    void aFileIsNotAppendedToItself() {
        QTemporaryFile file;
        QVERIFY(file.open() && file.write(lines({inkala})) > 0 && file.flush());
        QProcess process;
        process.setStandardOutputFile(file.fileName(), QIODevice::Append);
        process.start(QCoreApplication::applicationDirPath() + "/../bin/lowbit-cli",
                      {"convert", "--format", "line", file.fileName()});
        QVERIFY(process.waitForFinished());
        QCOMPARE(process.exitCode(), 2);
        QCOMPARE(contentsOf(file.fileName()), lines({inkala}));
    }

    void aSourceIsNotAppendedToItself() {
        QTemporaryFile file(QDir::temp().filePath("XXXXXX.py"));
        QVERIFY(file.open() && file.write("print(input())\n") > 0 && file.flush());
        QProcess process;
        process.setStandardOutputFile(file.fileName(), QIODevice::Append);
        process.start(QCoreApplication::applicationDirPath() + "/../bin/lowbit-cli",
                      {"judge", file.fileName()});
        QVERIFY(process.waitForFinished());
        QCOMPARE(process.exitCode(), 2);
        QCOMPARE(contentsOf(file.fileName()), "print(input())\n");
    }

    void everyCommandKeepsToASukakusCandidates() {
        Givens none = wikipedia;
        none.excluded[Cell(0, 2)] = {Digit(4)};
        const QByteArray text = QByteArray::fromStdString(none.toLine()) + '\n';
        for (const auto& [command, answer] : QList<std::pair<QString, QByteArray>>{
                 {"solve", "no solution"},
                 {"solve --strategy lcv", "no solution"},
                 {"count", "0\n"},
                 {"check", "none"},
                 {"rate", "no solution"},
                 {"hint", "no solution"},
                 {"explain", "no solution"},
                 {"trace --summary", "none"},
                 {"compare --strategy mrv", text.trimmed() + ",mrv,none"},
                 {"convert --format grid", text},
                 {"canonical", "unreadable"}})
            QVERIFY2(run(command, text).out.contains(answer), qPrintable(command));
        QVERIFY(run("judge --puzzles - -- true", text).errors.contains("Sukaku"));

        Random random(6);
        const QByteArray proper =
            QByteArray::fromStdString(randomSukaku(random, inkalaSolved).toLine()) + '\n';
        QCOMPARE(run("solve", run("convert --format sdk", proper).out).out, lines({inkalaSolved}));
        QVERIFY(!run("rate", proper).out.contains("unrated"));
        QVERIFY(run("explain --json", proper).out.contains("\"solved\":true"));
        const QByteArray other =
            QByteArray::fromStdString(randomSukaku(random, inkalaSolved).toLine()) + '\n';
        QCOMPARE(run("convert --unique --format line", proper + other + proper).out,
                 proper + other);
    }
};

LOWBIT_TEST(CliFilesTest)
#include "cli_files_test.moc"
