// Tests the core's tools for people who make puzzles: rearranging a game, generating a puzzle by
// pattern or by technique, and canonical forms. (All rearrangements of a puzzle have the same
// canonical form.)

#include "core/board/canonical.h"
#include "core/board/duplicates.h"
#include "core/engine/engine.h"
#include "core/game/arranged.h"
#include "core/generate/many.h"
#include "core/logic/logic.h"
#include "tests/support/puzzles.h"
#include "tests/support/test_main.h"

#include <set>

using namespace lowbit;

class SettingTest : public QObject {
    Q_OBJECT

    using Order = std::array<std::size_t, 9>;

    /// Returns the 1,296 orders of nine rows or columns that keep each band of three together.
    static std::vector<Order> allOrders() {
        std::vector<Order> orders;
        Order order{0, 1, 2, 3, 4, 5, 6, 7, 8};
        for (bool more = true; more; more = std::ranges::next_permutation(order).found)
            if (std::ranges::all_of(std::array{1U, 2U, 4U, 5U, 7U, 8U}, [&](unsigned line) {
                    return order[line] / 3 == order[line - 1] / 3;
                }))
                orders.push_back(order);
        return orders;
    }

    /// Rearranges the grid, and stores it in `smallest` if it sorts before the grid that is there.
    /// The digits are relabelled in the order in which they appear, which gives the smallest
    /// result.
    static void keepIfSmaller(const Grid::Values& cells, const Order& rows, const Order& columns,
                              bool transposes, classic::Grid::Bytes& smallest) {
        std::array<std::uint8_t, 10> labels{};
        std::uint8_t count = 0;
        bool isSmaller = false;
        for (std::size_t place = 0; place < cellCount; ++place) {
            const std::size_t row = rows[place / 9];
            const std::size_t column = columns[place % 9];
            const std::uint8_t digit = cells[transposes ? 9 * column + row : 9 * row + column];
            if (digit != 0 && labels[digit] == 0)
                labels[digit] = ++count;
            if (!isSmaller && labels[digit] > smallest[place])
                return;
            isSmaller |= labels[digit] < smallest[place];
            smallest[place] = labels[digit];
        }
    }

    static classic::Grid canonicalOf(const Grid& grid) {
        return canonicalFormOf(classic::Grid::from(grid).value());
    }

private slots:
    void theCanonicalFormIsTheSmallestOfAllArrangements() {
        const std::vector<Order> orders = allOrders();
        QCOMPARE(2 * orders.size() * orders.size(), 3'359'232U);
        Random random(1);
        std::vector<Grid> grids{inkala,
                                wikipedia,
                                antiBruteForce,
                                wikipediaSolved,
                                gridOf("5.5.....55...1"),
                                gridOf(std::string(cellCount, '1')),
                                gridOf(QByteArray("123456789").repeated(9).toStdString())};
        for (const int clues : {9, 12, 17, 22, 30, 45})
            grids.push_back(randomGrid(random, clues));
        for (const Grid& grid : grids) {
            const Grid::Values cells = grid.values();
            classic::Grid::Bytes smallest;
            smallest.fill(10);
            for (const Order& rows : orders)
                for (const Order& columns : orders)
                    for (const bool transposes : {false, true})
                        keepIfSmaller(cells, rows, columns, transposes, smallest);
            QCOMPARE(canonicalOf(grid), classic::Grid(smallest));
        }
    }

    void noShuffleChangesTheCanonicalForm() {
        Random random(2);
        for (int round = 0; round < 2000; ++round) {
            const Grid grid = randomGrid(random, round % 45);
            QCOMPARE(canonicalOf(shuffled(grid, random)), canonicalOf(grid));
        }
        if (!hasCorpus())
            return;
        std::set<classic::Grid::Bytes> forms;
        for (const Grid& puzzle : corpusPuzzles("17-clue.txt")) {
            forms.insert(canonicalOf(puzzle).bytes());
            QVERIFY(forms.contains(canonicalOf(shuffled(puzzle, random)).bytes()));
        }
        QCOMPARE(forms.size(), 49'158U);
    }

    void duplicatesAreGroupedUnderTheFirst() {
        Random random(3);
        const std::vector<Grid> grids{inkala, wikipedia, shuffled(inkala, random),
                                      loki,   wikipedia, inkala};
        const auto at = [&](std::size_t index) { return grids[index]; };
        QCOMPARE(duplicatesAmong(grids.size(), at),
                 (std::vector<DuplicateGroup>{{0, 2, 5}, {1, 4}}));
        QVERIFY(duplicatesAmong(grids.size(), at, [] { return true; }).empty());
    }

    void aRearrangedGameKeepsAllItsWork() {
        Puzzle game{{wikipedia}};
        game.position.setEntry({0, 2}, Digit(4));
        game.position.marks[{0, 3}] = {Digit(2), Digit(6)};
        game.notes.corners[{0, 3}] = {Digit(6)};
        game.notes.cellColours[{0, 5}] = Colour::Pink;
        game.notes.links << Link{{{0, 3}, Digit(2)}, {{0, 5}, Digit(2)}, true};
        game.bookmarks << Bookmark{game.position.entries, game.position.marks, game.notes};

        const Puzzle turned = arranged(game, Arrangement::quarterTurn(9));
        QCOMPARE(turned.position.entries[Cell(2, 8)], Digit(4));
        QCOMPARE(turned.position.marks[Cell(3, 8)], game.position.marks[Cell(0, 3)]);
        QVERIFY(turned.notes.corners.contains({3, 8}) && turned.notes.cellColours.contains({5, 8}));
        QCOMPARE(turned.notes.links.first().to.cell, Cell(5, 8));
        QVERIFY(turned.bookmarks.first() ==
                (Bookmark{turned.position.entries, turned.position.marks, turned.notes}));
        Random random(4);
        for (int round = 0; round < 20; ++round) {
            const Arrangement arrangement = randomArrangement(random);
            QVERIFY(arranged(arranged(game, arrangement), arrangement.inverse()) == game);
        }
    }

    void aPatternGetsAUniquePuzzleThatKeepsItsFixedDigits() {
        Generator generator({5});
        Random random(5);
        for (int round = 0; round < 10; ++round) {
            const Grid model = generator.next().value();
            CluePattern pattern{model.filled()};
            for (int fixed = 0; fixed < round; ++fixed) {
                const Cell cell = random.pick(pattern.cells);
                pattern.include(cell, model[cell]);
            }
            const Grid puzzle = puzzleOn(pattern, random, neverCancelled).value();
            QVERIFY(puzzle.filled() == pattern.cells && puzzle.extends(pattern.fixed));
            QCOMPARE(solve(puzzle, 2).count, 1U);
        }
    }

    void anImpossiblePatternIsRecognisedAtOnce() {
        using Flaw = CluePattern::Flaw;
        QCOMPARE(CluePattern{cellsOf(Unit::row(0))}.flaw(), Flaw::TooFewCells);
        QCOMPARE(
            CluePattern{Board().cellSet() - cellsOf(Unit::column(3)) - cellsOf(Unit::column(5))}
                .flaw(),
            Flaw::TwoEmptyLines);
        QVERIFY(
            !CluePattern{Board().cellSet() - cellsOf(Unit::column(2)) - cellsOf(Unit::column(3))}
                 .flaw());
        QCOMPARE((CluePattern{Board().cellSet(), gridOf("11")}.flaw()), Flaw::FixedDigitsFail);
    }

    void aTechniqueCanBeAskedForAsTheHardest() {
        Generator generator({.seed = 1, .technique = Technique::NakedPair, .nothingHarder = true});
        for (int count = 0; count < 5; ++count)
            QCOMPARE(gradeOf(generator.next().value()).value().technique, Technique::NakedPair);
    }

    void manyPuzzlesFillEachQuotaInTurn() {
        const std::array quotas{Quota{{.seed = 1, .level = Level::Easy}, 3},
                                Quota{{.level = Level::Hard}, 0},
                                Quota{{.seed = 1, .technique = Technique::XWing}, 4}};
        std::vector<Grid> made;
        generateMany(quotas, 3, neverCancelled,
                     [&](const Grid& puzzle) { made.push_back(puzzle); });
        QCOMPARE(made.size(), 7U);
        QVERIFY(duplicatesAmong(7, [&](std::size_t index) { return made[index]; }).empty());
        for (std::size_t index = 0; index < made.size(); ++index) {
            const Path path = pathFrom(Candidates({made[index]}, true));
            QCOMPARE(std::ranges::count(path.steps, Technique::XWing, &Deduction::technique) > 0,
                     index >= 3);
            QCOMPARE(gradeOf(made[index]).value().rating.level(),
                     index < 3 ? Level::Easy : Level::Hard);
        }
    }
};

LOWBIT_TEST(SettingTest)
#include "setting_test.moc"
