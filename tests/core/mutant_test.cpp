#include "core/engine/engine.h"
#include "core/generate/generator.h"
#include "core/judge/suite.h"
#include "tests/support/mutants.h"
#include "tests/support/puzzles.h"
#include "tests/support/test_main.h"

#include <QRegularExpression>

using namespace lowbit;

/// Puts faults into solvers, and checks that the built-in suite finds every fault that matters.
class MutantTest : public QObject {
    Q_OBJECT

    using End = mutation::Attempt::End;
    struct Case {
        Grid puzzle;
        Grid solution;
    };
    using Cases = std::vector<Case>;

    /// Returns whether the fault leaves the solver right, at least in some styles. (A solver that
    /// looks for hidden singles needs every check, for example.)
    static bool mayBeHarmless(const mutation::Mutant& mutant) {
        static const QRegularExpression harmless(QStringList{
            // The remaining checks imply the missing check.
            "no box check in (band|stack)",
            "one (row|column|box) check skips cell",
            "(row|column|box) check ignores",
            // The skipped cell is the cell itself, or the column check reads it.
            "(row|box) check skips position c",
            "column check skips position r",
            // The boxes only get other numbers.
            R"(^(tables|masks).*: the box is c / 3 \* 3 \+ r / 3$)",
            // A 0 leaves the cell blank, and the solver then tries the other digits.
            "tries 0 to 9",
            // These solvers never read the board during the search.
            "^(tables (with a list|by boxes)|masks from the last).*: does not clear the cell",
            // When eight rows or columns are right, the solver finishes the ninth without an undo.
            "^(tables|tables with a list of blanks|masks): does not undo in row 8",
            "^masks from the last.*: does not undo in row 0",
            "^masks backwards: does not undo in row 0",
            "^tables by columns.*: does not undo in column 8",
            // This fault is not harmless. But with MRV it shows only on rare puzzles, and the suite
            // has a single such puzzle, which does not expose every style.
            "^(tables|masks) with (MRV|hidden).*: gives up after trying 2",
        }
                                                     .join('|'));
        return harmless.match(nameOf(mutant)).hasMatch();
    }

    static QString nameOf(const mutation::Mutant& mutant) {
        return QString::fromStdString(mutant.solver.style.name + (": " + mutant.fault)).trimmed();
    }

    static bool answersWrongly(const mutation::Solver& solver, const Cases& cases) {
        return std::ranges::any_of(cases, [&](const Case& one) {
            return attempt(solver, one.puzzle, one.solution).end == End::Wrong;
        });
    }

    /// Returns the names of the mutants for which `holds` is true, one on each line.
    static QString mutantsWhere(const auto& holds) {
        QStringList names;
        for (const mutation::Style& style : mutation::styles())
            for (const mutation::Mutant& mutant : mutantsOf(style))
                if (holds(mutant))
                    names << nameOf(mutant);
        return names.join('\n');
    }

    Cases suite_; ///< The built-in puzzles, without the three slow puzzles at the end.
    Cases random_;

private slots:
    void initTestCase() {
        for (const Grid& puzzle : Suite::builtIn().puzzles)
            suite_.push_back({puzzle, solve(puzzle).solution});
        suite_.resize(suite_.size() - 3);

        // For a deeper test, set LOWBIT_MUTANT_PUZZLES to a number such as 2000.
        const int wanted = qEnvironmentVariableIntValue("LOWBIT_MUTANT_PUZZLES");
        Generator generator({.seed = 2026});
        for (int left = std::max(wanted, sanitized ? 3 : 20); left > 0; --left) {
            const Grid puzzle = generator.next().value();
            random_.push_back({puzzle, solve(puzzle).solution});
        }
    }

    void everyPuzzleHasOneSolution() {
        for (const Grid& puzzle : Suite::builtIn().puzzles)
            QCOMPARE(solve(puzzle, 2).count, 1U);
    }

    void solversWithoutAFaultAreRight() {
        for (const mutation::Style& style : mutation::styles()) {
            const mutation::Solver solver(style);
            QVERIFY2(!answersWrongly(solver, suite_) && !answersWrongly(solver, random_),
                     style.name);
        }
    }

    void puzzlesThatWereChosenForFaultsAreQuickToSolve() {
        constexpr std::size_t beforeNewspaperPuzzles = 39;
        for (const mutation::Style& style : mutation::styles()) {
            if (style.walk != mutation::Walk::Rows)
                continue;
            for (const auto& [puzzle, solution] : std::span(suite_).first(beforeNewspaperPuzzles))
                QVERIFY2(attempt(mutation::Solver(style), puzzle, solution).end == End::Right,
                         style.name);
        }
    }

    void everyHarmfulMutantSoonGivesAWrongAnswer() {
        const QString missed = mutantsWhere([&](const mutation::Mutant& mutant) {
            return !mayBeHarmless(mutant) && !answersWrongly(mutant.solver, suite_);
        });
        QVERIFY2(missed.isEmpty(), qPrintable(missed));
    }

    void randomPuzzlesExposeNoMutantThatTheSuiteMisses() {
        const QString wrong = mutantsWhere([&](const mutation::Mutant& mutant) {
            return mayBeHarmless(mutant) && answersWrongly(mutant.solver, random_) &&
                   !answersWrongly(mutant.solver, suite_);
        });
        QVERIFY2(wrong.isEmpty(), qPrintable(wrong));
    }
};

LOWBIT_TEST(MutantTest)
#include "mutant_test.moc"
