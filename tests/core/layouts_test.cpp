#include "core/diagnosis/repair.h"
#include "core/engine/engine.h"
#include "core/formats/splice.h"
#include "core/wording/file_text.h"
#include "tests/support/puzzles.h"
#include "tests/support/slips.h"
#include "tests/support/spelled_grids.h"
#include "tests/support/test_main.h"

#include <QDir>
#include <QRegularExpression>

#include <numeric>

using namespace lowbit;
using namespace lowbit::spelling;

class LayoutsTest : public QObject {
    Q_OBJECT

    using Cause = ReadError::Cause;

    static QByteArray outcomeOf(const std::vector<Record>& records) {
        QByteArray text;
        for (const Record& record : records)
            text += record.error ? FileText::describe(*record.error).toUtf8() + '\n'
                                 : lineOf(record.puzzle.position.clues) + '\n';
        return text;
    }
    static Cause causeOf(const QByteArray& text, const QString& only = {}) {
        return readAll(text, {.only = only}).front().error.value().cause;
    }

private slots:
    void anySpellingGivesTheSamePuzzleAndAnyDamageAnError() {
        Random random(14);
        const std::vector<Grid> puzzles = puzzlesIn(fixturePath("puzzles/unique.txt"));
        for (int round = 0; round < (sanitized ? 400 : 4000); ++round) {
            const Grid puzzle = shuffled(puzzles[random.below(puzzles.size())], random);
            const Style style = styles()[round % styles().size()];
            QList<QByteArray> rows = rowsOf(puzzle, style);
            const qsizetype row = random.below(9);
            if (style.blank == "." && random.below(2) == 0)
                rows[row] += std::array{"   (from the paper)", " # check", "  <- hard row"}.at(
                    random.below(3U));
            const auto read = [&] {
                const QByteArray text =
                    amongOtherText(style.above + rows.join('\n') + '\n' + style.below, random);
                return std::pair(text, readAll(text));
            };
            const auto [text, records] = read();
            QVERIFY2(outcomeOf(records) == lineOf(puzzle) + '\n', text + outcomeOf(records));

            // Damage the grid: remove a row, remove a digit, or replace a digit with a letter.
            const qsizetype digit = QString(rows[row].left(rowsOf(puzzle, style)[row].size()))
                                        .lastIndexOf(QRegularExpression("[1-9]"));
            const bool hasOwnDigit =
                digit >= style.start.size() && style.blank.trimmed().size() == 1;
            const int damage = hasOwnDigit ? random.below(3) : 0;
            if (damage == 0)
                rows.removeAt(row);
            else if (damage == 1) // Remove a separator along with the digit.
                rows[row].remove(digit - (digit > style.start.size() ? style.between.size() : 0),
                                 1 + style.between.size());
            else
                rows[row][digit] = 'k';
            const auto [damaged, faults] = read();
            // If the grid has lost a row, the reader may take the column labels above it ("1 2 3
            // ...") for the first of nine rows. The reader then reports no error, unless a clue
            // clashes with one of those digits.
            const bool labelsFit = style.above.startsWith('1') && !faults.front().error &&
                                   faults.front().puzzle.position.clues.clashes().empty();
            QVERIFY2(labelsFit ||
                         std::ranges::all_of(
                             faults, [](const Record& one) { return one.error.has_value(); }),
                     damaged + outcomeOf(faults));
        }
    }

    void whatIsWrittenReadsBackAmongOtherText() {
        Random random(15);
        for (int round = 0; round < 300; ++round) {
            const Grid puzzle = shuffled(round % 2 == 0 ? inkala : wikipedia, random);
            QList<QByteArray> texts{triplesOf(puzzle, "%1 %2 %3\n"),
                                    triplesOf(puzzle, "r%1c%2=%3\n"),
                                    triplesOf(puzzle, "%1%2%3 ") + '\n',
                                    lineOf(puzzle).replace('.', 'o') + '\n',
                                    rowsOf(puzzle, {"", "", "", "0"}).join('.') + '\n',
                                    "id7," + rowsOf(puzzle, {"", ",", "", "0"}).join(',') + '\n',
                                    '[' + rowsOf(puzzle, {"", ",", ",", ""}).join("") + "]\n"};
            for (const LayoutName& name : writableLayouts)
                if (name.layout != Layout::Marks)
                    texts << write({{puzzle}}, name.layout);
            const QByteArray text = amongOtherText(texts[round % texts.size()], random);
            QVERIFY2(outcomeOf(readAll(text)) == lineOf(puzzle) + '\n',
                     text + outcomeOf(readAll(text)));
        }
    }

    void whatWasSavedOpensHoweverMuchItLooksLikeLabelsOrTriples() {
        const Grid counting = gridOf("1234567891.3");
        const Grid packed = gridOf(triplesOf(wikipedia, "%1%2%3").left(81).toStdString());
        for (const LayoutName& name : writableLayouts)
            if (name.layout != Layout::Marks)
                QCOMPARE(outcomeOf(readAll(write({{counting}}, name.layout))),
                         lineOf(counting) + '\n');
        QCOMPARE(outcomeOf(readAll(write({{packed}, QChar::Null + QString("a")}, Layout::Sdk))),
                 lineOf(packed) + '\n');
    }

    void simpleTablesAreReadAsTheFullReaderReadsThem() {
        // Detail::Parts turns the fast way of reading tables off.
        Random random(7);
        for (int round = 0; round < 600; ++round) {
            const Layout layout =
                std::array{Layout::Csv, Layout::Markdown, Layout::Array}[random.below(3)];
            QByteArray text;
            // Some grids extend the grid above them, as a game in progress or a solution does.
            const Grid start = shuffled(wikipedia, random);
            const Grid solution = solve(start).solution;
            const Cell blank = start.blanks().first();
            for (const Grid& puzzle :
                 {start, start.with(blank, solution[blank]), solution, shuffled(inkala, random)})
                text.append(write(Puzzle{{puzzle}}, layout)).append(separatorFor(layout));
            for (int slips = round % 3; slips > 0; --slips)
                text.replace(
                    static_cast<qsizetype>(random.below(static_cast<std::size_t>(text.size()))),
                    static_cast<qsizetype>(random.below(2)),
                    std::array{"", "0", "5", ",", "|", " ", "\n", "]"}[random.below(8)]);
            const std::vector<Record> fast = readAll(text);
            const std::vector<Record> full = readAll(text, {.detail = Detail::Parts});
            QVERIFY2(std::ranges::equal(fast, full,
                                        [](const Record& a, const Record& b) {
                                            return a.puzzle == b.puzzle && a.layout == b.layout &&
                                                   a.lines.first == b.lines.first &&
                                                   a.lines.last == b.lines.last &&
                                                   a.error.has_value() == b.error.has_value();
                                        }),
                     text);
        }
    }

    void everyLineIsAccountedFor() {
        using enum LineRole;
        std::vector<LineRole> roles;
        readAll("# mine\nMonday\n+---+\n" + textOf(wikipedia, styles()[4]) + "\n" +
                    lineOf(wikipediaSolved) + '\n' + lineOf(inkala),
                {.account = [&](LineNumber, LineRole role) { roles.push_back(role); }});
        QCOMPARE(roles, (std::vector{Comment, Text, Border, Labels, Row, Row, Row, Row, Row, Row,
                                     Row, Row, Row, Empty, Solution, Puzzle}));
    }

    void aSolutionIsNoPuzzleWhereverItStands() {
        const QByteArray puzzles = lineOf(wikipedia) + '\n' + lineOf(inkala) + '\n';
        for (const Layout layout : {Layout::Line, Layout::Grid, Layout::Array})
            QCOMPARE(outcomeOf(readAll(puzzles + "Answers\n" + write({{inkalaSolved}}, layout) +
                                       '\n' + write({{wikipediaSolved}}, layout))),
                     puzzles);
        QCOMPARE(readAll(lineOf(wikipedia) + '\n' + lineOf(inkalaSolved)).size(), 2U);
        QCOMPARE(
            readAll(write({{inkala}}, Layout::Sdk) + write({{inkalaSolved}}, Layout::Sdk)).size(),
            2U);
        QCOMPARE(readAll("puzzle,solution\n," + lineOf(inkalaSolved)).front().error.value().cause,
                 Cause::NoPuzzleField);
    }

    void longLinesAreReadOnce() {
        const int count = sanitized ? 200 : 20'000;
        for (const QByteArray& item :
             {'"' + lineOf(inkala) + '"', write({{inkala}}, Layout::Array).simplified()})
            QCOMPARE(outcomeOf(readAll('[' + (item + ',').repeated(count).chopped(1) + ']')),
                     (lineOf(inkala) + '\n').repeated(count));
        QCOMPARE(std::ssize(readAll((lineOf(inkala) + '\r').repeated(count))), count);
    }

    void twoReadingsAreReportedAndEitherCanBeAskedFor() {
        const Grid puzzle = wikipedia.with({0, 0}, {}).with({0, 1}, {}).with({0, 4}, {});
        const QByteArray packed = triplesOf(puzzle, "%1%2%3");
        QCOMPARE(causeOf(packed), Cause::TwoReadings);
        QCOMPARE(readAll(packed, {.only = "triples"}).front().puzzle.position.clues, puzzle);
        QCOMPARE(lineOf(readAll(packed, {.only = "line"}).front().puzzle.position.clues), packed);
        for (const LayoutName& name : writableLayouts)
            QVERIFY2(!readAll(write({{inkala}}, name.layout), {.only = name.name}).front().error,
                     name.name);
        QCOMPARE(causeOf(lineOf(inkala), "grid"), Cause::OtherLayout);
        QCOMPARE(causeOf(write({{inkala}}, Layout::Grid), "line"), Cause::OtherLayout);
    }

    void whatIsNoPuzzleIsRefusedWithItsCause() {
        QCOMPARE(causeOf("c note\np cnf 999 9\n" + QByteArray("-111 -112 0\n").repeated(9)),
                 Cause::Formula);
        QCOMPARE(causeOf(QByteArray("-111 -112 0\n").repeated(9)), Cause::Formula);
        QCOMPARE(outcomeOf(readAll(QByteArray("PK\3\4\0\0\n", 7) + lineOf(inkala))).count("as CSV"),
                 1);
        QCOMPARE(causeOf(triplesOf(inkala, "%1 %2 %3\n").replace("2 3 3", "2 3")),
                 Cause::NotATriple);
        QCOMPARE(causeOf(triplesOf(inkala, "%1 %2 %3\n") + "1 1 5\n"), Cause::CellTwice);
        QCOMPARE(outcomeOf(readAll("[Old]\n" + textOf(wikipedia, styles()[0]) +
                                   write({{inkala}}, Layout::Sdk))),
                 lineOf(inkala) + '\n');
    }

    void whatStandsBesideAPuzzleIsNotTakenForIt() {
        const QByteArray matlab = textOf(wikipedia, {"", " ", ";", "0", "A = [\n", "];\n"});
        for (const QByteArray& above : {"% " + lineOf(inkala) + "\n% was the old one\n",
                                        QByteArray("function s\nif a\nend\n")})
            QCOMPARE(outcomeOf(readAll(above + matlab)), lineOf(wikipedia) + '\n');

        QCOMPARE(outcomeOf(readAll("% " + lineOf(inkala) + "\nnote = [see above]\n")),
                 lineOf(inkala) + '\n');

        const QByteArray solution = "\"solution\": \"" + lineOf(inkalaSolved) + '"';
        QCOMPARE(causeOf("{\n\"puzzle\": \"\",\n" + solution + "\n}"), Cause::NoPuzzleField);
        QCOMPARE(causeOf("{\n" + solution + ",\n\"puzzle\": null\n}"), Cause::NoPuzzleField);
    }

    void namingTheLayoutSettlesADoubt() {
        const QByteArray counted = "12\n6  195\n 98    6\n8   6   3\n4  8 3  1\n7   2   6\n 6    "
                                   "28\n   419  5\n    8  79\n";
        QCOMPARE(causeOf(counted), Cause::LooseGrid);
        QVERIFY(outcomeOf(readAll(counted, {.only = "spaces"})).startsWith("12.......6..195"));
        QCOMPARE(outcomeOf(readAll("1 1 4\n1 3 7\n", {.only = "triples"})),
                 lineOf(gridOf("4.7")) + '\n');
    }

    void aListOfTriplesLosesNoClue() {
        const QByteArray list = triplesOf(wikipedia, "%1 %2 %3\n");
        for (const QByteArray& text : {list.chopped(1) + " # last",
                                       QByteArray(list).replace("7 2 6", "# lower half\n\n7 2 6"),
                                       list.mid(60) + '\n' + list.left(60)})
            QVERIFY2(outcomeOf(readAll(text)) == lineOf(wikipedia) + '\n', text);
        for (const auto& [right, wrong] :
             {std::pair{"9 5 8", "9 5 B"}, {"1 1 5", "1 1 S"}, {"9 8 7", "9 8 10"}})
            QCOMPARE(causeOf(QByteArray(list).replace(right, wrong)), Cause::NotATriple);
    }

    void numbersAndLabelsAreNoClues() {
        QByteArray column;
        QByteArray header = "Column1";
        for (int number = 2; number <= 82; ++number) {
            column += QByteArray::number(10 + number) + '\n';
            header += ",Column" + QByteArray::number(number);
        }
        QVERIFY(readAll(column).front().error);
        const QByteArray cells = rowsOf(inkala, {"", ",", "", "0"}).join(',');
        const QByteArray solved = rowsOf(inkalaSolved, {"", ",", "", "0"}).join(',');
        const QByteArray twice = (lineOf(inkala) + '\n').repeated(2);
        QCOMPARE(outcomeOf(readAll(header + "\n5," + cells + "\n6," + cells + "\n\n" +
                                   QByteArray(81, ','))),
                 twice);
        QCOMPARE(outcomeOf(readAll("a," + solved + ',' + cells + "\nb," + cells + ',' + solved)),
                 twice);
        const QByteArray candidates = write({{inkala}}, Layout::Marks);
        QCOMPARE(outcomeOf(readAll("c1 c2 c3 c4 c5 c6 c7 c8 c9\n" + candidates)),
                 outcomeOf(readAll(candidates)));
        QCOMPARE(outcomeOf(readAll("{\"a\":\"" + lineOf(inkala) + "\",\"b\":[" + solved + "]}")),
                 lineOf(inkala) + '\n');
        for (const QByteArray& puzzle :
             {"\n\"puzzle\": \"" + lineOf(inkala) + "\"\n", "\"puzzle\": [" + cells + ']'})
            QCOMPARE(outcomeOf(readAll("{\"solution\": \"" + lineOf(inkalaSolved) + "\"," + puzzle +
                                       '}')),
                     lineOf(inkala) + '\n');
        const QByteArray lone = lineOf(inkalaSolved) + ",\n";
        QCOMPARE(
            outcomeOf(readAll("solution,puzzle\n" + lone.repeated(3))).count("no puzzle beside it"),
            3);
    }

    void otherProgramsGamesKeepTheirProgress() {
        Puzzle game{{wikipedia}, {}, std::chrono::seconds(75)};
        game.position.entries.set({4, 4}, Digit(5));
        game.position.marks[Cell(1, 1)] = {Digit(2), Digit(7)};
        const auto openSudoku = [&](int version, const char* none, const char* notes) {
            QByteArray data = "version: " + QByteArray::number(version) + "&#10;";
            for (const Cell cell : allCells)
                data += QByteArray::number(game.position.digits().values()[cell.index()]) + '|' +
                        (cell == Cell(1, 1) ? notes : none) + (wikipedia[cell] ? "|0|" : "|1|");
            return "<opensudoku><game time='75900' data='" + data + "'/></opensudoku>";
        };
        QByteArray values;
        for (const Cell cell : allCells)
            values +=
                "_bcdefghij"[cell.index() == 0
                                 ? 0
                                 : wikipedia.values()[Cell(cell.column(), cell.row()).index()]];
        const QByteArray ksudoku = "<ksudoku><game msecs-elapsed='75100'><values>" + values +
                                   "</values><simple-event index='0' given='true' "
                                   "value='5'/><simple-event index='40' value='5'/>"
                                   "<simple-event index='10' value='9'/><simple-event index='10' "
                                   "markers='010000100'/></game></ksudoku>";
        for (const QByteArray& text :
             {openSudoku(1, "-", "2,7,"), openSudoku(2, "0", "66|"), openSudoku(3, "0", "66"),
              openSudoku(4, "0|0", "2|64"), ksudoku})
            QVERIFY2(readAll(text).front().puzzle == game, text);
        for (const Layout layout : {Layout::Sdx, Layout::Hodoku})
            QVERIFY(readAll(write(game, layout)).front().puzzle.position == game.position);
        QCOMPARE(readAll(lineOf(wikipedia) + ":422").front().puzzle.position.marks[Cell(1, 1)],
                 (DigitSet{Digit(2), Digit(7)}));

        const QByteArray framed = textOf(inkala, styles()[2]) + '\n';
        const QByteArray candidates = write({{inkala}}, Layout::Marks);
        QCOMPARE(readAll(framed + framed + candidates).size(), 1U);
        QCOMPARE(readAll(framed + framed).size(), 2U);
        const QByteArray marked =
            QByteArray(candidates).replace(" 1246 ", " #12-46* ").replace(" 2347 ", " B2347 ");
        QVERIFY(marked != candidates &&
                readAll(marked + "X-Wing: 6 r68 c79 => r7c9<>6").front().puzzle ==
                    readAll(candidates).front().puzzle);
    }

    void theCorpusHasFurtherKinds() {
        // The corpus is an optional folder of public puzzle files. Without it this test is skipped,
        // but the tests above still cover each kind of text.
        REQUIRE_CORPUS();
        for (const auto& row : tableIn(corpusPath("formats/more/expected.tsv"), '\t').mid(1)) {
            std::vector<Record> records = readAll(contentsOf(corpusPath("formats/more/" + row[0])));
            const auto errors = std::erase_if(
                records, [](const Record& record) { return record.error.has_value(); });
            if (row[1] == "either" && records.empty())
                continue;
            QVERIFY2(std::ssize(records) == row[2].toInt() &&
                         (errors > 0) == (row[1] == "refuse" || row[1] == "partly"),
                     row[0]);
            if (records.empty())
                continue;
            const auto& [position, title, played, notes, bookmarks] = records.front().puzzle;
            QVERIFY2(lineOf(position.clues) == row[3] &&
                         position.entries == gridOf(row[4].toStdString()),
                     row[0]);
            QVERIFY2(played.count() == row[6].toInt() && (row[7].isEmpty() || title == row[7]),
                     row[0]);
            for (const QByteArray& struck :
                 row[5].isEmpty() ? QList<QByteArray>() : row[5].split(' ')) {
                const DigitSet marks = position.marks[Cell(struck[1] - '1', struck[3] - '1')];
                QVERIFY2(!marks.empty() && !marks.contains(Digit(struck[5] - '0')),
                         row[0] + struck);
            }
        }
    }

    void oneChangedClueSavesAsOneCellOrAsks_data() { addFixtureAndCorpusRows("formats"); }
    void oneChangedClueSavesAsOneCellOrAsks() {
        QFETCH(const QString, path);
        int saved = 0;
        for (const QFileInfo& file : QDir(path + "/read").entryInfoList(QDir::Files) +
                                         QDir(path + "/more").entryInfoList(QDir::Files)) {
            const QByteArray source = contentsOf(file.filePath());
            Collection records;
            for (const Record& record : readAll(source))
                records.append(record);
            if (!records.isReadable(0))
                continue;
            Puzzle puzzle = records.at(0).puzzle;
            const Cell cell = puzzle.position.clues.filled().first();
            puzzle.position.setClue(
                cell,
                (classic::allDigits - DigitSet{puzzle.position.clues[cell].value()}).lowest());
            const std::optional<Layout> bySuffix =
                file.suffix() == "sdx"   ? std::optional(Layout::Sdx)
                : file.suffix() == "sdk" ? std::optional(Layout::Sdk)
                                         : std::nullopt;
            const auto result = splice(source, records, {{{0, puzzle}}, {}}, bySuffix);
            if (!result || result->losses.any()) {
                QVERIFY2(!bySuffix, qPrintable(file.fileName()));
                continue;
            }
            // Changing one clue normally changes one byte of the file. Two bytes change if the
            // file's section [State] repeats the clue. Two also change in a Sukaku, where the old
            // digit and the new digit have different positions in the text.
            const auto changed = std::inner_product(
                source.begin(), source.begin() + std::min(source.size(), result->bytes.size()),
                result->bytes.begin(), 0, std::plus(), std::not_equal_to());
            QVERIFY2(source.size() == result->bytes.size() &&
                         changed ==
                             (source.contains("[State]") || puzzle.position.isSukaku() ? 2 : 1),
                     qPrintable(file.fileName()));
            ++saved;
        }
        QVERIFY(saved >= 25);
    }

    void aDroppedOrDoubledKeyIsRepaired() {
        Random random(17);
        for (int round = 0; round < (sanitized ? 10 : 200); ++round) {
            const Grid puzzle = shuffled(round % 4 < 2 ? inkala : antiBruteForce, random);
            const Grid typed =
                mistyped(puzzle, round % 2 == 0 ? Slip::DroppedCell : Slip::DoubledCell, random);
            const std::vector<Repair> repairs = findRepairs(typed);
            QVERIFY2(solve(typed, 2).count == 1 ||
                         std::ranges::count(repairs, puzzle, &Repair::puzzle) == 1,
                     lineOf(puzzle) + ' ' + lineOf(typed));
        }
    }
};

LOWBIT_TEST(LayoutsTest)
#include "layouts_test.moc"
