#include "core/blame/blame.h"
#include "core/recording/native_tracer.h"
#include "core/wording/recording_text.h"
#include "tests/support/test_main.h"
#include "tests/support/watched_sources.h"

using namespace lowbit;

/// Plants one fault in a right solver, and checks which line is blamed, and why.
class BlameTest : public QObject {
    Q_OBJECT

    static std::optional<Blame> blameOn(const Source& source, const std::vector<Grid>& puzzles) {
        const Recorder recorder = recorderOf(source);
        return Blame::of(recorder, std::get<Recording>(recorder.record(puzzles)));
    }
    /// Returns the puzzle from Wikipedia with only its first six rows left to solve.
    static Grid smallPuzzle() {
        Grid puzzle = wikipediaSolved;
        for (const Cell cell : wikipedia.blanks())
            if (cell.row() < 6)
                puzzle.clear(cell);
        return puzzle;
    }

private slots:
    void thePlantedLineComesFirst_data() {
        for (const char* column : {"file", "from", "to", "blamed", "words"})
            QTest::addColumn<QString>(column);
        const auto row = [](const char* name) -> QTestData& { return QTest::newRow(name); };
        for (const char* file : {"masks.py", "masks.cpp", "Masks.java", "masks.js"})
            row(file) << file << "boxes[b] ^= 1 << d" << ""
                      << "boxes[b] |=" << "was taken off the board, but `boxes[";
        row("a wrong undo") << "masks.py"
                            << "cols[c] ^=" << "cols[r] ^=" << "cols[r] ^=" << "`cols[";
        row("a cell is not cleared")
            << "scan.py" << "board[row][col] = \".\"" << "pass" << "board[row][col] = digit"
            << "still holds it after the call";
        row("a wrong box number") << "masks.py" << "r // 3 * 3 + c // 3" << "r // 3 * 3 + r // 3"
                                  << "3 + r // 3" << "the wrong element for this cell's box";
        row("a wrong box number in C++")
            << "masks.cpp" << "+ c / 3;" << "+ c % 3;" << "c % 3" << "the wrong element";
        row("a wrong corner of the box")
            << "scan.py" << "left = col // 3 * 3" << "left = row // 3 * 3" << "left = row"
            << "which is not in that cell's row, column or box";
        row("a mask is not checked")
            << "masks.py" << "| cols[c] |" << "|" << "if (rows[r]" << "does not read `cols`";
        row("a column is not checked") << "scan.py" << "board[i][col] == digit" << "False"
                                       << "board[row][i]" << "No line checks column";
        row("the indexes of the box are swapped")
            << "scan.py" << "board[r][c]" << "board[c][r]" << "board[c][r]" << "which is not in";
        row("a while loop stops short")
            << "scan.py"
            << "    for i in range(9):" << "    i = -1\n    while i < 7:\n        i += 1"
            << "while i" << "runs 8 times";
        row("a helper's change is not undone")
            << "helpers.py" << "mark(r, c, d)  # undo" << "pass" << "mark(r, c, d)  # do"
            << "was taken off the board";
        row("a mark before the loop stays") << "helpers.py" << "done[k] = False" << "pass"
                                            << "done[k] = True" << "is not changed back";
        row("only the choice of the cell reads a mask")
            << "helpers.py" << "used = rows[r] | cols[c] |" << "used = rows[r] |"
            << "used =" << "does not read `cols`";
        row("it crashes after it has given up") << "helpers.py" << "    done[k] = False"
                                                << "            return None\n    done[k] = False"
                                                << "            return None" << "leaves its loop";
        row("a right loop of eight rounds is not blamed")
            << "scan.py" << "    top = row // 3 * 3"
            << "    for k in range(1, 9): board[row][(col + k) % 9]\n    top = col // 3 * 3"
            << "top = col" << "which is not in";
        row("a counter is not blamed")
            << "masks.py" << "range(1, 10):" << "range(1, 9):\n        tries[d] = tries[d] + 1"
            << "range(1, 9)" << "runs 8 times";
        row("a check is ignored") << "scan.py" << "if fits(board, row, col, digit):"
                                  << "if fits(board, row, col, digit) or True:" << "or True"
                                  << "does not stop the placement";
        row("no 9") << "masks.py" << "range(1, 10)" << "range(1, 9)" << "range(1, 9)"
                    << "runs 8 times, with `d` going from 1 to 8";
        row("no 9 in C++") << "masks.cpp" << "d <= 9" << "d < 9" << "d < 9"
                           << "runs 8 times, with `d` going from 1 to 8";
        row("the digit 10") << "masks.py" << "range(1, 10)" << "range(1, 11)" << "range(1, 11)"
                            << "runs 10 times";
        row("a result is ignored")
            << "masks.py" << "if solve():" << "if solve() and False:" << "and False"
            << "goes on as if that call had failed";
        row("a failure is ignored")
            << "scan.py"
            << "if solve(board, cell + 1):" << "if solve(board, cell + 1) or True:" << "or True"
            << "A recursive call failed";
        row("success is not returned")
            << "scan.py" << "return True  # full" << "return False  # full" << "# full"
            << "The grid is full and right";
        row("it gives up in its loop")
            << "scan.py" << "    return False  # no" << "            return False  # no"
            << "# no digit" << "leaves its loop";
        row("it stops early") << "scan.py" << "cell == 81" << "cell == 45" << "cell == 45"
                              << "still blank";
        row("a clue is overwritten") << "scan.py" << "board[row][col] != \".\"" << "False"
                                     << "board[row][col] = digit" << "holds a clue";
        row("a call's result is not used") << "scan.py" << "return solve(board, cell + 1)"
                                           << "solve(board, cell + 1)  # alone" << "# alone"
                                           << "does not use that result";
        row("the box index reads into the next row")
            << "scan.py" << "left = col // 3 * 3" << "left = col - row % 3" << "left = col - row"
            << "which is not in";
        row("cells are read through a function")
            << "objects.py" << "top = row // 3 * 3" << "top = row % 3 * 3" << "top = row"
            << "which is not in";
        row("a function for a unit is not used")
            << "objects.py" << " or in_column(column, digit)" << "" << "in_row(row, digit) or"
            << "No line checks column";
        row("0 means success, and it gives up")
            << "objects.py" << "board[row, column] = 0" << "board[row, column] = 0; return 1"
            << "= 0; return 1" << "leaves its loop";
        row("a crash") << "scan.py" << "board[row][col] = \".\"" << "board[row][col + 9] = \".\""
                       << "col + 9" << "Every step before the crash was legal";
    }
    void thePlantedLineComesFirst() {
        QFETCH(QString, file);
        QFETCH(QString, from);
        QFETCH(QString, to);
        QFETCH(QString, blamed);
        QFETCH(QString, words);
        if (file.endsWith(".cpp") && !hasNativeTracer())
            QSKIP("C++ cannot be recorded on this system");
        const Source source = watchedSource(file, from, to);
        const std::optional<Blame> blame = blameOn(source, {smallPuzzle()});
        QVERIFY(blame);
        const QString text = RecordingText::explanation(*blame);
        QVERIFY2(blame->lines.front() == lineWith(source, blamed) && text.contains(words),
                 qPrintable(text));
        QVERIFY(blame->lines.size() <= Blame::mostLines);
    }

    void aTypicalMistakeIsFoundWithoutARun_data() {
        for (const char* column : {"file", "from", "to", "blamed", "words"})
            QTest::addColumn<QString>(column);
        QTest::newRow("a formula with a constant")
            << "masks.cpp" << "r / 3 * 3 + c / 3;" << "r / S + c / S;\nconst int S = 3;" << "r / S"
            << "`r / S + c / S`";
        QTest::newRow("an unused result")
            << "masks.cpp" << "if (solve(cell + 1))" << "solve(cell + 1); // alone\nwhile (false)"
            << "// alone" << "does not use";
        QTest::newRow("a return before the undo")
            << "masks.py" << "        grid[cell] = 0"
            << "        return False  # early\n        grid[cell] = 0"
            << "# early" << "never runs `grid[cell] = 0`";
        QTest::newRow("a check that nothing calls")
            << "objects.py" << " or in_column(column, digit)" << "" << "in_row(row, digit) or"
            << "No line calls `in_column`";
    }
    void aTypicalMistakeIsFoundWithoutARun() {
        QFETCH(QString, file);
        QFETCH(QString, from);
        QFETCH(QString, to);
        QFETCH(QString, blamed);
        QFETCH(QString, words);
        QVERIFY(!Blame::inSource(watchedSource(file), Board()));
        const Source source = watchedSource(file, from, to);
        const Blame blame = Blame::inSource(source, Board()).value();
        const QString text = RecordingText::explanation(blame);
        QVERIFY2(blame.lines.front() == lineWith(source, blamed) && text.contains(words),
                 qPrintable(text));
        QVERIFY(!blame.isSure);
    }

    void rightCodeThatLooksLikeAMistakeIsLeftAlone() {
        for (const char* code : {"return cell == 81 ||\nsolve(cell + 1);",
                                 "{ switch (cell) { case 0:\nbreak;\ndefault: rows[0] = rows[0]; } "
                                 "return solve(cell + 1); }",
                                 "{ cell += 0; if (solve(cell + 1))\nreturn true;\nrows[0] = "
                                 "rows[0];\nreturn false; }",
                                 "{\nsolve(cell + 1);\nif (grid[80] != '.') return true;\n}"})
            QVERIFY2(!Blame::inSource(watchedSource("masks.cpp", "return solve(cell + 1);", code),
                                      Board()),
                     code);
        // A wrong formula in a function that never runs does not hide the real mistake.
        Source source = watchedSource("masks.py", "boxes[b] ^= 1 << d", "");
        source.text.prepend("def shade(r, c):\n    return r // 3 + c // 3\n");
        QCOMPARE(blameOn(source, {smallPuzzle()}).value().cause, Blame::Cause::NotRestored);
    }

    void aSetThatIsReadAsAWholeIsNamed() {
        Source source = watchedSource("masks.py", "        boxes[b] ^= 1 << d\n", "");
        source.text
            .replace("(rows[r] | cols[c] | boxes[b]) >> d & 1", "d in rows[r] | cols[c] | boxes[b]")
            .replace("[0] * 9", "[set() for _ in range(9)]")
            .replace(QRegularExpression(R"( \|= 1 << (.*))"), R"(.add(\1))")
            .replace(" ^= 1 << d", ".remove(d)");
        const Blame blame = blameOn(source, {smallPuzzle()}).value();
        QCOMPARE(blame.lines.front(), lineWith(source, "boxes[b].add"));
    }

    void stateFromTheLastPuzzleIsNamed() {
        const Source source = watchedSource("masks.py", "boxes = [0] * 9  # reset", "pass");
        const Blame blame = blameOn(source, {inkalaSolved.with({0, 0}, {}), smallPuzzle()}).value();
        QCOMPARE(blame.cause, Blame::Cause::LeftFromLastPuzzle);
        QVERIFY(blame.name.startsWith("boxes["));
        QVERIFY(std::ranges::count(blame.lines, lineWith(source, "rows, cols, boxes =")) == 1);
    }

    void aMissingResetIsShownNextToTheOtherResets() {
        const Source source = watchedSource("helpers.py", "cols.clear(); cols += [0] * 9", "pass");
        const Blame blame = blameOn(source, {inkalaSolved.with({0, 0}, {}), smallPuzzle()}).value();
        QCOMPARE(blame.cause, Blame::Cause::LeftFromLastPuzzle);
        QVERIFY(std::ranges::count(blame.lines, lineWith(source, "rows.clear()")) == 1);
    }

    void aDefaultArgumentThatGrowsIsNamed() {
        const Source source = watchedSource("objects.py", "def blanks_in():\n    found = []",
                                            "def blanks_in(found=[]):");
        // The first puzzle's blank is a clue of the second puzzle.
        const Blame blame =
            blameOn(source, {wikipediaSolved.with({8, 8}, {}), inkalaSolved.with({0, 0}, {})})
                .value();
        QCOMPARE(blame.lines.front(), lineWith(source, "found=[]"));
    }

    void aFormulaWithTooFewResultsIsNamed() {
        Source source = watchedSource(
            "scan.py", "    top = row // 3 * 3",
            "    if digit in boxes[row // 3 + col // 3]: return False\n    top = row // 3 * 3");
        source.text.prepend("boxes = ['', '', '123456789', '', '']\n");
        const Blame blame = blameOn(source, {wikipediaSolved.with({4, 4}, {})}).value();
        QCOMPARE(blame.cause, Blame::Cause::WrongFormula);
        QCOMPARE(blame.name, "row // 3 + col // 3");
    }

    void aClashIsFoundInTheLastBlankAndAfterASolution() {
        // This check does not look at the row's last cell.
        Source source = watchedSource(
            "scan.py", "if fits(board, row, col, digit):", "if digit not in board[row][:8]:");
        QCOMPARE(blameOn(source, {wikipediaSolved.with({0, 0}, {})}).value().otherCell, Cell(0, 8));

        // This version keeps the last full grid that it finds. Its first full grid is right.
        source.text.replace("return True  # full", "return found.append([r[:] for r in board])")
            .replace("for row in board))", "for row in found[-1]))")
            .prepend("found = []\n");
        QCOMPARE(blameOn(source, {wikipediaSolved.with({1, 3}, {})}).value().otherCell, Cell(0, 5));
    }

    void blocksAreFoundWithoutIndentation() {
        Source source = watchedSource("masks.js", "    return false;", "");
        source.text.replace("boxes[b] ^= 1 << d;", "boxes[b] ^= 1 << d;\nreturn false;")
            .remove(QRegularExpression("(?m)^ +"));
        const Blame blame = blameOn(source, {smallPuzzle()}).value();
        QCOMPARE(blame.cause, Blame::Cause::GivesUpEarly);
        QCOMPARE(blame.line, lineWith(source, "return false"));
    }

    void anEndlessLoopIsNamedAndKeepsTheStepsBeforeIt() {
        const Source source =
            watchedSource("masks.py", "grid[cell] = 0", "while grid[cell]: d = d");
        const Recorder recorder = recorderOf(source).limitedTo(std::chrono::seconds(4));
        const Grid puzzle = smallPuzzle();
        const auto recording = std::get<Recording>(recorder.record({&puzzle, 1}));
        QCOMPARE(recording.end, Recording::End::TimedOut);
        QVERIFY(!recording.moves.empty());
        const Blame blame = Blame::of(recorder, recording).value();
        QCOMPARE(blame.cause, Blame::Cause::EndlessLoop);
        QCOMPARE(blame.line, lineWith(source, "while grid"));
    }

    void aStoppedProgramMayStillPutAClueBack() {
        const Source source =
            watchedSource("masks.py", "    solve()\n    print",
                          "    first, grid[0] = grid[0], 0\n"
                          "    grid[0] = first % 9 + 1\n"
                          "    for _ in range(grid.count(0) > 20 and 10**9): pass\n"
                          "    grid[0] = first\n"
                          "    solve()\n    print");
        const Recorder recorder = recorderOf(source).limitedTo(std::chrono::seconds(2));
        const auto recording = std::get<Recording>(recorder.record({&wikipedia, 1}));
        QCOMPARE(recording.end, Recording::End::TimedOut);
        QVERIFY(!Blame::of(recorder, recording));
    }

    void aRightProgramIsNotBlamedForItsHabits() {
        // It prints its answer and then searches on, or its puzzle has no solution.
        QVERIFY(!blameOn(watchedSource("scan.py", "return True  # full", "return print(board)"),
                         {smallPuzzle()}));
        QVERIFY(!blameOn(watchedSource("scan.py"), {smallPuzzle().with({0, 2}, Digit(2))}));
    }
};

LOWBIT_TEST(BlameTest)
#include "blame_test.moc"
