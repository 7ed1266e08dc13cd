// Checks reading, writing and saving on boards other than the classic board.

#include "core/diagnosis/other_rules.h"
#include "core/formats/extra_text.h"
#include "core/formats/list_writer.h"
#include "core/formats/splice.h"
#include "core/wording/file_text.h"
#include "tests/support/boards.h"
#include "tests/support/puzzles.h"
#include "tests/support/test_main.h"

using namespace lowbit;

class BoardFormatsTest : public QObject {
    Q_OBJECT

    static Grid on(int size, const char* line, Rules rules = Rules::Classic) {
        return Grid::fromLine(line, Board::of(size, rules).value()).value();
    }
    static Grid small() { return on(4, "1..4.41.2..3.32."); }
    static Grid smallJigsaw() { return small().on(jigsawOf("aaabcabbccdbcddd")); }
    static Grid large(Symbols symbols) {
        Random random(5);
        return thinnedSolution(Board::of(16).value().withSymbols(symbols), 30, random);
    }
    static Collection collectionOf(const QByteArray& text) {
        Collection records;
        for (const Record& record : readAll(text))
            records.append(record);
        return records;
    }
    static Spliced saved(const QByteArray& text, const Puzzle& puzzle, RecordIndex index = 0) {
        return splice(text, collectionOf(text), {{{index, puzzle}}, {}}).value_or(Spliced{});
    }
    static Puzzle gameOn(const Board& board, Random& random) {
        Puzzle game{{Grid(board)}, "Killer Sudoku", std::chrono::seconds(75)};
        for (int count = 0; count < board.size(); ++count) {
            game.position.setClue(random.cell(board), random.digit(board));
            game.position.setEntry(random.cell(board), random.digit(board));
        }
        const Cell last = board.cells().back();
        game.position.marks[random.pick(game.position.digits().blanks())] = board.digits();
        game.notes.corners[last] = {Digit(board.size())};
        game.notes.links << Link{{last, Digit(board.size())}, {Cell(), Digit(1)}, true};
        game.bookmarks << Bookmark{game.position.entries, game.position.marks, game.notes};
        return game;
    }
    /// Returns a classic puzzle that is cut to this size in one direction, in both, or as a line.
    static QByteArray pieceOfClassic(int size, int round, Random& random) {
        // A puzzle without its high digits is the hardest case.
        Grid clues = shuffled(round % 2 == 0 ? antiBruteForce : inkala, random);
        for (const Cell cell : clues.filled())
            if (clues.digitAt(cell).value() > size && round % 3 != 0)
                clues.clear(cell);
        QByteArray text = lineOf(clues);
        const int width = random.below(3) == 0 ? 9 : size;
        const int height = width == 9 || random.below(2) == 0 ? size : 9;
        if (round % 4 == 0) {
            text.remove(random.below(size * size), 81 - size * size);
        } else {
            QByteArray rows;
            for (qsizetype row = 0; row < height; ++row)
                rows += text.mid(9 * row, width) + '\n';
            text = rows;
        }
        return text;
    }

private slots:
    void everyLayoutKeepsTheBoardOrReportsItsLoss() {
        Random random(1);
        for (const Board& board : otherBoards()) {
            const Grid clues = thinnedSolution(board, 40, random);
            const bool hasExtraUnits = board.units().size() > 3 * std::size_t(board.size());
            for (const LayoutName& name : writableLayouts) {
                if (board.size() == 9 && name.layout == Layout::Marks)
                    continue; // This layout turns a lone candidate into a clue.
                const QByteArray text = ListWriter(name.layout).next({{clues}});
                const auto records =
                    readAll(text, {.rules = hasExtraUnits ? board.rules() : Rules::Classic});
                QVERIFY2(records.size() == 1 && !records[0].error &&
                             records[0].puzzle.position.clues == clues,
                         text);
                QCOMPARE(lossesOf({{clues}}, name.layout).board,
                         hasExtraUnits && name.layout != Layout::Sdk);
            }
        }
    }

    void aPieceAmongClassicPuzzlesIsRefused() {
        for (const char* piece :
             {"...3.........1...7.1..23...2..6..75........134.7...6...6184.....",
              "2024010112000000", "2\n..4...1.......3.",
              "8\n53..7...\n6..1.5..\n..8....6\n8...6...\n4..8.3..\n7...2...\n.6....28\n...41.."
              "."}) {
            const std::vector<Record> records = readAll(lineOf(inkala) + "\n\n" + piece + '\n');
            QVERIFY2(records.size() == 2 && records.back().error, piece);
        }
    }

    void newRegionsKeepTheRestOfTheirLine() {
        const QByteArray text = "Monday,1..4.41.2..3.32.,1112312233423444,hard\n";
        const Grid clues =
            readAll(text).front().puzzle.position.clues.on(jigsawOf("aabbaabbcccdcddd"));
        QCOMPARE(saved(text, {{clues}}).bytes, "Monday,1..4.41.2..3.32.,1122112233343444,hard\n");
    }

    void anUnknownSettingIsNotDroppedSilently() {
        const Puzzle before{{Grid(jigsawOf("aabbaabbcccdcddd"))}};
        const Puzzle after{{Grid(jigsawOf("aaabcabbccdbcddd"))}};
        QByteArray text = write(before, Layout::Sdk);
        QVERIFY(!saved(text, after).losses.any());
        QVERIFY(saved(text.replace("regions=", "author=me\nregions="), after).losses.extraText);
    }

    void sdkKeepsAWholeGameOnEveryBoard() {
        Random random(2);
        std::vector<Board> boards = otherBoards();
        boards.push_back(jigsawOf("aaaaaaaaaaaaaadb"));
        boards.push_back(Board::of(7, Rules::Jigsaw).value());
        boards.push_back(Board::of(9, Rules::Jigsaw).value());
        for (const Board& board : boards) {
            for (const Puzzle& puzzle : {Puzzle{{Grid(board)}}, gameOn(board, random)}) {
                const QByteArray text = write(puzzle, Layout::Sdk);
                const std::vector<Record> records = readAll(text + '\n' + text);
                QVERIFY2(records.size() == 2 && !records[1].error && records[0].puzzle == puzzle &&
                             records[1].puzzle == puzzle && !hasExtraText(text),
                         text);
                const Puzzle next = gameOn(boards[random.below(boards.size())], random);
                for (const Puzzle& wanted :
                     {next, gameOn(board, random), Puzzle{{wikipedia}, next.title}}) {
                    const Spliced result = saved("# mine\n" + text, wanted);
                    QVERIFY2(result.bytes.startsWith("# mine\n") && !result.losses.any() &&
                                 readAll(result.bytes).front().puzzle == wanted,
                             text + result.bytes);
                }
            }
        }
    }

    // Older versions skip the settings, and do not know the line with the size.
    void theRowsOfAnSdkVariantAreNoClassicPuzzle() {
        const QByteArray text =
            write({{wikipedia.on(Board::of(9, Rules::Diagonal).value())}}, Layout::Sdk);
        for (const Record& record : readAll(QByteArray(text).replace(" v2", " w2")))
            QVERIFY(record.error);
    }

    void readsOtherPrograms_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QByteArray>("expected");
        const auto add = [](const char* name, const QByteArray& text, const Grid& grid) {
            QTest::newRow(name) << text << write({{grid}}, Layout::Sdk);
        };
        add("Solo", "2x2:1b4a4_1a2b3a3_2a", small());
        add("Solo, diagonal", "2x2x:1o", on(4, "1...............", Rules::Diagonal));
        add("Solo, tall boxes", "3x2:zj", Grid(jigsawOf("aabbccaabbccaabbccddeeffddeeffddeeff")));
        add("KSudoku",
            "<!DOCTYPE ksudoku><puzzle><graph order='4' "
            "type='sudoku'/><values>b_c__e_d_b_ce_d_</values></puzzle>",
            small());
        add("link", "https://www.sudokuwiki.org/sudokux.aspx?bd=" + lineOf(wikipedia),
            wikipedia.on(Board::of(9, Rules::Diagonal).value()));
        add("program",
            "board = [\n  [1, 0, 0, 4],\n  [0, 4, 1, 0],\n  [2, 0, 0, 3],\n  [0, 3, 2, 0]\n]",
            small());
        add("commas at the end", "1,,,4,\n,4,1,,\n2,,,3,\n,3,2,,\n", small());
        add("size above", "16 16\n" + write({{large(Symbols::Numbers)}}, Layout::Matrix),
            large(Symbols::Numbers));
        add("regions below", "1..4.41.2..3.32.\nAAABCABBCCDBCDDD", smallJigsaw());
        add("second grid", "1..4\n.41.\n2..3\n.32.\n1112\n3122\n3342\n3444", smallJigsaw());
        add("with its solution", "1..4.41.2..3.32.,1234341221434321", small());
        add("POJ", bareRows(large(Symbols::Letters)).replace('.', '-'), large(Symbols::Letters));
        add("zeros for blanks", lineOf(large(Symbols::Digits)).replace('.', '0'),
            large(Symbols::Digits));
    }
    void readsOtherPrograms() {
        QFETCH(const QByteArray, text);
        QFETCH(const QByteArray, expected);
        const std::vector<Record> records = readAll(text);
        QVERIFY(records.size() == 1 && !records[0].error);
        QCOMPARE(write({records[0].puzzle.position}, Layout::Sdk), expected);
    }

    void faultsAreNamed() {
        const QByteArray rows = bareRows(large(Symbols::Letters));
        for (const auto& [text, words] : std::initializer_list<std::pair<QByteArray, QString>>{
                 {"3x3k:zzzc,a,b", "killer"},
                 {"5x5:zz", "25 by 25"},
                 {"1,,,4\n,4,1,\n,,,\n2,,,3\n,3,2,\n", "5 rows, expected 4"},
                 {"3x2x:zj", "diagonal jigsaw"},
                 {rows.mid(17), "15 rows, expected 16"},
                 {rows.mid(1), "15 cells, expected 16"},
                 {lineOf(large(Symbols::Letters)).mid(1), "255 cells, expected 256"},
                 {write({{small()}}, Layout::Sdk).replace("v2", "v3"), "newer version"}}) {
            const std::vector<Record> records = readAll(text);
            QVERIFY2(records.size() == 1 && records[0].error, text);
            QVERIFY2(FileText::describe(*records[0].error).contains(words), text);
        }
    }

    void twoAlphabetsAreToldAndCanBeChosen() {
        const QByteArray text = lineOf(large(Symbols::Digits)).replace('G', '.');
        Reader reader(text);
        while (reader.next()) {
        }
        QCOMPARE(reader.remarks().list.at(0).text, "digits hex");
        QCOMPARE(readAll(text, {.only = "hex"}).front().puzzle.position.board().symbols(),
                 Symbols::Hex);
    }

    void aDamagedClassicPuzzleIsNeverSilentlyAnotherSize() {
        Random random(3);
        for (int round = 0; round < (sanitized ? 300 : 3000); ++round) {
            const int size = std::array{4, 5, 6, 7, 8, 8, 8}.at(random.below(7U));
            const QByteArray text = pieceOfClassic(size, round, random);
            const bool isAlone = random.below(2) == 0;
            Reader reader((isAlone ? QByteArray() : lineOf(wikipedia) + "\n\n") + text);
            std::vector<Record> others;
            while (const std::optional<Record> record = reader.next())
                if (!record->error && record->puzzle.position.clues != wikipedia)
                    others.push_back(*record);
            // Such a piece is the same text as a real puzzle.
            if (others.empty() || solve(others[0].puzzle.position.clues, 2).count == 1)
                continue;
            QVERIFY2(isAlone && size <= 6 && !reader.remarks().list.empty(), text);
        }
        const QByteArray uneven =
            lineOf(wikipedia).chopped(1) + ' ' + lineOf(wikipediaSolved) + '1';
        QVERIFY(readAll(uneven).front().error);
        const auto solved = readAll(bareRows(wikipedia) + '\n' + bareRows(wikipediaSolved));
        QVERIFY(solved.size() == 1 && solved[0].puzzle.position.clues == wikipedia);
    }

    void anEditKeepsTheLayoutAndTheAlphabet() {
        for (const Symbols symbols : allSymbols) {
            const Grid before = large(symbols);
            const Grid after = before.with(before.blanks().first(), Digit(16))
                                   .with(before.filled().first(), std::nullopt);
            for (const Layout layout : {Layout::Line, Layout::Grid, Layout::Csv, Layout::Array})
                QCOMPARE(
                    saved("# mine\n" + write({{before}}, layout), {{after}}).bytes.simplified(),
                    ("# mine\n" + write({{after}}, layout)).simplified());
        }
        QCOMPARE(saved("2x2:1b4a4_1a2b3a3_2a\n", {{small().with(Cell(), std::nullopt)}}).bytes,
                 "2x2:c4a4_1a2b3a3_2a\n");
    }

    void aFileSurvivesAChangeOfBoard() {
        Random random(4);
        std::vector<Grid> grids{wikipedia};
        for (const Board& board : otherBoards())
            grids.push_back(thinnedSolution(board, 40, random));
        for (const Layout layout : {Layout::Line, Layout::Grid, Layout::Matrix}) {
            for (const Grid& before : grids) {
                const Grid& after = grids[random.below(grids.size())];
                ListWriter writer(layout);
                QByteArray text = writer.next({{inkala}});
                text += writer.next({{before}});
                text += writer.next({{escargot}});
                const Spliced result = saved(text, {{after}}, 1);
                const Collection records = collectionOf(result.bytes);
                QVERIFY2(records.size() == 3 && records.clues(1).values() == after.values(),
                         text + lineOf(after));
                QCOMPARE(records.clueCount(1), after.filled().size());
                QCOMPARE(result.losses.board, records.clues(1) != after);
            }
        }
    }

    void otherRulesAreSuggestedOnlyIfTheyMakeThePuzzleUnique() {
        const Board diagonal = Board::of(9, Rules::Diagonal).value();
        Grid clues = solve(Grid(diagonal)).solution;
        QCOMPARE(rulesThatMakeUnique(clues.on({})), std::nullopt);
        for (const Cell cell : diagonal.cells())
            if (solve(clues.with(cell, std::nullopt), 2).count == 1)
                clues.clear(cell);
        QCOMPARE(rulesThatMakeUnique(clues.on({})), Rules::Diagonal);
        QCOMPARE(rulesThatMakeUnique(clues), std::nullopt);
        QCOMPARE(rulesThatMakeUnique(Grid()), std::nullopt);
    }
};

LOWBIT_TEST(BoardFormatsTest)
#include "board_formats_test.moc"
