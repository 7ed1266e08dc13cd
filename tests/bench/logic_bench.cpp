// Measures how well Lowbit's ratings agree with those of the program Sukaku Explainer, and the
// speed of hints and of the generator.

#include "core/board/canonical.h"
#include "core/diagnosis/review.h"
#include "core/generate/generator.h"
#include "core/logic/logic.h"
#include "tests/support/measure.h"
#include "tests/support/puzzles.h"

#include <QProcess>

#include <numeric>

using namespace lowbit;

class LogicBench : public QObject {
    Q_OBJECT

    /// Returns a rank for each value, for Spearman's rank correlation. The rank is the number of
    /// smaller values minus the number of larger values. For example, {7, 3, 7} gives {1, -2, 1}.
    static std::vector<double> ranksOf(const std::vector<double>& values) {
        std::vector<double> ranks;
        for (const double value : values)
            ranks.push_back(
                std::accumulate(values.begin(), values.end(), 0.0, [&](double sum, double other) {
                    return sum + (other < value) - (other > value);
                }));
        return ranks;
    }
    static double dot(const std::vector<double>& a, const std::vector<double>& b) {
        return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
    }

    static double timeOf(const QStringList& command) {
        QProcess process;
        process.setStandardOutputFile(QProcess::nullDevice());
        return milliseconds([&] {
            process.start(command.first(), command.mid(1));
            QVERIFY2(process.waitForFinished(-1) && process.exitCode() == 0,
                     qPrintable(command.first()));
        });
    }

private slots:
    void agreement_data() {
        QTest::addColumn<QString>("set");
        for (const char* set : {"rated.txt", "rated-hard.txt"})
            QTest::newRow(set) << set;
    }
    void agreement() {
        REQUIRE_CORPUS();
        QFETCH(const QString, set);
        const auto rows = corpusTable("puzzles/" + set, ' ');
        std::vector<double> ours;
        std::vector<double> theirs;
        double close = 0;
        double exact = 0;
        const double time = milliseconds([&] {
            for (const auto& row : rows) {
                if (const auto grade = gradeOf(gridOf(row[0].toStdString()))) {
                    ours.push_back(grade->rating.tenths);
                    theirs.push_back(qRound(10 * row[1].toDouble()));
                    close += std::abs(ours.back() - theirs.back()) <= 5 ? 1 : 0;
                    exact += ours.back() == theirs.back() ? 1 : 0;
                }
            }
        });
        const double percent = 100.0 / static_cast<double>(rows.size());
        const std::vector<double> a = ranksOf(ours);
        const std::vector<double> b = ranksOf(theirs);
        report("Finished by logic", static_cast<double>(ours.size()) * percent, "%");
        report("Rank correlation", dot(a, b) / std::sqrt(dot(a, a) * dot(b, b)), "");
        report("Within 0.5", close * percent, "%");
        report("Exactly equal", exact * percent, "%");
        report("Rating the set", time, "ms");
    }

    void theHardest() {
        REQUIRE_CORPUS();
        std::vector<double> times;
        double rated = 0;
        for (const Grid& puzzle : corpusPuzzles("hardest-1106.txt"))
            times.push_back(milliseconds([&] { rated += gradeOf(puzzle) ? 1 : 0; }));
        report("Rated", 100 * rated / static_cast<double>(times.size()), "%");
        report("A puzzle, median", percentile(times, 50), "ms");
        report("A puzzle, worst", percentile(times, 100), "ms");
        report("First hint on Inkala's",
               milliseconds([] { easiestDeduction(Candidates({inkala}, true)); }), "ms");
    }

    void nextHint() {
        REQUIRE_CORPUS();
        std::vector<double> times;
        for (const Grid& puzzle : corpusPuzzles("rated.txt")) {
            Position position{puzzle};
            for (std::optional<Deduction> step;; apply(*step, position)) {
                times.push_back(milliseconds([&] {
                    step =
                        easiestDeduction(Candidates(position, reviewOf(position).hasOneSolution));
                }));
                if (!step)
                    break;
            }
        }
        report("Next hint, 99th percentile", percentile(times, 99), "ms");
        report("Next hint, worst", percentile(times, 100), "ms");
    }

    void aNewPuzzle() {
        for (std::size_t level = 0; level < levelKeywords.size(); ++level) {
            std::vector<double> times;
            for (std::uint64_t seed = 0; seed < 41; ++seed)
                times.push_back(milliseconds([&] {
                    Generator({seed, static_cast<Level>(level), Symmetry::Rotational}).next();
                }));
            report(QString("A new %1 puzzle, median").arg(levelKeywords.at(level).data()),
                   percentile(times, 50), "ms");
        }
    }

    void toolsForSetters() {
        REQUIRE_CORPUS();
        const std::vector<Grid> sparse = corpusPuzzles("17-clue.txt");
        std::size_t changed = 0;
        const double time = milliseconds([&] {
            for (const Grid& puzzle : sparse)
                changed +=
                    Grid(canonicalFormOf(classic::Grid::from(puzzle).value())) != puzzle ? 1 : 0;
        });
        QVERIFY(changed > 0);
        report("Canonical forms a second", 1000 * static_cast<double>(sparse.size()) / time, "");

        Generator generator({.seed = 1, .technique = Technique::XWing});
        report("100 puzzles that need an X-wing", milliseconds([&] {
                   for (int count = 0; count < 100; ++count)
                       generator.next();
               }),
               "ms");

        Random random(1);
        std::vector<double> times;
        for (const Grid& puzzle : corpusPuzzles("rated.txt"))
            times.push_back(
                milliseconds([&] { puzzleOn({puzzle.filled()}, random, neverCancelled); }));
        report("A puzzle on a pattern, median", percentile(times, 50), "ms");
        report("A puzzle on a pattern, worst", percentile(times, 100), "ms");
    }

    void generatingBesideQqwing() {
        const double theirs = timeOf({"qqwing", "--generate", "200", "--one-line"}) / 200;
        const double ours = timeOf({QCoreApplication::applicationDirPath() + "/../bin/lowbit-cli",
                                    "generate", "--count", "20000"}) /
                            20000;
        report("Puzzles a second", 1000 / ours, "");
        report("Over qqwing's", theirs / ours, "x");
    }
};

QTEST_GUILESS_MAIN(LogicBench)
#include "logic_bench.moc"
