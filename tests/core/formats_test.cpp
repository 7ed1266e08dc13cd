#include "core/formats/splice.h"
#include "core/search/search.h"
#include "tests/support/puzzles.h"
#include "ui/wording/file_text.h"

#include <QDir>

using namespace lowbit;

class FormatsTest : public QObject {
    Q_OBJECT

    /// Wikipedia's puzzle, a row a line. '%' in the row's pattern is its cells and '@' its number.
    static QString rows(const QString& blank, const QString& between,
                        const QString& pattern = "%\n") {
        QString text;
        for (int row = 0; row < 9; ++row) {
            QStringList cells;
            for (const char cell : lineOf(wikipedia).mid(qsizetype{row} * 9, 9))
                cells << (cell == '.' ? blank : QChar(cell));
            text += QString(pattern)
                        .replace('@', QString::number(row + 1))
                        .replace('%', cells.join(between));
        }
        return text;
    }

    static std::optional<QByteArray> spliced(const QByteArray& source, const Changes& changes) {
        Collection records;
        for (const Record& record : readAll(source))
            records.append(record);
        const auto result = splice(source, records, changes);
        return result ? std::optional(result->bytes) : std::nullopt;
    }

    static Puzzle randomPuzzle(Random& random) {
        Puzzle puzzle{{randomGrid(random, random.below(60))},
                      random.below(2) == 0 ? "" : "=1+2 <b>数独</b> #7"};
        for (int move = random.below(3) * 6; move > 0; --move) {
            const Cell cell = random.pick(puzzle.position.digits().blanks());
            if (move % 2 == 0)
                puzzle.position.setEntry(cell, random.digit());
            else
                puzzle.position.marks[cell] = {random.digit(), random.digit()};
            puzzle.played += std::chrono::seconds(50);
        }
        return puzzle;
    }

private slots:
    void readsAPuzzleAsPeopleKeepIt_data() {
        QTest::addColumn<QString>("text");
        const QString line = lineOf(wikipedia);
        const QString solved = lineOf(wikipediaSolved);
        QTest::newRow("judge's lines") << line + "\nEND\nnot read 123456\n";
        QTest::newRow("count and matrix") << "1\n" + rows("0", " ");
        QTest::newRow("old Mac line ends") << rows(".", "", "%\r");
        QTest::newRow("date above") << "2024-05-03\n" + rows("_", " ");
        QTest::newRow("double spaced") << rows("x", "", "%\n\n");
        QTest::newRow("dashes, ruled") << "-----+-----\n" + rows("-", "", "%\n-----+-----\n");
        QTest::newRow("dotted frame") << ".....................\n" + rows(".", " ", ": % :\n");
        QTest::newRow("forum quote")
            << "[code]\n" + rows(".", " ", "> %\n") + "[/code]\nThanks, 2 cents";
        QTest::newRow("labels") << "  1 2 3 4 5 6 7 8 9\n" + rows(".", " ", "@ %\n");
        QTest::newRow("named rows") << rows("0", " ", "Row @: %\n");
        QTest::newRow("ellipses") << rows(".", "").replace("...", "…");
        QTest::newRow("sheet at B3")
            << "Monday,,,,,,,,,\n,,,,,,,,,\n" + rows("", ",", ",%\n") + ",,,,,,,,,\n";
        QTest::newRow("sheet with labels")
            << "\tA\tB\tC\tD\tE\tF\tG\tH\tI\n" + rows("", "\t", "@\t%\n");
        QStringList frame = rows("0", ",").split('\n', Qt::SkipEmptyParts);
        for (int row = 0; row < 9; ++row)
            frame[row].prepend(QString::number(row) + ',');
        QTest::newRow("data frame") << ",0,1,2,3,4,5,6,7,8\n" + frame.join('\n');
        QTest::newRow("quoted fields") << rows("", "\";\"", "\"%\"\r\n");
        QTest::newRow("81 fields") << rows("0", ",", "%,");
        QTest::newRow("nine groups") << rows(".", "", "%/");
        QTest::newRow("C") << "int grid[9][9] = {\n" + rows("0", ", ", "  {%}, // row @\n") + "};";
        QTest::newRow("flat array") << "let b = [\n" + rows("null", ",", "%,\n") + "];";
        QTest::newRow("characters") << "new char[][]{" + rows(".", "','", "{'%'},") + "}";
        QTest::newRow("strings") << "rows = [" + rows(".", "", "\"%\", ") + "]";
        QTest::newRow("strings on lines") << "rows = [\n" + rows("0", "", "  '%',\n") + "]";
        QTest::newRow("indented JSON")
            << "{\n \"id\": 7,\n \"board\": [\n" + rows("0", ",\n", "[\n%\n],\n") + "]\n}";
        QTest::newRow("numpy") << "[" + rows("0", " ", " [%]\n") + "]";
        QTest::newRow("JSON fields")
            << QString("{'solution': '%1', 'puzzle': '%2'}").arg(solved, line).replace('\'', '"');
        const QString nested = '[' + rows("0", ",", "[%],") + ']';
        QTest::newRow("list beside a string")
            << "{'puzzle':" + nested + ",'solution':'" + solved + "'}";
        QTest::newRow("solution list first")
            << '[' + write({{wikipediaSolved}}, Layout::Array) + ',' + nested + ']';
        QTest::newRow("slashes in a string") << "{'from':'http://a #1','grid':" + nested + '}';
        QTest::newRow("named groups") << "Hard: " + rows(".", "", "%/");
        QTest::newRow("escaped rows") << "grid = '" + rows(".", "", "%\\n") + "'";
        QTest::newRow("numbered with a hash") << "#12 " + line;
        QTest::newRow("bold") << "**" + line + "**";
        QTest::newRow("tight forum tags") << "[code]" + rows(".", "").trimmed() + "[/code]";
        QTest::newRow("solution on the next line") << "Puzzle: " + line + "\nSolution: " + solved;
        QTest::newRow("solution below")
            << rows(".", "") + "Solution:\n" + write({{wikipediaSolved}}, Layout::Grid);
        QTest::newRow("spaces for blanks")
            << rows(" ", "", "%\n").replace(QRegularExpression("(...)(...)(...)"), "|\\1|\\2|\\3|");
    }
    void readsAPuzzleAsPeopleKeepIt() {
        QFETCH(const QString, text);
        const std::vector<Record> records = readAll(text.toUtf8());
        QVERIFY2(!records.front().error,
                 qPrintable(FileText::describe(records.front().error.value_or(ReadError{}))));
        QCOMPARE(records.size(), 1U);
        QCOMPARE(records.front().puzzle.position.clues, wikipedia);
    }

    void namesTheLineAndTheCause_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("message");
        const QString line = lineOf(wikipedia);
        const QString grid = rows(".", "");
        QTest::newRow("short line") << line.chopped(1) << "line 1 has 80 cells, expected 81";
        QTest::newRow("short beside solution")
            << line.chopped(1) + ',' + lineOf(wikipediaSolved) << "line 1 has 80 cells";
        QTest::newRow("letter") << "\n" + QString(line).replace(40, 1, 'o') << "line 2 has \"o\"";
        QTest::newRow("eight rows") << grid.mid(10) << "line 1 has 8 rows";
        QTest::newRow("seventeen rows") << grid.mid(10) + grid << "line 1 has 17 rows";
        QTest::newRow("typo in a matrix")
            << rows("0", " ").replace(0, 1, "51") << "line 1 has \"51\"";
        QTest::newRow("extra field") << "," + rows("", ",") << "line 1 has 10 cells";
        QTest::newRow("8 and 10 in code")
            << "[" + rows("0", ",", "[%],").replace(",0],[6", "],[0,6") + "]"
            << "line 1 has 8 cells";
        QTest::newRow("foreign state")
            << "[Puzzle]\n" + grid + "[State]\n" + grid.mid(10) + grid.left(10)
            << "line 12 does not fit";
        QTest::newRow("strange blanks") << rows("o", "") << "line 1 has \"o\"";
        QTest::newRow("hashes for blanks") << rows("#", " ") << "line 1 has \"#\"";
        QTest::newRow("rounded") << "2,4.30021E+78" << "a spreadsheet rounded";
        QTest::newRow("binary") << QString("a") + QChar::Null + 'b' << "line 1 is not text";
        QTest::newRow("prose") << "Nothing here" << "no puzzle";
        QTest::newRow("endless line") << QString(longestLine + 1, 'a') << "line 1 is longer";
        QTest::newRow("deep brackets") << QString(100, '[') << "nested more than 64";
        QTest::newRow("deep XML") << "<?xml version='1.0'?>" + QString("<a>").repeated(100)
                                  << "nested more than 64";
        QTest::newRow("cut XML") << "<opensudoku>\n<game data='" << "not well-formed";
    }
    void namesTheLineAndTheCause() {
        QFETCH(const QString, text);
        QFETCH(const QString, message);
        const QString said = FileText::describe(readAll(text.toUtf8()).front().error.value());
        QVERIFY2(said.contains(message), qPrintable(said));
    }

    void aGridWithAMissingRowDoesNotBorrowFromTheNext() {
        const auto records = readAll((rows(".", "").mid(10) + '\n' + rows(".", "")).toUtf8());
        QCOMPARE(records.size(), 2U);
        QVERIFY(records[0].error);
        QCOMPARE(records[1].puzzle.position.clues, wikipedia);
    }

    void endClosesAJudgesInputButNotAProgram() {
        const QByteArray block = write({{wikipedia}}, Layout::Array) + "end\n";
        QCOMPARE(readAll(block + block).size(), 2U);
    }

    void readsEverySample() {
        REQUIRE_CORPUS();
        const auto samples = corpusTable("formats/expected.tsv", '\t').mid(1);
        QVERIFY(samples.size() > 50);
        for (const auto& sample : samples) {
            const auto records = readAll(contentsOf(corpusPath("formats/" + sample[0])));
            if (sample[0].startsWith("optional") && records.front().error)
                continue;
            QVERIFY2(std::ssize(records) == sample[1].toInt(), sample[0]);
            QVERIFY2(std::ranges::none_of(
                         records, [](const Record& record) { return record.error.has_value(); }),
                     sample[0]);
            Search expected(gridOf(sample[2].toStdString()), Strategy::Mrv);
            Search actual(records.front().puzzle.position.clues, Strategy::Mrv);
            if (sample[3] == "no") {
                expected.runTo();
                actual.runTo();
            }
            QVERIFY2(actual.grid() == expected.grid(), sample[0]);
        }
    }

    void readsAPlayersProgress() {
        REQUIRE_CORPUS();
        for (const char* name :
             {"hodoku-library-state.txt", "sadman-sections.sdk", "simple-clipboard-3grids.txt",
              "simple-framed-moves.ss", "progress.sdx"}) {
            const Position position =
                readAll(contentsOf(corpusPath("formats/read/") + name)).front().puzzle.position;
            QVERIFY2(position.entries == Grid().with({0, 2}, Digit(4)).with({4, 4}, Digit(5)),
                     name);
            QVERIFY2(position.marks[Cell(0, 3)].contains(Digit(6)), name);
        }
    }

    void refusesEveryBadSample() {
        REQUIRE_CORPUS();
        const QFileInfoList files = QDir(corpusPath("formats/refuse")).entryInfoList(QDir::Files);
        QVERIFY(!files.isEmpty());
        for (const QFileInfo& file : files) {
            const auto records = readAll(contentsOf(file.filePath()));
            QCOMPARE(records.size(), file.baseName() == "bad-line-among-good" ? 3U : 1U);
            QVERIFY2(records[records.size() / 2].error, qPrintable(file.fileName()));
        }
    }

    void whatIsWrittenReadsBack() {
        Random random(5);
        for (int round = 0; round < 800; ++round) {
            const Layout layout = writableLayouts.at(round % writableLayouts.size()).layout;
            const std::array puzzles{randomPuzzle(random), randomPuzzle(random)};
            const QByteArray text = write(puzzles[0], layout) + separatorFor(layout).toByteArray() +
                                    write(puzzles[1], layout);
            const std::vector<Record> records = readAll(text);
            QVERIFY2(records.size() == 2 && !records[0].error && !records[1].error, text);
            for (std::size_t index = 0; index < 2; ++index) {
                const Puzzle& got = records[index].puzzle;
                QVERIFY2(lossesOf(puzzles[index], layout).clueStatus ||
                             got.position.clues == puzzles[index].position.clues,
                         text);
                QVERIFY2(layout != Layout::Sdk || got == puzzles[index], text);
            }
        }
    }

    void savingKeepsWhatWasNotTouched() {
        const QByteArray a = lineOf(wikipedia);
        const QByteArray b = lineOf(inkala);
        const QByteArray c = lineOf(impossible);
        const QByteArray head = "# caf\xE9\r\n" + a + " easy\r\n" + a.chopped(2) + "\r\n";
        const Changes changes{{{2, {{impossible}, "id7 9.1"}}, {firstAdded, {{inkala}}}}, {3}};
        QCOMPARE(spliced(head + "id7," + b + ",9.1\r\n" + a + "\r\nend\r\n", changes).value(),
                 head + "id7," + c + ",9.1\r\n" + b + "\r\nend\r\n");
    }

    void savingKeepsAGridsLayout() {
        for (const LayoutName& name : writableLayouts) {
            const auto both = [&](const Grid& second) {
                return "# mine\n" + write({{antiBruteForce}}, name.layout) + '\n' +
                       write({{second}}, name.layout);
            };
            const Grid edited = inkala.with({0, 0}, std::nullopt);
            QCOMPARE(spliced(both(inkala), {{{1, {{edited}}}}, {}}).value_or(name.name),
                     both(edited));
        }
    }

    void savingKeepsASolutionBelowItsPuzzle() {
        const QByteArray below =
            "# checked\nSolution:\n" + write({{wikipediaSolved}}, Layout::Grid);
        const Puzzle edited{{wikipedia.with({0, 0}, {})}};
        QCOMPARE(spliced(write({{wikipedia}}, Layout::Grid) + below, {{{0, edited}}, {}}).value(),
                 write(edited, Layout::Grid) + below);
    }

    void aProgramOrXmlIsNeverCutInto() {
        QVERIFY(!spliced("['" + lineOf(wikipedia) + "']", {{{firstAdded, {{inkala}}}}, {}}));
        const Changes changes{{{0, {{inkala}}}}, {}};
        QVERIFY(!spliced(("board = [\n" + rows("0", ", ", "[%],\n") + "]").toUtf8(), changes));
        QVERIFY(!spliced("<opensudoku>\n<game data='" + lineOf(wikipedia) + "'/>\n</opensudoku>",
                         changes));
    }
};

QTEST_GUILESS_MAIN(FormatsTest)
#include "formats_test.moc"
