#include "core/formats/writer.h"
#include "core/search/search.h"
#include "core/wording/file_text.h"
#include "tests/support/puzzles.h"
#include "tests/support/test_main.h"

#include <QDir>

using namespace lowbit;

class FormatsTest : public QObject {
    Q_OBJECT

    /// Returns Wikipedia's puzzle as nine rows of text. Each row is a copy of `pattern`, in which
    /// '%' is replaced by the row's cells and '@' by the row's number.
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
        const QString emptyRow = QString(80, u',') + '\n';
        QTest::newRow("81 fields among empty rows")
            << "Monday" + emptyRow + emptyRow + rows("", ",", "%,").chopped(1) + '\n' + emptyRow;
        QTest::newRow("an id and 81 fields under a title")
            << "Monday," + emptyRow + ',' + emptyRow + "first," + rows("0", ",", "%,").chopped(1);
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
        QTest::newRow("strange blanks") << rows("o", "").replace(2, 1, '.') << "line 1 has \"o\"";
        QTest::newRow("hashes for blanks") << rows("#", " ") << "line 1 has \"#\"";
        QTest::newRow("rounded") << "2,4.30021E+78" << "a spreadsheet rounded";
        QTest::newRow("binary") << QString("a") + QChar::Null + 'b' << "line 1 is not text";
        QTest::newRow("prose") << "Nothing here" << "no puzzle";
        QTest::newRow("endless line") << QString(longestLine + 1, 'a') << "line 1 is longer";
        QTest::newRow("deep brackets") << QString(100, '[') << "nested more than 64";
        QTest::newRow("deep XML") << "<?xml version='1.0'?>" + QString("<a>").repeated(100)
                                  << "nested more than 64";
        QTest::newRow("endless tag")
            << "<opensudoku>\n<game data='" + QString(2 * longestXmlItem, 'a')
            << "XML item at line 2 is longer";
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

    void ruledGridsMayAbut() {
        const QByteArray both =
            write({{wikipedia}}, Layout::Grid) + write({{inkala}}, Layout::Grid);
        const std::vector<Record> records = readAll(both + both);
        QCOMPARE(records.size(), 4U);
        QVERIFY(std::ranges::none_of(
            records, [](const Record& record) { return record.error.has_value(); }));
        QCOMPARE(records.at(2).puzzle.position.clues, wikipedia);
        QCOMPARE(records.at(3).puzzle.position.clues, inkala);
    }

    void endClosesAJudgesInputButNotAProgram() {
        const QByteArray block = write({{wikipedia}}, Layout::Array) + "end\n";
        QCOMPARE(readAll(block + block).size(), 2U);
    }

    void anUnknownSectionIsNotReadAsAPuzzleOrAsProgress() {
        const QByteArray own = write({{wikipedia}}, Layout::Sdk);
        const QByteArray grid = write({{inkala}}, Layout::Grid);
        for (const QByteArray& body :
             {grid, QByteArray(grid).replace("------+-------+------", ""), lineOf(inkala) + '\n',
              QByteArray("seconds=9\nI024\n"), QByteArray("\nSome words\n")}) {
            const auto records = readAll(own + "[Extra]\n" + body + own);
            QVERIFY2(records.size() == 2 && !records[0].error, body);
            QVERIFY2(records[0].puzzle == Puzzle{{wikipedia}}, body);
            QVERIFY2(records[1].puzzle == Puzzle{{wikipedia}}, body);
        }
    }

    void aPuzzleAfterAnUnknownSectionOrUnderANameInBracketsIsRead() {
        const QByteArray own = write({{wikipedia}}, Layout::Sdk);
        const QByteArray grid = write({{inkala}}, Layout::Grid);
        for (const QByteArray& above : QList<QByteArray>{
                 own + "[Notes]\nSome words\n\n", own + "[Puzzle 2]\n", own + "[Time]\nseconds=5\n",
                 "[Easy]\n" + write({{wikipedia}}, Layout::Grid) + "[Hard]\n"}) {
            const auto records = readAll(above + grid);
            QVERIFY2(records.size() == 2 && records[1].puzzle.position.clues == inkala, above);
        }
    }

    void readsEverySample_data() { addFixtureAndCorpusRows("formats"); }
    void readsEverySample() {
        QFETCH(const QString, path);
        const auto samples = tableIn(path + "/expected.tsv", '\t').mid(1);
        const QStringList files = QDir(path + "/read").entryList(QDir::Files);
        QVERIFY(files.size() > 30);
        for (const QString& file : files)
            QVERIFY2(std::ranges::any_of(
                         samples,
                         [&](const auto& sample) { return sample[0] == "read/" + file.toUtf8(); }),
                     qPrintable(file));
        for (const auto& sample : samples) {
            const auto records = readAll(contentsOf(path + '/' + sample[0]));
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

    void readingOnlyCluesGivesThoseOfTheRecords() {
        const QByteArray line = lineOf(inkala) + '\n';
        const std::array<QByteArray, 9> pieces{line.repeated(450),
                                               line,
                                               lineOf(inkalaSolved) + '\n',
                                               "# A comment\n",
                                               "A title\n",
                                               "\n",
                                               line.sliced(1),
                                               lineOf(wikipedia) + " 1.2\r\n",
                                               write({{wikipedia}}, Layout::Sdk)};
        Random random(9);
        for (int round = 0; round < (sanitized ? 10 : 100); ++round) {
            QByteArray text;
            for (int count = random.below(12); count > 0; --count)
                text += pieces.at(random.below(pieces.size()));
            std::vector<Record> mixed;
            Reader reader(text);
            std::vector<classic::Grid> lines;
            for (bool more = true; more;) {
                reader.nextLines(lines, 1 + random.below(600));
                for (const classic::Grid& clues : lines)
                    mixed.push_back({.puzzle = {{clues}}});
                const std::optional<Record> other = reader.next();
                more = other.has_value();
                if (more)
                    mixed.push_back(*other);
            }
            const auto gist = [](const Record& record) {
                return std::tuple(record.puzzle.position.clues, record.layout,
                                  record.error ? record.error->line : 0);
            };
            QVERIFY(std::ranges::equal(mixed, readAll(text), {}, gist, gist));
        }
    }

    void readsAPlayersProgress_data() {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QByteArray>("entries");
        QTest::addColumn<QByteArray>("cellName");
        QTest::addColumn<QByteArray>("marks");
        for (const auto& row : tableIn(fixturePath("formats/progress.tsv"), '\t').mid(1))
            QTest::newRow(row[0]) << fixturePath("formats/" + row[0]) << row[1] << row[2] << row[3];
        if (!hasCorpus())
            return;
        const Grid entries = Grid().with({0, 2}, Digit(4)).with({4, 4}, Digit(5));
        for (const auto& [name, marks] : {std::pair{"hodoku-library-state.txt", "6"},
                                          {"sadman-sections.sdk", "26"},
                                          {"simple-clipboard-3grids.txt", "26"},
                                          {"simple-framed-moves.ss", "6"},
                                          {"progress.sdx", "26"}})
            QTest::addRow("corpus %s", name)
                << corpusPath("formats/read/") + name << lineOf(entries) << QByteArray("r1c4")
                << QByteArray(marks);
    }
    void readsAPlayersProgress() {
        QFETCH(const QString, path);
        QFETCH(const QByteArray, entries);
        QFETCH(const QByteArray, cellName);
        QFETCH(const QByteArray, marks);
        const Position position = readAll(contentsOf(path)).front().puzzle.position;
        QCOMPARE(lineOf(position.entries), entries);
        QByteArray found;
        for (const Digit digit : position.marks[Cell(cellName[1] - '1', cellName[3] - '1')])
            found += classic::characterOf(digit);
        QCOMPARE(found.isEmpty() ? "none" : found, marks);
    }

    void readsAnSdkRecordsTitleAndTime() {
        const Puzzle puzzle =
            readAll(contentsOf(fixturePath("formats/read/progress.sdk"))).front().puzzle;
        QCOMPARE(puzzle.title, "Half an hour in");
        QCOMPARE(puzzle.played.count(), 1800);
    }

    void refusesEveryBadSample_data() { addFixtureAndCorpusRows("formats/refuse"); }
    void refusesEveryBadSample() {
        QFETCH(const QString, path);
        const QFileInfoList files = QDir(path).entryInfoList(QDir::Files);
        QVERIFY(!files.isEmpty());
        for (const QFileInfo& file : files) {
            const auto records = readAll(contentsOf(file.filePath()));
            QCOMPARE(records.size(), file.baseName() == "bad-line-among-good" ? 3U : 1U);
            QVERIFY2(records[records.size() / 2].error, qPrintable(file.fileName()));
        }
    }

    void namesTheFaultOfEveryBadSample() {
        const auto rows = tableIn(fixturePath("formats/refusals.tsv"), '\t').mid(1);
        QCOMPARE(rows.size(), QDir(fixturePath("formats/refuse")).entryList(QDir::Files).size());
        for (const auto& row : rows) {
            const auto records = readAll(contentsOf(fixturePath("formats/refuse/" + row[0])));
            const QString said = FileText::describe(records[records.size() / 2].error.value());
            QVERIFY2(said.contains(row[1]), row[0] + ": " + said.toUtf8());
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
                const Grid& clues = puzzles[index].position.clues;
                QVERIFY2(got.position.clues.extends(clues), text);
                QVERIFY2(lossesOf(puzzles[index], layout).clueStatus ==
                             (got.position.clues != clues),
                         text);
                QVERIFY2(layout != Layout::Sdk || got == puzzles[index], text);
            }
        }
    }
};

LOWBIT_TEST(FormatsTest)
#include "formats_test.moc"
