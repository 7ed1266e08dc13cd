#include "core/formats/extra_text.h"
#include "core/formats/splice.h"
#include "tests/support/puzzles.h"
#include "tests/support/test_main.h"

#include <QDir>

using namespace lowbit;

class SpliceTest : public QObject {
    Q_OBJECT

    static std::optional<Spliced> save(const QByteArray& source, const Changes& changes,
                                       std::optional<Layout> gridLayout = {},
                                       const Cancelled& cancelled = neverCancelled) {
        Collection records;
        for (const Record& record : readAll(source))
            records.append(record);
        return splice(source, records, changes, gridLayout, cancelled);
    }

    static std::optional<QByteArray> spliced(const QByteArray& source, const Changes& changes,
                                             std::optional<Layout> gridLayout = {}) {
        const auto result = save(source, changes, gridLayout);
        return result ? std::optional(result->bytes) : std::nullopt;
    }

    static Puzzle firstOf(const QByteArray& source) { return readAll(source).front().puzzle; }

    /// Returns the pattern with each '%' replaced by the next cell of the grid.
    static QByteArray filled(const QByteArray& pattern, const Grid& grid,
                             const QByteArray& blank = ".") {
        QByteArray text;
        std::size_t next = 0;
        for (const char character : pattern) {
            if (character != '%')
                text += character;
            else if (const auto digit = grid[Cell(next++)])
                text += classic::characterOf(*digit);
            else
                text += blank;
        }
        return text;
    }

    /// Returns nine copies of the row, with each '@' replaced by the row's number.
    static QByteArray nine(const QByteArray& row) {
        QByteArray text;
        for (char number = '1'; number <= '9'; ++number)
            text += QByteArray(row).replace('@', number);
        return text;
    }

    static QByteArray rowsOf(const Grid& grid) { return filled(nine("%%%%%%%%%\n"), grid); }

    static QByteArray randomSection(Random& random, const QByteArray& name, bool mayHoldCells) {
        const std::array<QByteArray, 5> bodies{"", "owner=" + name + '\n', "[Colours]",
                                               rowsOf(randomGrid(random, 30)),
                                               "seconds=1\nt=1234567\n"};
        const std::size_t kind = random.below(mayHoldCells ? bodies.size() : 2);
        return kind == 2 ? "[Colours]\n" + bodies[3] : '[' + name + "]\n" + bodies[kind];
    }

    /// Returns the text with comments inserted in random places. A text in the .sdk layout also
    /// gets sections that Lowbit does not know. Each inserted piece is also appended to `foreign`.
    static QByteArray withForeignText(const QByteArray& text, Layout layout, Random& random,
                                      QList<QByteArray>& foreign) {
        QByteArray result;
        const auto add = [&](const QByteArray& piece) {
            foreign << piece;
            result += piece;
        };
        const auto name = [&] { return "note " + QByteArray::number(foreign.size()); };
        for (const QByteArray& line : text.split('\n')) {
            const bool endsSection = line.isEmpty() || line.startsWith('[');
            if (layout == Layout::Sdk && endsSection && random.below(2) == 0)
                add(randomSection(random, name(), result.contains("[Puzzle]")));
            if (random.below(6) == 0)
                add((random.below(2) == 0 ? "# " : "// ") + name() + '\n');
            result += line;
            const bool isRow = line.size() >= 8 && !line.contains('#') && !line.contains('-') &&
                               !line.contains('=') && (layout != Layout::Sdk || !endsSection);
            if (isRow && random.below(6) == 0)
                add(" # " + name() + '\n');
            else
                result += '\n';
        }
        return result;
    }

private slots:
    void aCommentAfterTheTimeKeepsBoth() {
        const QByteArray head = write({{wikipedia}}, Layout::Sdk) + "[Time]\nseconds=";
        const QByteArray source = head + "600 # before lunch\n";
        Collection records;
        records.append(readAll(source).front());
        QCOMPARE(records.at(0).puzzle.played.count(), 600);
        const Changes later{{{0, {{wikipedia}, {}, std::chrono::seconds(1234)}}}, {}};
        QCOMPARE(splice(source, records, later).value().bytes, head + "1234 # before lunch\n");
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
        QVERIFY(!spliced("board = " + write({{wikipedia}}, Layout::Array), changes));
        QVERIFY(!spliced("<opensudoku>\n<game data='" + lineOf(wikipedia) + "'/>\n</opensudoku>",
                         changes));
    }

    void onlyTheCellsOfAChangedRecordChange_data() {
        QTest::addColumn<QByteArray>("pattern");
        QTest::addColumn<QByteArray>("blank");
        const auto add = [](const char* name, const QByteArray& pattern, const char* blank = ".") {
            QTest::newRow(name) << pattern << QByteArray(blank);
        };
        const QByteArray bare = nine("%%%%%%%%%\n");
        const QByteArray line(81, '%');
        const QByteArray other = rowsOf(inkala);
        add("colours", "#A Me\n#B 1 May\n[Puzzle]\n" + bare + "[Colours]\n# mine\n" + other);
        add("colors without a header", bare + "[Colors]\n" + other);
        add("unknown sections", "[App]\nv=2\n[Puzzle]\n" + bare + "[Old]\n" + other +
                                    "[Time]\nt=1234567\nseconds=5\npauses=2\n[Notes]\nhard!");
        add("comments between rows", nine("% % % % % % % % %\n// row @\n# again\n"), "0");
        add("comments after rows", nine("%%%%%%%%% # 12, 3 @\r\n"), "x");
        add("bytes that are no UTF-8", nine("%%%%%%%%% # caf\xE9\n"));
        add("bytes that are no UTF-8 after UTF-8 cells", nine("│%%%│%%%│%%%│ # \xE9 é \xE2\x82\n"),
            "·");
        add("bytes that are no UTF-8 before a line",
            "caf\xE9 \xF0\x9F é😀\x80," + line + ",\xFF\xC3", "·");
        add("invisible characters", nine("%\u200B%%%%%%%%\u200B\n"));
        add("tags within rows", nine("[b]%%%[/b]%%%%%%<br>\n"));
        add("double bars", nine("|| % | % | % || % | % | % || % | % | % ||\n"), " ");
        add("lists in a section", "[Puzzle]\n" + nine("  [%, %, %, %, %, %, %, %, %],\n"), "0");
        add("an id and 81 fields", "first" + QByteArray(",%").repeated(81) + '\n', "");
        add("byte-order mark", "\xEF\xBB\xBF" + nine("%,%,%,%,%,%,%,%,%\r\n"), "");
        add("old Mac line ends", nine("%%%%%%%%%\r"));
        add("labels", "  1 2 3 4 5 6 7 8 9\n" + nine("@ % % % % % % % % %\n"), "_");
        add("named rows", nine("Row @: % % % % % % % % %\n"), "0");
        add("frames", nine("+-----------+\n|%%%|%%%|%%%|\n") + "+-----------+\n");
        add("box drawing", nine("│ % % % │ % % % │ % % % │\n"), "·");
        add("spaces for blanks", nine("| % % % | % % % | % % % |\n"), " ");
        add("forum quote", "[code]\n" + nine("> %%%%%%%%%\n") + "[/code]\n");
        add("sheet with labels",
            "\tA\tB\tC\tD\tE\tF\tG\tH\tI\n" + nine("r@\t%\t%\t%\t%\t%\t%\t%\t%\t%\n"), "");
        add("sheet with a margin", "Monday,,,,,,,,,\n" + nine(",%,%,%,%,%,%,%,%,%\n"), "");
        add("quoted fields",
            nine(R"("%";"%";"%";"%";"%";"%";"%";"%";"%")"
                 "\n"),
            "");
        add("Markdown", nine("| r@ | % | % | % | % | % | % | % | % | % | // @\n"), " ");
        add("library fields", ":0100:3:" + line + "::318 328::note\n");
        add("web address", "https://example.org/?id=12&board=" + line + "&x=1", "0");
        add("comment after a line", "12 " + line + " # 12 minutes\n", "*");
        add("nine groups", "Hard: " + nine("%%%%%%%%%/") + " by me\n");
        add("81 fields", QByteArray("%,").repeated(80) + "% # flat\n", "0");
    }
    void onlyTheCellsOfAChangedRecordChange() {
        QFETCH(const QByteArray, pattern);
        QFETCH(const QByteArray, blank);
        // This puzzle's first row is empty, and its second row is nearly empty. That makes it hard
        // to tell which character of the text belongs to which cell.
        const Grid before = antiBruteForce;
        const Grid after = before.with({0, 0}, Digit(9))
                               .with({0, 8}, Digit(1))
                               .with({8, 8}, {})
                               .with({1, 5}, Digit(6));
        const QByteArray source = filled(pattern, before, blank);
        Puzzle puzzle = firstOf(source);
        QCOMPARE(puzzle.position.clues, before);
        puzzle.position.clues = after;
        const auto result = save(source, {{{0, puzzle}}, {}});
        QVERIFY(result);
        QCOMPARE(result->bytes, filled(pattern, after, blank));
        QVERIFY(!result->losses.any());
    }

    void everyByteOfACommentSurvivesASave() {
        QByteArray comment = " # ";
        for (int byte = 0x80; byte <= 0xFF; ++byte)
            comment += static_cast<char>(byte);
        const Grid after = wikipedia.with({8, 8}, {}).with({0, 2}, Digit(4));
        for (const QByteArray& pattern :
             {nine("%%%%%%%%%" + comment + '\r'), QByteArray(81, '%') + comment})
            QCOMPARE(spliced(filled(pattern, wikipedia), {{{0, {{after}}}}, {}}).value(),
                     filled(pattern, after));
    }

    void anEllipsisIsSpelledOutOnlyInTheCellsOfAChangedRow() {
        const auto text = [](const Grid& grid) { return rowsOf(grid).insert(9, " # so…"); };
        const Grid after = wikipedia.with({0, 6}, Digit(9));
        QCOMPARE(spliced(text(wikipedia).replace("...", "…"), {{{0, {{after}}}}, {}}).value(),
                 text(after).replace("...", "…"));
    }

    void aNewTitleGoesToItsOwnRecord() {
        const QByteArray above = write({{wikipedia}}, Layout::Sdk) + "# another puzzle\n";
        QCOMPARE(
            spliced(above + rowsOf(inkala), {{{1, {{inkala}, "New"}}}, {}}, Layout::Sdk).value(),
            above + "#D New\n" + rowsOf(inkala));
    }

    void everySampleOutsideXmlAndProgramsTakesAnEdit() {
        const QFileInfoList files = QDir(fixturePath("formats/read")).entryInfoList(QDir::Files);
        QVERIFY(files.size() > 30);
        for (const QFileInfo& file : files) {
            const QByteArray source = contentsOf(file.filePath());
            Record record = readAll(source).front();
            Position& position = record.puzzle.position;
            const Cell cell = position.clues.filled().first();
            position.setClue(cell, {});
            position.marks[cell] = {Digit(1), Digit(2)};
            const auto bytes = spliced(source, {{{0, record.puzzle}}, {}});
            const bool isClosed = record.layout == Layout::Xml || record.layout == Layout::Array;
            QVERIFY2(bytes.has_value() != isClosed, qPrintable(file.fileName()));
            QVERIFY2(isClosed || !firstOf(*bytes).position.clues[cell],
                     qPrintable(file.fileName()));
        }
    }

    void newSectionsGoBetweenTheUnknownOnes() {
        const QByteArray head =
            "#A Me\n#D Old\n#B 1 May\n[Puzzle]\n" + rowsOf(wikipedia) + "by=me\n";
        const QByteArray colours = "[Colours]\n" + rowsOf(inkala);
        Puzzle puzzle{{wikipedia}, "New", std::chrono::seconds(7)};
        puzzle.position.setEntry({0, 2}, Digit(4));
        QCOMPARE(spliced(head + colours + "[Time]\npauses=2", {{{0, puzzle}}, {}}).value(),
                 QByteArray(head).replace("Old", "New") + "[State]\n" +
                     rowsOf(puzzle.position.digits()) + colours + "[Time]\nseconds=7\npauses=2");
    }

    void aGridInAnSdkFileGainsSectionsAndKeepsItsRows() {
        const QByteArray grid =
            filled("+---+\n" + nine("|%%%%%%%%%| # @\n") + "+---+\n", wikipedia);
        const QByteArray source = "Monday\n" + grid;
        Puzzle puzzle = firstOf(source);
        puzzle.position.setEntry({0, 2}, Digit(4));
        const auto result = save(source, {{{0, puzzle}}, {}}, Layout::Sdk).value();
        QCOMPARE(result.bytes,
                 "Monday\n[Puzzle]\n" + grid + "[State]\n" + rowsOf(puzzle.position.digits()));
        QVERIFY(!result.losses.any());
    }

    void oldProgressDoesNotOverrideTheNew_data() {
        QTest::addColumn<QByteArray>("source");
        QTest::addColumn<QByteArray>("kept");
        const QByteArray grid = rowsOf(wikipedia);
        const QByteArray state =
            filled(nine("|%%%%%%%%%| # @\n"), wikipedia.with({0, 2}, Digit(4)));
        QTest::newRow("moves") << grid + "I024\n# then\nE03002\n" << grid + "# then\n";
        QTest::newRow("moves in an sdk record") << "[Puzzle]\n" + grid + "I024\n# then\nE03002\n"
                                                << "[Puzzle]\n" + grid + "# then\n";
        QTest::newRow("second grid") << grid + "\n+---+\n" + state + "+---+\n"
                                     << grid + '\n' + nine(" # @\n");
        QTest::newRow("section") << "[Puzzle]\n" + grid + "[State]\n" + state
                                 << "[Puzzle]\n" + grid + "[State]\n" +
                                        filled(nine("|%%%%%%%%%| # @\n"), wikipedia);
        QTest::newRow("library") << ":0000:x:" + lineOf(wikipedia).replace(2, 1, "+4") +
                                        ":214:614::"
                                 << ":0000:x:" + lineOf(wikipedia) + "::614::";
    }
    void oldProgressDoesNotOverrideTheNew() {
        QFETCH(const QByteArray, source);
        QFETCH(const QByteArray, kept);
        Puzzle puzzle = firstOf(source);
        QVERIFY(puzzle.position.hasEntries());
        puzzle.position = {wikipedia};
        QCOMPARE(spliced(source, {{{0, puzzle}}, {}}).value(), kept);
        QVERIFY(firstOf(kept).position == puzzle.position);
    }

    void aLibraryLineKeepsTheStrikesThatStillHold() {
        const QByteArray source =
            ":0000:x:" + lineOf(wikipedia).replace(2, 1, "+4") + ":214 222:614::";
        Puzzle puzzle = firstOf(source);
        puzzle.position.marks[Cell(1, 1)].insert(Digit(2));
        QCOMPARE(spliced(source, {{{0, puzzle}}, {}}).value(),
                 QByteArray(source).replace(" 222", ""));
    }

    void aRemovedRecordLeavesItsCommentsAndReportsItsUnknownSections() {
        const QByteArray record =
            "#D Gone\n[Puzzle]\n# why\n" + filled(nine("%%%%%%%%% // @\n"), wikipedia);
        const QByteArray next = write({{inkala}, "Next"}, Layout::Sdk);
        for (const QByteArray& sections : QList<QByteArray>{
                 "", "[Colours]\n" + rowsOf(inkala), "[Notes]\nhard\n", "[Time]\npauses=2\n"}) {
            const auto result = save(record + sections + next, {{}, {0}}).value();
            QCOMPARE(result.bytes, "# why\n" + nine("// @\n") + next);
            QCOMPARE(result.losses.extraText, !sections.isEmpty());
        }
    }

    void foreignTextSurvivesAnyEditInItsOrder() {
        Random random(6);
        for (int round = 0; round < (sanitized ? 64 : 640); ++round) {
            const Layout layout =
                round % 2 == 0 ? Layout::Sdk
                               : static_cast<Layout>(round / 2 % static_cast<int>(Layout::Hodoku));
            QList<QByteArray> foreign;
            const QByteArray first = write(randomPuzzle(random), layout);
            const QByteArray source = withForeignText(first + separatorFor(layout).toByteArray() +
                                                          write(randomPuzzle(random), layout),
                                                      layout, random, foreign);
            std::vector<Record> records = readAll(source);
            QVERIFY2(records.size() == 2 && !records[0].error && !records[1].error, source);

            Changes changes;
            for (RecordIndex index = random.below(2U); index < 2; index += 1 + random.below(2U)) {
                Puzzle& puzzle = records[index].puzzle;
                const Puzzle edited = randomPuzzle(random);
                puzzle = {edited.position, layout == Layout::Sdk ? edited.title : puzzle.title,
                          edited.played};
                changes.puzzles[index] = puzzle;
            }
            const std::optional<QByteArray> bytes = spliced(
                source, changes, layout == Layout::Sdx ? std::optional(layout) : std::nullopt);
            QVERIFY2(bytes, source);
            qsizetype from = 0;
            for (const QByteArray& piece : foreign) {
                from = bytes->indexOf(piece, from);
                QVERIFY2(from >= 0, piece + "is missing from\n" + *bytes);
                from += piece.size();
            }
            const std::vector<Record> again = readAll(*bytes);
            QCOMPARE(again.size(), 2U);
            for (std::size_t index = 0; index < 2; ++index) {
                const Puzzle& wanted = records[index].puzzle;
                QVERIFY2(layout == Layout::Sdk ? again[index].puzzle == wanted
                                               : again[index].puzzle.position ==
                                                     firstOf(write(wanted, layout)).position,
                         *bytes);
            }
        }
    }

    void aCancelledSaveGivesNothing() {
        const Changes changes{{{0, {{inkala}}}}, {}};
        QVERIFY(save(rowsOf(wikipedia), changes));
        QVERIFY(!save(rowsOf(wikipedia), changes, {}, [] { return true; }));
    }

    void whatLowbitWritesHasNoExtraText() {
        Random random(7);
        for (int round = 0; round < 80; ++round) {
            // The layout Hodoku is left out, because its lines have fields that Lowbit does not
            // read.
            const auto layout = static_cast<Layout>(round % static_cast<int>(Layout::Hodoku));
            const QByteArray first = write(randomPuzzle(random), layout);
            const QByteArray text =
                first + separatorFor(layout).toByteArray() + write(randomPuzzle(random), layout);
            QVERIFY2(!hasExtraText(text), text);
        }
        QVERIFY(hasExtraText(rowsOf(wikipedia), [] { return true; }));
    }

    void tellsWhetherARewriteWouldLoseText_data() {
        QTest::addColumn<QByteArray>("source");
        QTest::addColumn<bool>("loses");
        const QByteArray grid = rowsOf(wikipedia);
        const QByteArray line = lineOf(wikipedia);
        const QByteArray sdk = write({{wikipedia}, "Title"}, Layout::Sdk);
        const auto sample = [](const char* name) {
            return contentsOf(fixturePath("formats/read/") + name);
        };
        QTest::newRow("nothing") << QByteArray("\n") << false;
        QTest::newRow("title") << "Monday\n" + grid << false;
        QTest::newRow("title in a line") << line + " easy, 1.2\n" << false;
        for (const char* name : {"rows-box-drawn.txt", "rows-utf16be.txt", "sheet-semicolons.csv",
                                 "progress.sdx", "progress-moves.ss", "progress-three-grids.txt",
                                 "line-81-fields.csv", "line-groups.txt", "line-729.txt"})
            QTest::newRow(name) << sample(name) << false;
        for (const char* name : {"fields.sdk", "rows-labelled.txt", "rows-with-solution.txt",
                                 "line-fields.csv", "line-address.txt", "line-utf16le.txt",
                                 "progress-hodoku.txt", "code-lists.py", "list.opensudoku"})
            QTest::newRow(name) << sample(name) << true;
        QTest::newRow("colours") << sdk + "[Colours]\n" + grid << true;
        QTest::newRow("unknown section") << sdk + "[Notes]\n" + sdk << true;
        QTest::newRow("unknown key") << sdk + "[Time]\npauses=1\nseconds=5\n" << true;
        QTest::newRow("comment at the end") << sdk + "# bye" << true;
        QTest::newRow("comment between rows")
            << QByteArray(sdk).insert(sdk.size() - 10, "// !\n") << true;
        QTest::newRow("comment after a row") << grid.chopped(1) + " # 0" << true;
        QTest::newRow("solution in a line") << line + ',' + lineOf(wikipediaSolved) << true;
        QTest::newRow("unreadable record") << line + '\n' + line.chopped(1) << true;
    }
    void tellsWhetherARewriteWouldLoseText() {
        QFETCH(const QByteArray, source);
        QFETCH(const bool, loses);
        QCOMPARE(hasExtraText(source), loses);
    }
};

LOWBIT_TEST(SpliceTest)
#include "splice_test.moc"
