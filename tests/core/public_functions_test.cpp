// rate(), nextHint() and generate() of the installed library, which check their input first.

#include "core/engine/engine.h"
#include "core/library/stream_output.h"
#include "tests/support/puzzles.h"
#include "tests/support/test_main.h"

#include <sstream>

using namespace lowbit;

class PublicFunctionsTest : public QObject {
    Q_OBJECT

    template <typename Result>
    static QByteArray printed(const Result& result) {
        std::ostringstream out;
        out << result;
        return QByteArray::fromStdString(out.str());
    }

private slots:
    void theLibrarySaysWhyAPuzzleHasNoRatingOrHint() {
        const std::vector<std::pair<Grid, QByteArray>> cases{{Grid(), "several solutions"},
                                                             {impossible, "no solution"},
                                                             {gridOf("11"), "clashing clues"},
                                                             {wikipediaSolved, "already solved"}};
        for (const auto& [puzzle, reason] : cases) {
            QCOMPARE(printed(rate(puzzle)), reason);
            QCOMPARE(printed(nextHint(puzzle)), reason);
        }
        QCOMPARE(printed(rate(inkala, {.ceiling = ceilingOf(Level::Hard)})), "gave up");
        QCOMPARE(printed(nextHint(inkala, {.ceiling = ceilingOf(Level::Hard)})), "gave up");
        QCOMPARE(printed(rate(wikipedia, {.cancelled = [] { return true; }})), "gave up");
        QCOMPARE(printed(rate(wikipedia)), "1.2 (easy): Hidden single");
    }

    void theLibrarysHintsSolveAPuzzleAndPointOutMistakes() {
        Position position{generate({.seed = 1, .technique = Technique::XWing}).value()};
        while (const std::optional<Deduction> deduction = nextHint(position).deduction)
            apply(*deduction, position);
        QCOMPARE(position.digits(), solve(position.clues).solution);
        QCOMPARE(nextHint(position).status, LogicStatus::AlreadySolved);

        position = {wikipedia};
        position.setEntry({0, 2}, Digit(1));
        position.strike({0, 3}, Digit(6));
        QCOMPARE(printed(nextHint(position)), "mistake in r1c3, r1c4");
    }

    void theLibraryRefusesAnImpossibleRecipe() {
        QVERIFY(!generate({.level = Level::Easy, .technique = Technique::XWing}));
        QVERIFY(!generate(
            {.level = Level::Hard, .technique = Technique::HiddenSingle, .nothingHarder = true}));
        QVERIFY(!generate(
            {.level = Level::Hard, .pattern = CluePattern{wikipedia.filled(), wikipedia}}));
        QVERIFY(!generate({.technique = Technique::NestedChains}));
        QVERIFY(!generate({.technique = Technique::SashimiXWing}));
        QVERIFY(!generate({.pattern = CluePattern{cellsOf(Unit::row(0))}}));
    }
};

LOWBIT_TEST(PublicFunctionsTest)
#include "public_functions_test.moc"
