// Measures the longest time that a verdict takes. Also adds typing errors to puzzles, and measures
// how often one of Lowbit's suggested repairs gives the original puzzle.

#include "core/diagnosis/diagnosis.h"
#include "tests/support/measure.h"
#include "tests/support/puzzles.h"
#include "tests/support/slips.h"

using namespace lowbit;

class VerdictBench : public QObject {
    Q_OBJECT

    static void reportWorst(const QString& what, const std::vector<Grid>& grids) {
        double worst = 0;
        Grid culprit;
        for (const Grid& grid : grids) {
            const auto time = [&] { return milliseconds([&] { solve(grid, 2); }); };
            // If a time is the slowest so far, measure it again. The operating system may only have
            // interrupted the thread.
            if (const double taken = time() > worst ? std::min(time(), time()) : 0; taken > worst)
                std::tie(worst, culprit) = std::pair(taken, grid);
        }
        report(what, worst, "ms  " + lineOf(culprit));
    }

private slots:
    void worstVerdicts() {
        REQUIRE_CORPUS();
        Random random(1);
        std::vector<Grid> grids;
        for (const Grid& puzzle : corpusPuzzles("awkward.txt"))
            for (int shuffle = 0; shuffle < 1000; ++shuffle)
                grids.push_back(shuffle == 0 ? puzzle : shuffled(puzzle, random));
        reportWorst("Worst of awkward.txt in 1,000 shuffles", grids);
        grids.resize(100'000);
        for (Grid& grid : grids)
            grid = randomGrid(random, 8 + random.below(16));
        reportWorst("Worst of 100,000 random grids of 8 to 23 clues", grids);
    }

    void repairs() {
        REQUIRE_CORPUS();
        constexpr std::array names{"wrong digit",  "clue one cell off", "neighbours swapped",
                                   "clue missing", "clue extra",        "row shifted"};
        constexpr int trials = 300;
        for (const QString set : {"rated.txt", "euler96.txt", "17-clue.txt", "top1465.txt"}) {
            const std::vector<Grid> puzzles = corpusPuzzles(set);
            std::vector<double> times;
            for (std::size_t slip = 0; slip < names.size(); ++slip) {
                Random random(slip);
                int found = 0;
                for (int trial = 0; trial < trials;) {
                    const Grid& puzzle = puzzles[random.below(puzzles.size())];
                    const Grid typed = mistyped(puzzle, static_cast<Slip>(slip), random);
                    if (solve(typed, 2).count == 1)
                        // The mistyped grid still has exactly one solution, so nobody could notice
                        // the typing error.
                        continue;
                    std::vector<Repair> repairs;
                    times.push_back(milliseconds([&] { repairs = diagnose(typed).repairs; }));
                    repairs.resize(std::min<std::size_t>(repairs.size(), 5));
                    found += static_cast<int>(std::ranges::count(repairs, puzzle, &Repair::puzzle));
                    ++trial;
                }
                report(set + ": among the first five, " + names.at(slip), 100.0 * found / trials,
                       "%");
            }
            report(set + ": diagnosis, 99th percentile", percentile(times, 99), "ms");
            report(set + ": diagnosis, worst", percentile(times, 100), "ms");
        }
    }
};

QTEST_GUILESS_MAIN(VerdictBench)
#include "verdict_bench.moc"
