#include "core/diagnosis/diagnosis.h"
#include "core/formats/reader.h"
#include "core/logic/logic.h"
#include "core/search/search.h"
#include "core/search/trial.h"
#include "tests/support/boards.h"
#include "tests/support/plain_search.h"
#include "tests/support/puzzles.h"
#include "tests/support/test_main.h"

#include <set>

using namespace lowbit;

/// Tests the boards other than the classic one, and the solvers on them.
class BoardsTest : public QObject {
    Q_OBJECT

    /// Returns a puzzle with one solution, from which about half of the clues have been removed.
    static Grid puzzleOn(const Board& board, Random& random) {
        Grid puzzle = thinnedSolution(board, 0, random);
        for (std::size_t tries = board.cellCount() * (board.size() > 9 ? 2 : 6) / 3; tries > 0;
             --tries)
            if (const Grid fewer = puzzle.with(random.cell(board), std::nullopt);
                solve(fewer, 2).count == 1)
                puzzle = fewer;
        return puzzle;
    }

private slots:
    void cellsKeepTheirRowsColumnsAndOrder() {
        const Board board = Board::of(16).value();
        CellSet rest = board.cellSet();
        for (int position = 0; position < 256; ++position, ++rest) {
            const Cell cell(position / 16, position % 16);
            QCOMPARE(std::pair(cell.row(), cell.column()), std::pair(position / 16, position % 16));
            QCOMPARE(rest.first(), cell);
            QCOMPARE(Cell(cell.index()), cell);
        }
        QVERIFY(std::ranges::is_sorted(board.cells()) && std::ranges::is_sorted(board.units()));
        QCOMPARE(Cell(9, 15).name(), "r10c16");
    }

    void theClassicBoardAgreesWithItsFastTables() {
        const Board board;
        QVERIFY(std::ranges::equal(board.cells(), allCells) &&
                std::ranges::equal(board.units(), allUnits));
        for (const Cell cell : allCells) {
            QCOMPARE(board.peersOf(cell), peersOf(cell));
            QVERIFY(std::ranges::equal(board.unitsOf(cell), unitsOf(cell)));
            QVERIFY(std::ranges::equal(board.placesOf(cell), classic::Board::placesOf(cell)));
        }
    }

    void eachBoardHasItsUnits() {
        for (const Board& board : otherBoards()) {
            QVERIFY(board.regionFaults().empty() && !classic::Grid::from(Grid(board)));
            for (const Unit unit : board.units())
                QCOMPARE(board.cellsOf(unit).size(), board.size());
        }
        for (const auto& [size, height] :
             {std::pair(4, 2), {6, 2}, {8, 2}, {9, 3}, {12, 3}, {16, 4}})
            QCOMPARE(Board::of(size).value().boxOf(Cell(height, 0)), Unit::box(height));
        const Board windoku = Board::of(9, Rules::Windoku).value();
        for (int position = 0; const Cell first : {Cell(1, 1), Cell(1, 5), Cell(5, 1), Cell(5, 5)})
            QCOMPARE(windoku.cellsOf({Unit::Kind::Window, position++}).first(), first);
        QCOMPARE(Board::of(9, Rules::Diagonal).value().peersOf({4, 4}).size(), 32);
        QVERIFY(!Board::of(10) && !Board::of(25) && !Board::of(6, Rules::Windoku));
    }

    void faultyRegionsAreFoundAndAllowNoSolution() {
        const Board uneven = jigsawOf("aaaacabbccdbcddd");
        QCOMPARE(uneven.regionFaults().size(), 2U);
        QCOMPARE(uneven.regionFaults()[0].kind, RegionFault::Kind::WrongSize);
        const Board split = jigsawOf("abababbaccddccdd");
        QCOMPARE(split.regionFaults()[0].kind, RegionFault::Kind::NotConnected);
        for (const Board& board : {uneven, split, jigsawOf(std::string(81, 'a'))}) {
            QCOMPARE(diagnose(Grid(board)).verdict, Verdict::Conflict);
            QVERIFY(Search(Grid(board), Strategy::ExactCover).finished());
        }
    }

    void aGridIsWrittenInItsBoardsSymbols() {
        Random random(1);
        for (const Board& board : otherBoards()) {
            const Grid grid = thinnedSolution(board, 50, random);
            QCOMPARE(Grid::fromLine(grid.toLine(), grid.board()), grid);
        }
        const Board large = Board::of(16).value();
        QStringList symbols;
        for (const Symbols some : allSymbols)
            symbols << large.withSymbols(some).symbolOf(Digit(16)).c_str();
        QCOMPARE(symbols, (QStringList{"G", "P", "F", "16"}));
    }

    void aLineWithItsSuffixKeepsItsRules() {
        for (const Board& board : {*Board::of(6, Rules::Diagonal), *Board::of(9, Rules::Windoku),
                                   *Board::of(16, Rules::Diagonal), *Board::of(7, Rules::Jigsaw),
                                   *Board::of(9, Rules::Diagonal)}) {
            const Grid full = solve(Grid(board)).solution;
            for (const char* note : {"", " # one of several"})
                QCOMPARE(readAll((full.toLine() + board.rulesSuffix() + note).c_str())
                             .at(0)
                             .puzzle.position.clues,
                         full);
            QCOMPARE(readAll((full.toLine() + board.rulesSuffix()).c_str()).at(0).puzzle.title, "");
            QVERIFY(Trial::run(full, Strategy::Mrv, 1)
                        .csvRow()
                        .starts_with(full.toLine() + board.rulesSuffix() + ','));
        }
    }

    void everyStrategyTakesTheStepsOfThePlainRecursion() {
        Random random(2);
        for (const Board& board : otherBoards()) {
            const Grid puzzle = thinnedSolution(board,
                                                board.size() > 9   ? 38
                                                : board.size() > 6 ? 60
                                                                   : 85,
                                                random);
            for (const StrategyRow& row : strategyTable) {
                Search search(puzzle, row.id);
                Search fast = search;
                std::vector<Step> steps;
                while (!search.finished())
                    steps.push_back(search.step());
                QVERIFY2(steps == PlainRecursion(puzzle, row.id, steps.size() + 1).steps,
                         row.keyword.data());
                fast.runTo();
                QCOMPARE(std::pair(fast.steps(), fast.grid()),
                         std::pair(search.steps(), search.grid()));
                QVERIFY(search.grid().blanks().empty() && search.grid().clashes().empty());
            }
        }
    }

    void theEmptyFourByFourBoardHas288Solutions() {
        QCOMPARE(solve(Grid(Board::of(4).value()), 1000).count, 288U);
        QCOMPARE(solve(Grid(Board::of(4, Rules::Diagonal).value()), 1000).count, 48U);
    }

    void hintsAreRightOnEveryBoard() {
        Random random(3);
        std::set<Technique> used;
        for (const Board& board : otherBoards()) {
            const Grid puzzle = puzzleOn(board, random);
            const Grid solution = solve(puzzle).solution;
            Candidates candidates(Position{puzzle}, true);
            for (const Deduction& next : pathFrom(candidates).steps) {
                for (const Deduction& step :
                     board.size() > 9 ? std::vector{next} : allDeductions(candidates)) {
                    used.insert(step.technique);
                    QVERIFY(!step.placement ||
                            solution[step.placement->cell] == step.placement->digit);
                    for (const auto [cell, digit] : step.eliminations.list())
                        QVERIFY(solution[cell] != digit);
                }
                candidates.apply(next);
            }
            QVERIFY(!gradeOf(puzzle));
        }
        for (const TechniqueRow& row : techniqueTable())
            QVERIFY2(used.contains(row.technique) == row.suitsAnyBoard(), row.name);
    }

    void aMistypedClueIsRepairedOnEveryBoard() {
        Random random(4);
        for (const Board& board : otherBoards()) {
            const Grid puzzle = puzzleOn(board, random);
            const Cell cell = random.pick(puzzle.filled());
            const Grid typed =
                puzzle.with(cell, random.pick(board.digits() - DigitSet{puzzle.digitAt(cell)}));
            const Diagnosis diagnosis = diagnose(typed);
            QVERIFY(diagnosis.verdict == Verdict::Unique ||
                    std::ranges::count(diagnosis.repairs, puzzle, &Repair::puzzle) == 1);
        }
    }

    void aShuffledPuzzleKeepsItsOneSolution() {
        Random random(5);
        for (const Board& board : otherBoards()) {
            const Grid puzzle = puzzleOn(board, random);
            const Arrangement arrangement = randomArrangement(random, puzzle.board());
            QVERIFY(arrangement.suits(puzzle.board()));
            QCOMPARE(solve(arrangement(puzzle), 2),
                     (Answer{1, arrangement(solve(puzzle).solution)}));
        }
        QVERIFY(!Arrangement::quarterTurn(6).suits(Board::of(6).value()));
    }
};

LOWBIT_TEST(BoardsTest)
#include "boards_test.moc"
