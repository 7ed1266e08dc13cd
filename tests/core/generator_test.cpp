// Tests the making of classic puzzles.

#include "core/engine/engine.h"
#include "core/generate/generator.h"
#include "core/logic/logic.h"
#include "tests/support/puzzles.h"
#include "tests/support/test_main.h"

using namespace lowbit;

class GeneratorTest : public QObject {
    Q_OBJECT

private slots:
    void generatesByLevelAndSymmetry() {
        for (int round = 0; round < (sanitized ? 2 : 20); ++round) {
            const Recipe recipe{std::uint64_t(round), static_cast<Level>(round % 5),
                                static_cast<Symmetry>(round % 4)};
            const Grid puzzle = Generator(recipe).next().value();
            QCOMPARE(solve(puzzle, 2).count, 1U);
            QCOMPARE(gradeOf(puzzle).value().rating.level(), recipe.level);
            QVERIFY(hasSymmetry(puzzle.filled(), recipe.symmetry, 9));
        }
        QVERIFY(!Generator({}).next([] { return true; }));
    }

    void aSeedAlwaysGivesTheSamePuzzle() {
        QCOMPARE(Generator({.seed = 7}).next().value(),
                 gridOf(".43.7....2....48...89....2...6385........1.3.......96.37.1.64..6....9....."
                        "....2.."));
    }

    void aSeedGivesThePuzzleThatTheFirstReleaseGave() {
        const auto rows = tableIn(fixturePath("puzzles/seeds.txt"), ' ');
        QCOMPARE(rows.size(), 40);
        for (qsizetype index = 0; index < (sanitized ? 3 : rows.size()); ++index) {
            const Recipe recipe{rows[index][0].toULongLong(), static_cast<Level>(index % 5),
                                static_cast<Symmetry>(index % 4)};
            QCOMPARE(lineOf(Generator(recipe).next().value()), rows[index][3]);
        }
    }

    void minimisingLeavesNoRedundantClue() {
        QVERIFY(!redundantClues(wikipedia).empty());
        const Grid lean = minimised(wikipedia);
        QCOMPARE(solve(lean, 2), (Answer{1, wikipediaSolved}));
        QVERIFY(redundantClues(lean).empty());
    }
};

LOWBIT_TEST(GeneratorTest)
#include "generator_test.moc"
