#include "core/board/symmetry.h"
#include "core/engine/engine.h"
#include "core/formats/writer.h"
#include "core/listing/code_listing.h"
#include "tests/support/cli.h"
#include "tests/support/learner_sources.h"
#include "tests/support/test_main.h"

#include <QTemporaryDir>
#include <QTemporaryFile>

using namespace lowbit;

class CliTest : public QObject {
    Q_OBJECT

private slots:
    void judgeKeepsItsContract() {
        const QString student = " -- \"" LOWBIT_STUDENT "\" ";
        const CliRun leak = run("judge --json --time-limit 30 --puzzles -" + student + "no-reset",
                                lines({wikipedia, inkala}));
        const QJsonObject report = QJsonDocument::fromJson(leak.out).object();
        QCOMPARE(leak.status, 1);
        QCOMPARE(std::pair(report["passed"].toInt(), report["failed"].toInt()), std::pair(1, 1));
        QCOMPARE(report["failures"][0]["kind"], "state-leak");
        QCOMPARE(report["failures"][0]["puzzles"].toArray().size(), 2);

        const CliRun matrix =
            run("judge --input matrix --puzzles -" + student + "matrix", lines({wikipedia}));
        QVERIFY2(matrix.out.contains("Reading") && matrix.status == 0, matrix.out);
        QVERIFY(run("judge --puzzles -" + student + "stops-at-8", lines({wikipedia}))
                    .out.contains("[.]"));
        for (const QString& wrong :
             QStringList{"-- /no/such/solver", "", "--time-limit 0" + student,
                         "--time-limit soon" + student, "--puzzles -" + student})
            QCOMPARE(run("judge " + wrong, "no puzzle").status, 2);
    }

    void judgeTakesSourceFilesAndFolders() {
        using enum SourceLanguage;
        const QTemporaryDir folder;
        const QMap<QString, Source> sources{
            {"a right.c", learnerSource(C, "count-numbers")},
            {"b.c", learnerSource(C, "count-numbers", "digit <= 9", "digit < 9")},
            {"c.py", learnerSource(Python, "lines", "return False", "return return")}};
        for (const auto& [name, source] : sources.asKeyValueRange()) {
            QFile file(folder.filePath(name));
            QVERIFY(file.open(QIODevice::WriteOnly) && file.write(source.text.toUtf8()) > 0);
        }
        const auto judged = [&](const QString& options, const QString& name) {
            return run("judge --puzzles - " + options + " \"" + folder.filePath(name) + '"',
                       lines({wikipediaSolved.with({8, 8}, {})}));
        };
        const CliRun all = judged("--json", {});
        QJsonArray objects;
        for (const QByteArray& line : all.out.trimmed().split('\n'))
            objects << QJsonDocument::fromJson(line).object();
        QCOMPARE(all.status, 2);
        QCOMPARE(objects.size(), 3);
        QCOMPARE(objects.at(0)["verdict"], "accepted");
        QCOMPARE(objects.at(1)["verdict"], "wrong");
        QVERIFY(objects.at(1)["failures"][0]["source_lines"].isArray());
        QCOMPARE(objects.at(2)["verdict"], "not-run");
        QCOMPARE(objects.at(2)["source_lines"], QJsonArray{5});

        const CliRun table = judged("--csv", "a right.c");
        QCOMPARE(table.status, 0);
        QVERIFY2(table.out.endsWith("a right.c,Accepted,1,0,0,,\n"), table.out);
        const CliRun wrong = judged({}, "b.c");
        QCOMPARE(wrong.status, 1);
        QVERIFY2(wrong.out.contains("1\n    5 3 4 6 7 8 9 1 2 6 7 2"), wrong.out);
        QVERIFY(judged({}, "c.py").errors.contains("Line 5: SyntaxError"));
        QCOMPARE(judged({}, "missing.py").status, 2);
    }

    void replayKeepsItsContract() {
        QTemporaryFile puzzle;
        QVERIFY(puzzle.open() && puzzle.write(lines({inkala})) > 0 && puzzle.flush());
        const QString files = " \"" + puzzle.fileName() + "\" -";
        const QByteArray log = run("trace --headers", lines({wikipedia, inkala})).out;
        const CliRun solved = run("replay --json" + files, log);
        const QJsonObject object = QJsonDocument::fromJson(solved.out).object();
        QCOMPARE(solved.status, 0);
        QCOMPARE(object["verdict"], "solved");
        QCOMPARE(object["step"].toInt(), 20'142);
        QCOMPARE(object["follows"], QJsonArray{"mrv"});

        const CliRun unclear = run("replay" + files, "set 2 2 4\nset 2 2 4\n");
        QVERIFY(unclear.status == 2 && unclear.errors.contains("--base"));
        const CliRun settled = run("replay --base 0" + files, "set 2 2 4\nset 2 2 4\n");
        QVERIFY(settled.status == 1 && settled.out.startsWith("illegal\n  Step 2 "));
    }

    void answersBothKindsOfJudge() {
        const CliRun line = run("", lines({wikipedia, inkala}) + "end\n");
        QCOMPARE(line.out, lines({wikipediaSolved, inkalaSolved}));
        QCOMPARE(line.errors, "");
        QCOMPARE(line.status, 0);
        const CliRun matrix = run("", write({{wikipedia}}, Layout::Matrix));
        QVERIFY(matrix.out.startsWith("5 3 4 6 7 8 9 1 2\n6 7 2 "));
        QCOMPARE(matrix.out.size(), 162);
    }

    void keepsLinesAlignedPastBadRecords() {
        const CliRun result =
            run("solve", lineOf(inkala).chopped(1) + '\n' + lines({gridOf("11"), inkala}));
        QCOMPARE(result.out, "unreadable\nno solution\n" + lines({inkalaSolved}));
        QCOMPARE(result.errors, "stdin:1: line 1 has 80 cells, expected 81\n");
        QCOMPARE(result.status, 2);
        QCOMPARE(run("solve --strategy sequential", lines({gridOf("11")})).status, 1);
    }

    void solvesWithTheStrategyAskedFor() {
        // The empty grid has many solutions, and each of the two strategies finds a different
        // solution first.
        const auto rows = tableIn(fixturePath("puzzles/traces.tsv"), '\t').mid(1);
        QList<QByteArray> solutions;
        for (const auto& row : rows) {
            if (row[0] != "empty")
                continue;
            solutions << run("solve --strategy " + row[2], row[1]).out;
            QCOMPARE(solutions.last(), row[3] + '\n');
        }
        QCOMPARE(solutions.size(), 2);
        QVERIFY(solutions[0] != solutions[1]);
        QCOMPARE(run("solve --strategy fast", lines({inkala})).out, lines({inkalaSolved}));
    }

    void printsInEveryFormat() {
        const std::array<std::pair<QString, QByteArray>, 8> starts{{
            {"line", "534678912672"},
            {"grid", "5 3 4 | 6 7 8 | 9 1 2\n"},
            {"matrix", "5 3 4 6 7 8 9 1 2\n"},
            {"csv", "5,3,4,6,7,8,9,1,2\n"},
            {"markdown", "| 5 | 3 | 4 | 6 | 7 | 8 | 9 | 1 | 2 |\n|---|"},
            {"array", "[[5, 3, 4, 6, 7, 8, 9, 1, 2],\n"},
            {"marks", "+-------+-------+-------+\n| 5 3 4 |"},
            {"sdk", "[Puzzle]\n534678912\n"},
        }};
        for (const auto& [format, start] : starts) {
            const QByteArray solved = run("solve --format " + format, lines({wikipedia})).out;
            QVERIFY2(solved.startsWith(start), solved);
            QCOMPARE(readAll(solved).front().puzzle.position.clues, wikipediaSolved);
            QCOMPARE(run("convert --format " + format, lines({wikipediaSolved})).out, solved);
        }
    }

    void readsTheFilesNamedInTheirOrder() {
        const QString good = fixturePath("formats/read/line-dots.txt");
        const QString bad = fixturePath("formats/refuse/line-short.txt");
        const CliRun result = run(QString(R"(convert --format line "%1" "%2")").arg(bad, good), "");
        QCOMPARE(result.out, "unreadable\n" + contentsOf(good));
        QCOMPARE(result.errors, bad.toUtf8() + ":1: line 1 has 80 cells, expected 81\n");
        QCOMPARE(result.status, 2);
    }

    void describesItself() {
        const QByteArray overview = run("--help", "").out;
        for (const QByteArray command : {"solve", "trace", "count", "check", "convert", "hint",
                                         "explain", "rate", "generate", "compare", "listing"}) {
            QVERIFY2(overview.contains("\n  " + command + ' '), command);
            QVERIFY2(run(command + " --help", "").out.contains(command + " [FILE"), command);
        }
        QVERIFY(run("--version", "").out.startsWith("lowbit-cli 1."));
    }

    void wrongUsageIsTrouble() {
        for (const char* arguments :
             {"frobnicate", "solve --strategy best", "solve --threads 0", "trace --from x",
              "convert", "solve --nope", "solve missing.txt", "trace --strategy fast",
              "compare --strategy mrv --strategy fast", "compare --limit many",
              "listing --language cobol", "listing --strategy fast", "listing puzzles.txt"}) {
            const CliRun result = run(arguments, lines({wikipedia}));
            QVERIFY2(result.status == 2 && result.out.isEmpty() && !result.errors.isEmpty(),
                     arguments);
        }
        QCOMPARE(run("solve", "").status, 2);
    }

    void aFailedWriteIsTrouble() {
        if (!QFile::exists("/dev/full"))
            QSKIP("This system has no /dev/full");
        const CliRun result = run("solve", lines({wikipedia}), "/dev/full");
        QCOMPARE(result.status, 2);
        QVERIFY(result.errors.contains("cannot write"));
    }

    void tracesARangeOfSteps() {
        const QList<QByteArray> all = run("trace", lines({inkala})).out.split('\n');
        QCOMPARE(all.size(), 20142 + 1);
        QCOMPARE(all.first(), "place r8c7 3");
        QCOMPARE(std::ranges::count_if(
                     all, [](const QByteArray& line) { return line.startsWith("undo r"); }),
                 10041);
        QCOMPARE(run("trace --summary --strategy mrv", lines({inkala})).out,
                 lineOf(inkalaSolved) + " 10101 10041\n");
        QCOMPARE(run("trace --from 12130 --steps 2", lines({inkala})).out,
                 "place r4c5 3\n" + all[12130] + '\n');
        QCOMPARE(run("trace --summary --strategy sequential", lines({inkala, gridOf("11")})).out,
                 lineOf(inkalaSolved) + " 49558 49498\nnone 0 0\n");
    }

    void solvesTracesAndComparesWithEveryStrategy() {
        QByteArray table = "puzzle,strategy,outcome,placements,undos\n";
        QByteArray puzzles;
        for (const auto& row : tableIn(fixturePath("puzzles/strategy-traces.tsv"), '\t').mid(1)) {
            const QByteArray outcome = row[3] == "none" ? "none" : "solved";
            table += QByteArrayList{row[1], row[2], outcome, row[4], row[5]}.join(',') + '\n';
            if (row[2] == "sequential")
                puzzles += row[1] + '\n';
            if (row[0] != "many")
                continue;
            QCOMPARE(run("solve --strategy " + row[2], row[1]).out, row[3] + '\n');
            QCOMPARE(run("trace --summary --strategy " + row[2], row[1]).out,
                     row.mid(3).join(' ') + '\n');
        }
        for (const char* arguments : {"compare --threads 1", "compare --threads 3"}) {
            const CliRun result = run(arguments, puzzles);
            QCOMPARE(result.out, table);
            QCOMPARE(result.status, 0);
        }
    }

    void headersNameEachPuzzle() {
        const Grid oneBlank = wikipediaSolved.with({0, 2}, std::nullopt);
        QCOMPARE(run("trace --headers --steps 1", lines({oneBlank, inkala})).out,
                 "# " + lines({oneBlank}) + "place r1c3 4\n# " + lines({inkala}) +
                     "place r8c7 3\n");
    }

    void comparesPastLimitsClashesAndBadRecords() {
        const CliRun result = run("compare --strategy singles --strategy mrv --limit 2",
                                  lineOf(inkala).chopped(1) + '\n' + lines({gridOf("11"), inkala}));
        const QByteArray clash = lineOf(gridOf("11"));
        QCOMPARE(
            result.out.split('\n'),
            (QByteArrayList{"puzzle,strategy,outcome,placements,undos", ",singles,unreadable,,",
                            ",mrv,unreadable,,", clash + ",singles,conflict,0,0",
                            clash + ",mrv,conflict,0,0", lineOf(inkala) + ",singles,limit,2,0",
                            lineOf(inkala) + ",mrv,limit,2,0", ""}));
        QCOMPARE(result.errors, "stdin:1: line 1 has 80 cells, expected 81\n");
        QCOMPARE(result.status, 2);
    }

    void printsTheListingAskedFor() {
        QCOMPARE(run("listing", "").out, wholeListing(Strategy::Mrv, Language::Cpp, Board()));
        QCOMPARE(run("listing --strategy exact-cover --language python", "").out,
                 wholeListing(Strategy::ExactCover, Language::Python, Board()));
        QCOMPARE(run("listing --strategy lcv --language pseudocode", "").out,
                 wholeListing(Strategy::Lcv, Language::Pseudocode, Board()));
    }

    void countsUpToALimit() {
        QCOMPARE(run("count", lines({inkala, {}, impossible})).out, "1\n1000000+\n0\n");
        QCOMPARE(run("count --limit 2", lines({inkala, {}, impossible})).out, "1\n2\n0\n");
        const Grid several = wikipedia.with({0, 0}, {})
                                 .with({0, 1}, {})
                                 .with({1, 0}, {})
                                 .with({2, 1}, {})
                                 .with({2, 2}, {});
        const SolutionCount count = solve(several, 100'000).count;
        QVERIFY(count > 2);
        QCOMPARE(run("count", lines({several})).out, QByteArray::number(qulonglong{count}) + '\n');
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

    void everyParallelCommandTakesAThreadCount() {
        const QByteArray input = lines({wikipedia, wikipedia.with({0, 0}, Digit(3))}).repeated(20);
        for (const QString command : {"count", "check", "hint", "explain", "rate"}) {
            const QByteArray alone = run(command + " --threads 1", input).out;
            QVERIFY2(alone.count('\n') >= 40, qPrintable(command));
            QCOMPARE(run(command + " --threads 3", input).out, alone);
        }
    }

    void checkPrintsVerdictsAndIndentsTheRest() {
        const CliRun unique = run("check", lines({inkala}));
        QCOMPARE(unique.out, "unique\n");
        QCOMPARE(unique.status, 0);
        const CliRun result = run("check", lines({{}, impossible, inkala.with({3, 1}, Digit(7))}));
        QList<QByteArray> verdicts = result.out.trimmed().split('\n');
        verdicts.removeIf([](const QByteArray& line) { return line.startsWith("  "); });
        QCOMPARE(verdicts.join(' '), "multiple none conflict");
        QVERIFY(result.out.contains("\n  r4c2 is 7; with 5 the puzzle has one solution\n"));
        QCOMPARE(result.status, 1);
    }

    void checkNamesAContradictionOrSuggestsCluesWhereNothingRepairs() {
        const QJsonDocument clash =
            QJsonDocument::fromJson(run("check --json", lines({gridOf("11")})).out);
        QCOMPARE(clash["contradiction"], (QJsonArray{"r1c1", "r1c2"}));
        const QJsonDocument open =
            QJsonDocument::fromJson(run("check --json", lines({Grid()})).out);
        QCOMPARE(run("count", open["suggestion"].toString().toUtf8()).out, "1\n");
    }

    void checkOffersRepairs() {
        const CliRun result = run("check --json", lines({inkala, inkala.with({3, 1}, Digit(7))}));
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

    void hintGivesOneStepOrAllOrSaysWhyNone() {
        const QByteArray easiest = run("hint", lines({wikipedia})).out;
        QVERIFY2(easiest.startsWith("1.2 hidden-single: ") && easiest.count('\n') == 1, easiest);
        const QByteArray all = run("hint --all", lines({wikipedia})).out;
        QVERIFY(all.startsWith(easiest) && all.contains("\n2.3 naked-single: "));
        const QJsonDocument done =
            QJsonDocument::fromJson(run("hint --json", lines({wikipediaSolved})).out);
        QCOMPARE(done["solved"], true);
        QCOMPARE(done["note"], "The puzzle is solved.");
    }

    void hintTakesTheNameOfEveryTechnique() {
        QSet<QByteArray> names;
        for (const auto& fields : tableIn(fixturePath("puzzles/technique-cases.txt"), ':')) {
            if (names.contains(fields[1]))
                continue;
            names.insert(fields[1]);
            const QJsonValue step = QJsonDocument::fromJson(
                run("hint --json --technique " + fields[1], fields.join(':')).out)["steps"][0];
            QCOMPARE(step["technique"], fields[1].constData());
            QCOMPARE(step["eliminate"].toArray().isEmpty(), fields[5].isEmpty());
            QVERIFY(!step["text"].toString().isEmpty());
        }
        QVERIFY(names.size() >= 43);
    }

    void explainsAndRates() {
        QCOMPARE(run("explain", lineOf(wikipedia)).out.count(" hidden-single: "), 51);
        const QJsonDocument path =
            QJsonDocument::fromJson(run("explain --json", lineOf(wikipedia)).out);
        QCOMPARE(path["solved"], true);
        QCOMPARE(path["steps"].toArray().size(), 51);
        QCOMPARE(run("rate", lines({wikipedia, inkala, impossible})).out,
                 "1.2 easy hidden-single\n10.7 extreme nested-chains\nunrated no solution\n");
    }

    void generatesWhatWasAskedFor() {
        const QString arguments = "generate --count 3 --level hard --symmetry mirror --seed 5";
        const QByteArray puzzles = run(arguments, "").out;
        QCOMPARE(run(arguments, "").out, puzzles);
        QCOMPARE(run("rate", puzzles).out.count(" hard "), 3);
        QVERIFY(run("generate --seed 5", "").out != run("generate --seed 6", "").out);
    }

    void canonicalAndUniqueSeeThroughAShuffle() {
        Random random(1);
        const QByteArray input = lines({inkala, wikipedia, shuffled(inkala, random)});
        const QList<QByteArray> forms = run("canonical", input).out.split('\n');
        QVERIFY(forms[0] == forms[2] && forms[0] != forms[1] && forms[0].startsWith("........1"));
        QCOMPARE(run("convert --unique --format line", input).out, lines({inkala, wikipedia}));
    }

    void generatesByTechniqueAndOnAPattern() {
        const QByteArray wing = run("generate --technique xy-wing --seed 1", "").out;
        QVERIFY(run("explain", wing).out.contains(" xy-wing: "));
        const Grid fitted = gridOf(run("generate --pattern - --seconds 100", lines({wikipedia}))
                                       .out.trimmed()
                                       .toStdString());
        QCOMPARE(fitted.filled(), wikipedia.filled());
        QCOMPARE(run("count", lines({fitted})).out, "1\n");

        QCOMPARE(run("generate --pattern - --read-as line", lines({wikipedia})).errors, "");
        QCOMPARE(run("generate --pattern - --seconds 0.001", lines({antiBruteForce})).status, 1);
        QVERIFY(run("generate --pattern -", lines({gridOf("123")})).errors.contains("17 clues"));
        for (const QString wrong : {"--technique nested-chains", "--technique finned-x-wing",
                                    "--technique x-wing --level easy", "--pattern - --seconds soon",
                                    "--pattern - --symmetry mirror"})
            QCOMPARE(run("generate " + wrong, lines({wikipedia})).status, 2);
    }

    void generatesEveryLevel() {
        for (const QByteArray level : {"easy", "medium", "hard", "expert", "extreme"})
            QCOMPARE(run("rate", run("generate --seed 1 --level " + level, "").out)
                         .out.split(' ')
                         .value(1),
                     level);
    }

    void generatesEverySymmetry() {
        const std::array<std::pair<QString, Symmetry>, 4> kinds{
            {{"rotational", Symmetry::Rotational},
             {"mirror", Symmetry::Mirror},
             {"diagonal", Symmetry::Diagonal},
             {"none", Symmetry::None}}};
        for (const auto& [name, asked] : kinds) {
            const QByteArray line = run("generate --seed 1 --symmetry " + name, "").out.trimmed();
            const CellSet pattern = Grid::fromLine(line.toStdString()).value().filled();
            for (const Symmetry kind : {Symmetry::Rotational, Symmetry::Mirror, Symmetry::Diagonal})
                QVERIFY2(hasSymmetry(pattern, kind, 9) == (kind == asked), qPrintable(name));
        }
    }
};

LOWBIT_TEST(CliTest)
#include "cli_test.moc"
