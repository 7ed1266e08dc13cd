// Checks that the file reader finds every puzzle in a text, returns no puzzle that is not there,
// and reports text that can be read in more than one way.

#include "core/formats/writer.h"
#include "tests/support/account.h"
#include "tests/support/spelled_grids.h"
#include "tests/support/test_main.h"

using namespace lowbit;
using namespace lowbit::accounts;
using namespace lowbit::spelling;

class AccountingTest : public QObject {
    Q_OBJECT

    static QByteArray rows(const Grid& grid) { return textOf(grid, styles()[0]); }
    static QByteArray framed(const Grid& grid) { return textOf(grid, styles()[2]); }

    /// Returns a text with one copy of the pattern `clue` or `blank` for each cell of Wikipedia's
    /// puzzle. In a pattern, $r and $c become the row and the column, counted from 0, and $d
    /// becomes the cell's digit in the solution. For example, "$r,$c=$d" gives "0,0=5" for the
    /// first cell.
    static QByteArray eachCell(const QByteArray& clue, const QByteArray& blank) {
        QByteArray text;
        for (const Cell cell : allCells)
            text += QByteArray(wikipedia[cell] ? clue : blank)
                        .replace("$r", QByteArray::number(cell.row()))
                        .replace("$c", QByteArray::number(cell.column()))
                        .replace("$d", QByteArray::number(wikipediaSolved.values()[cell.index()]));
        return text;
    }

    static QByteArray gnomeCodeOf(const Grid& grid) {
        QByteArray counts(5, '!');
        QByteArray cells;
        for (const Digit digit : classic::allDigits) {
            char& count = counts[(digit.value() - 1) / 2];
            count = static_cast<char>(count + grid.cellsWith(digit).size() *
                                                  (digit.value() % 2 == 1 ? 1 : 9));
            for (const Cell cell : grid.cellsWith(digit))
                cells += static_cast<char>('!' + cell.row() + 9 * cell.column());
        }
        return '#' + counts + cells;
    }

    /// Returns a puzzle of `size` by `size` cells as rows of text. Every third cell is a clue.
    static QByteArray otherSize(int size, const QByteArray& between,
                                const QByteArray& symbols = {}) {
        QByteArray text;
        for (int row = 0; row < size; ++row) {
            QByteArrayList cells;
            for (int column = 0; column < size; ++column) {
                const int value = (row + column) % size;
                cells << ((row + 2 * column) % 3 != 0 ? QByteArray(symbols.isEmpty() ? "0" : "-")
                          : symbols.isEmpty()         ? QByteArray::number(value + 1)
                                                      : symbols.mid(value, 1));
            }
            text += cells.join(between) + '\n';
        }
        return text;
    }

private slots:
    void aChoiceBetweenTwoReadingsIsTold_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("remark");
        QTest::addColumn<int>("everyGrid");
        const QString solution = "taken for a solution";
        const Grid further = wikipedia.with({0, 2}, Digit(4));
        QTest::newRow("full line")
            << line(wikipedia) + line(wikipediaSolved) << "line 2 was " + solution << 2;
        QTest::newRow("full grid")
            << rows(wikipedia) + '\n' + rows(wikipediaSolved) << solution << 2;
        QTest::newRow("full list first") << write({{wikipediaSolved}}, Layout::Array) + '\n' +
                                                write({{wikipedia}}, Layout::Array)
                                         << solution << 2;
        QTest::newRow("another's solution beside it")
            << lineOf(wikipedia) + ',' + lineOf(inkalaSolved) << solution << 2;
        QTest::newRow("framed") << framed(wikipedia) + framed(further) << "taken for progress" << 2;
        QTest::newRow("candidates") << rows(wikipedia) + '\n' + write({{wikipedia}}, Layout::Marks)
                                    << "taken for progress" << 2;
        QTest::newRow("after end")
            << line(wikipedia) + "end\n\n" + line(inkala) << "line 4 has more" << 2;
        QTest::newRow("unknown section")
            << "[Puzzle]\n" + rows(wikipedia) + "[Puzle]\n" + rows(inkala) << "[Puzle] at line 11"
            << 2;
        const QByteArray moves = eachCell("", "place($r,$c,$d)\n");
        QTest::newRow("moves as facts") << rows(wikipedia) + '\n' + moves << "taken for moves" << 2;
        QTest::newRow("moves in XML")
            << "<sudoku><p>" + lineOf(wikipedia) + "</p>" +
                   eachCell("", "<move row='$r' col='$c' value='$d'/>") + "</sudoku>"
            << "taken for moves" << 2;
        QTest::newRow("a table of numbers")
            << line(wikipedia) + QByteArray("depth 11: 1382\n").repeated(12)
            << "line 2 on were not taken" << 1;
        QTest::newRow("a variant in a sentence")
            << "I usually do Killer Sudoku, but not today.\n" + rows(wikipedia) << "names a variant"
            << 1;
        QTest::newRow("a variant in a menu")
            << "Killer Sudoku\nKakuro\nDaily puzzle\n" + rows(wikipedia) << "names a variant" << 1;
        QTest::newRow("a variant in a table")
            << "puzzle,number,name,clues\n" + lineOf(wikipedia) + ",1,\"Sudoku X\",30"
            << "names a variant" << 1;
        QTest::newRow("bad note") << "[Puzzle]\n" + rows(wikipedia) +
                                         "[Lowbit Notes]\ncorners=2r2c0\n"
                                  << "\"2r2c0\" in line 12" << 1;
        QTest::newRow("saved with a variant's name")
            << write({{wikipedia}, "Sudoku X"}, Layout::Sdk) << "names a variant (diagonal)" << 1;
    }
    void aChoiceBetweenTwoReadingsIsTold() {
        QFETCH(const QByteArray, text);
        QFETCH(const QString, remark);
        QFETCH(const int, everyGrid);
        const Account read = accountOf(text);
        QCOMPARE(read.lines, line(wikipedia));
        QCOMPARE(read.errors, "");
        QVERIFY2(read.remarks.contains(remark), qPrintable(read.remarks));
        QCOMPARE(std::ssize(accountOf(text, {.everyGrid = true}).puzzles), everyGrid);
    }

    void numbersOfColumnsAboveEightRowsAreTold() {
        const Grid counting = gridOf("123456789..9..8...6...7.12.");
        QVERIFY(accountOf(textOf(counting, styles()[1])).remarks.contains("first row"));
        QCOMPARE(accountOf(textOf(counting, styles()[3])).remarks, "");
    }

    void rulesOfASukakuThatFollowNoSdkGridAreTold() {
        const QByteArray text = lineOf(wikipedia) + "\n[Lowbit Sukaku]\nexcluded=1r1c3\n";
        QVERIFY(accountOf(text).remarks.contains("excluded=1r1c3"));
    }

    void aBadNoteCostsNoOtherNote() {
        const Puzzle game =
            accountOf("[Puzzle]\n" + rows(wikipedia) +
                      "[Time]\nseconds=754\n[Lowbit Notes]\ncorners=2r2c0 4r1c3\ngreen=r1c1\n" +
                      QByteArray("[Lowbit Bookmark]\nentries=4r1c3\n").repeated(10))
                .puzzles.at(0);
        QCOMPARE(game.played.count(), 754);
        QVERIFY(game.notes.corners == (SparseMarks{{{0, 2}, {Digit(4)}}}));
        QCOMPARE(game.notes.cellColours.size(), 1);
        QCOMPARE(game.bookmarks.size(), mostBookmarks);
    }

    void isReadWithNothingToTell_data() {
        QTest::addColumn<QByteArray>("text");
        const QByteArray grid = write({{wikipedia}}, Layout::Grid);
        const QByteArray xml = "<?xml version='1.0'?><sudoku>\n";
        QTest::newRow("hashes for blanks") << line(wikipedia).replace('.', '#');
        QTest::newRow("a grid on one line") << QByteArray(grid).replace('\n', ' ');
        QTest::newRow("line breaks") << QByteArray(grid).replace('\n', " <br>\n");
        QTest::newRow("some rows trimmed")
            << rows(wikipedia).replace('.', ' ').replace("7    \n", "7\n");
        QTest::newRow("facts") << triplesOf(wikipedia, "given(%1,%2,%3). ");
        QTest::newRow("assignments") << triplesOf(wikipedia, "  cell (%1,%2)=%3.\n");
        QTest::newRow("indexes from 0") << eachCell("g[$r][$c] = $d; ", "").replace("6; ", "6;\n");
        QTest::newRow("JSON cells")
            << '[' + eachCell(R"({"val":$d},)", R"({"val":null},)").chopped(1) + ']';
        QTest::newRow("JSON cells with flags")
            << "{\"board\": [\n" +
                   eachCell("{\"value\": $d, \"given\": true},\n",
                            "{\"value\": $d, \"given\": false},\n")
                       .chopped(2) +
                   "]}";
        QTest::newRow("XML rows") << xml + textOf(wikipedia, {"<row>", "", "</row>", "0"}) +
                                         "</sudoku>";
        QTest::newRow("XML cells") << xml + eachCell("<cell>$d</cell>", "<cell/>") + "</sudoku>";
        QTest::newRow("XML clues")
            << xml + eachCell("<Cell><x>$c</x><y>$r</y><value>$d</value></Cell>", "") + "</sudoku>";
        QTest::newRow("GNOME's code") << gnomeCodeOf(wikipedia);
        QTest::newRow("announced solution")
            << rows(wikipedia) + "Solution:\n" + rows(wikipediaSolved);
        QTest::newRow("solution beside it") << lineOf(wikipedia) + ',' + lineOf(wikipediaSolved);
        QTest::newRow("words after end") << line(wikipedia) + "end\nThanks for 20 good years\n";
        for (const char* title : {"Killer", "X-Wing", "Sudoku X-Wing 3", "Diagonal symmetry",
                                  "type: x-cycle", "My Algorithm X Sudoku solver", "Sudoku x 50",
                                  "symmetry type: diagonal", "------ Easy ------"})
            QTest::newRow(title) << title + ('\n' + grid);
        const QByteArray moves =
            '[' + eachCell("", R"({"row":$r,"col":$c,"value":$d},)").chopped(1) + ']';
        QTest::newRow("moves beside a string")
            << "{\"puzzle\": \"" + lineOf(wikipedia) + "\", \"moves\": " + moves + '}';
        QTest::newRow("moves beside lists")
            << "{\"grid\": " + write({{wikipedia}}, Layout::Array).simplified() +
                   ", \"moves\": " + moves + '}';
        QTest::newRow("a flag that is off")
            << "{\"killerSudoku\": false, \"grid\": \"" + lineOf(wikipedia) + "\"}";
        QTest::newRow("a line break before it") << "Puzzle 12<br>" + lineOf(wikipedia);
        QTest::newRow("no cages") << "{\"cages\": [], \"grid\": \"" + lineOf(wikipedia) + "\"}";
        QTest::newRow("steps") << grid + QByteArray("(1=2)r1c1-(2=3)r1c2 => r3c4<>5\n").repeated(9);
        QTest::newRow("names of cells")
            << grid + QByteArray("units = 'A2', 'B3', 'C4', 'D5', 'E6', 'F7'\n").repeated(9);
        QTest::newRow("dates") << grid + QByteArray("Played 2024-11-15\n").repeated(9);
        QTest::newRow("times") << grid + QByteArray("Time: 0.123456 s\n").repeated(9);
    }
    void isReadWithNothingToTell() {
        QFETCH(const QByteArray, text);
        const Account read = accountOf(text);
        QCOMPARE(read.errors + read.remarks, "");
        QCOMPARE(read.lines, line(wikipedia));
    }

    void aLineThatStartsWithHashesIsNoComment() {
        QCOMPARE(accountOf(line(antiBruteForce).replace('.', '#')).lines, line(antiBruteForce));
    }

    void gnomeSudokusSavedGameKeepsItsProgress() {
        const QByteArray cell = "{\n\"position\" : [\n$r,\n$c\n],\n\"value\" : $d,\n\"fixed\" : "
                                "true,\n\"earmarks\" : []\n},\n";
        const Puzzle game =
            accountOf("{\n\"time_elapsed\" : 75.5,\n\"cells\" : [\n" + eachCell(cell, "") +
                      R"({"position":[0,2],"value":4,"fixed":false,"earmarks":[]},)"
                      R"({"position":[0,3],"value":0,"fixed":false,"earmarks":[2,6]}]})")
                .puzzles.at(0);
        QCOMPARE(game.position.clues, wikipedia);
        QCOMPARE(game.position.entries, gridOf("..4"));
        QVERIFY(game.position.marks[Cell(0, 3)] == (DigitSet{Digit(2), Digit(6)}));
        QCOMPARE(game.played.count(), 75);
    }

    void cellsGroupedByBoxesGoToTheirBoxes() {
        QByteArray text = "<sudoku>";
        for (int box = 0; box < 9; ++box) {
            text += "<region>";
            for (const Cell cell : cellsOf(Unit::box(box)))
                text += "<col val='" + QByteArray::number(wikipedia.values()[cell.index()]) + "'/>";
            text += "</region>";
        }
        QCOMPARE(accountOf(text + "</sudoku>").lines, line(wikipedia));
    }

    void isRefusedByName_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("error");
        const QByteArray grid = rows(wikipedia);
        const QByteArray matrix = write({{wikipedia}}, Layout::Array);
        const QByteArray site = "https://www.sudokuwiki.org/";
        QTest::newRow("title") << "Samurai Sudoku\n\n" + grid << "(samurai)";
        QTest::newRow("JSON cut short")
            << '[' + eachCell(R"({"val":$d},)", R"({"val":0},)") << "not well-formed";
        QTest::newRow("cells in JavaScript")
            << eachCell("{ row: $r, col: $c, value: $d, given: true },\n", "") << "may be a puzzle";
        QTest::newRow("killer link")
            << site + "killersudoku.aspx?bd=" + lineOf(wikipedia) << "(killer)";
        QTest::newRow("jigsaw link")
            << site + "jigsaw.aspx?shape=1&bd=" + lineOf(wikipedia) << "a jigsaw whose regions";
        QTest::newRow("cages below") << grid + "cage 3: r1c3 r1c4\n" << "(killer)";
        QTest::newRow("JSON type")
            << "{\n\"type\": \"thermo\",\n\"grid\": " + matrix + '}' << "(thermo)";
        QTest::newRow("JSON cages")
            << "{\"grid\":\n" + matrix + ",\n\"cages\": [\n{\"sum\": 3}]}" << "(killer)";
        for (const int size : {25}) {
            const QString name = QString("%1 by %1").arg(size);
            const QByteArray symbols = "ABCDEFGHIJKLMNOPQRSTUVWXY";
            QTest::addRow("%d spaced", size) << otherSize(size, " ") << name;
            QTest::addRow("%d as CSV", size) << otherSize(size, ",") << name;
            QTest::addRow("%d with clashes", size)
                << otherSize(size, " ").replace(" 0", " 1") << name;
            QTest::addRow("%d in letters", size) << otherSize(size, "", symbols) << name;
            QTest::addRow("%d on a line", size)
                << otherSize(size, "", symbols).replace('\n', "") << name;
            QTest::addRow("%d in code", size)
                << "b = [\n[" + otherSize(size, ", ").chopped(1).replace('\n', "],\n[") + "]]"
                << name;
        }
        QTest::newRow("a comma after each row")
            << otherSize(25, ",").replace('\n', ",\n") << "25 by 25";
        QTest::newRow("eight rows of nine") << grid.mid(10) << "has 8 rows";
        QTest::newRow("64 of 81 cells") << lineOf(wikipedia).left(64) << "has 64 cells";
        QTest::newRow("pattern") << QString(grid).replace(QRegularExpression("\\d"), "*").toUtf8()
                                 << "a pattern";
        QTest::newRow("a cell twice")
            << triplesOf(wikipedia, "%1%2%3 ") + "116" << "r1c1 a second time";
        QTest::newRow("unknown flag") << "<sudoku>" +
                                             eachCell("<cell value='$d' origin='user'/>",
                                                      "<cell value='$d' origin='solver'/>") +
                                             "</sudoku>"
                                      << "may be a puzzle";
        QTest::newRow("nine dashes under eight barred rows")
            << write({{wikipedia}}, Layout::Grid)
                       .replace("------+-------+------\n", "")
                       .replace(' ', "")
                       .replace('.', '-')
                       .chopped(12) +
                   "---------\n"
            << "has 8 rows";
    }
    void isRefusedByName() {
        QFETCH(const QByteArray, text);
        QFETCH(const QString, error);
        const Account read = accountOf(text);
        QVERIFY2(read.errors.contains(error), qPrintable(read.errors));
        QCOMPARE(read.lines, "");
    }

    void titlesAndRegionsGiveTheRules() {
        const QByteArray grid = rows(wikipedia);
        const QByteArray map = rows(gridOf(regions.toStdString()));
        QByteArray letters = map;
        for (char& symbol : letters)
            symbol = symbol == '\n' ? symbol : static_cast<char>(symbol - '1' + 'A');
        for (const auto& [text, rules] : std::initializer_list<std::pair<QByteArray, Rules>>{
                 {"Sudoku X\nPuzzle 1\n" + grid + "\nPuzzle 2\n" + grid, Rules::Diagonal},
                 {"# Windoku\n" + line(wikipedia) + line(wikipedia), Rules::Windoku},
                 {lineOf(wikipedia) + ' ' + regions, Rules::Jigsaw},
                 {"# mine\n" + (line(wikipedia) + regions + '\n').repeated(3), Rules::Jigsaw},
                 {grid + '\n' + map, Rules::Jigsaw},
                 {grid + '\n' + letters, Rules::Jigsaw}})
            for (const Record& record : readAll(text))
                QVERIFY2(!record.error && record.puzzle.position.board().rules() == rules &&
                             record.puzzle.position.clues.on({}) == wikipedia,
                         text);
    }

    void namingTheLayoutOpensAPuzzleWhateverItsTitle() {
        const Account read = accountOf("Sudoku X\n" + rows(wikipedia), {.only = "grid"});
        QCOMPARE(read.lines, line(wikipedia));
        QVERIFY(read.remarks.contains("names a variant"));
    }

    void twoListsOfCellsAreTwoPuzzles() {
        const QByteArray cell = R"({"row":%1,"col":%2,"value":%3},)";
        QCOMPARE(accountOf("{\"a\": [" + triplesOf(inkala, cell).chopped(1) + "], \"b\": [" +
                           triplesOf(antiBruteForce, cell).chopped(1) + "]}")
                     .lines,
                 line(inkala) + line(antiBruteForce));
    }

    void aVariantsTitleEndsAtTheNextTitle() {
        QCOMPARE(accountOf("Killer Sudoku\n" + rows(inkala) + "Monday\n" + rows(wikipedia)).lines,
                 line(wikipedia));
    }

    void digitsThatNoLayoutExplainsAreReportedBesideOtherPuzzles() {
        for (const QByteArray& unknown :
             {textOf(inkala, {"row_@ = ", "", ";", "0"}).replace("= 0", "= "),
              '.' + triplesOf(inkala, "%1%2%3 "), textOf(inkala, {"Is ", ", Is ", "", "Empty"}),
              lineOf(loki).replace('.', '#').mid(2)}) {
            const Account read = accountOf(rows(wikipedia) + "\n# two\n" + unknown);
            QCOMPARE(read.lines, line(wikipedia));
            QVERIFY2(read.errors.contains("line 12"), unknown + read.errors.toUtf8());
        }
    }

    void aTitleIsNotMixedWithOtherFields() {
        const Account table =
            accountOf("puzzle,number,name,clues\n" + lineOf(inkala) +
                      ",1,\"'=A, \"\"B\"\"\",21\n\n" + lineOf(wikipedia) + ",2,,30\n");
        QCOMPARE(table.puzzles.at(0).title, "=A, \"B\"");
        QCOMPARE(table.puzzles.at(1).title, "");
        for (const char* fields : {"#Devening round\n#Lhard\n", "#Lhard\n#Devening round\n"})
            QCOMPARE(accountOf(fields + rows(inkala)).puzzles.at(0).title, "evening round");
    }

    void theCorpusOfFaultsHolds() {
        // The corpus is an optional folder of public puzzle files. Without it this test is skipped,
        // but the tests above still cover each kind of fault.
        REQUIRE_CORPUS();
        for (const auto& row : tableIn(corpusPath("faults/reading/expected.tsv"), '\t').mid(1)) {
            const QByteArray text = contentsOf(corpusPath("faults/reading/" + row[0]));
            const Account read = accountOf(text);
            const QByteArray expected = row.value(2).isEmpty()
                                            ? QByteArray()
                                            : QByteArray(row[2]).replace(' ', '\n') + '\n';
            const bool isWhole = read.lines == expected && read.errors.isEmpty();
            const bool isTrue =
                std::ranges::all_of(read.lines.split('\n'),
                                    [&](const QByteArray& one) { return expected.contains(one); });
            const QMap<QByteArray, bool> outcomes{
                {"read", isWhole},
                {"either", isWhole || (isTrue && !read.errors.isEmpty())},
                {"told", isWhole || !read.remarks.isEmpty()},
                {"partly", isWhole && !read.remarks.isEmpty()},
                {"refuse", read.lines.isEmpty() && !read.errors.contains("no puzzle found")}};
            QVERIFY2(outcomes.value(row[1]), row[0]);
            if (row[1] == "told" && !expected.isEmpty())
                QCOMPARE(accountOf(text, {.everyGrid = true}).lines, expected);
        }
    }
};

LOWBIT_TEST(AccountingTest)
#include "accounting_test.moc"
