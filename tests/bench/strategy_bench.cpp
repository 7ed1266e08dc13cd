// Measures the speed of each strategy, without a window. The times are processor time, so other
// programs on the machine have little effect on them.

#include "core/listing/code_listing.h"
#include "core/search/history.h"
#include "core/search/trial.h"
#include "tests/support/measure.h"
#include "tests/support/plain_search.h"
#include "tests/support/puzzles.h"

#include <QProcess>
#include <QTemporaryDir>

#include <ctime>
#include <sys/resource.h>

using namespace lowbit;

class StrategyBench : public QObject {
    Q_OBJECT

    template <typename Work>
    static double threadMilliseconds(Work work) {
        const auto now = [] {
            timespec time{};
            clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
            return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_nsec) / 1e6;
        };
        const double start = now();
        work();
        return now() - start;
    }

    /// Returns the processor time used by all the child processes that have ended.
    static double childMilliseconds() {
        rusage usage{};
        getrusage(RUSAGE_CHILDREN, &usage);
        return static_cast<double>(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * 1e3 +
               static_cast<double>(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e3;
    }

    static QByteArray outputOf(const QString& program, const QStringList& arguments,
                               const QByteArray& input) {
        QProcess process;
        process.start(program, arguments);
        process.write(input);
        process.closeWriteChannel();
        if (!process.waitForFinished(-1) || process.exitCode() != 0)
            qFatal("%s failed: %s", qPrintable(program), process.readAllStandardError().data());
        return process.readAll();
    }

    /// Returns the first puzzles of the public collection "top1465" that together take about two
    /// million placements. Puzzles that take more than 200,000 placements are left out.
    static std::vector<Grid> sampleFor(Strategy strategy) {
        std::vector<Grid> sample;
        StepCount placements = 0;
        for (const Grid& puzzle : corpusPuzzles("top1465.txt")) {
            const Trial trial = Trial::run(puzzle, strategy, 200'000);
            if (trial.outcome != Outcome::Solved)
                continue;
            sample.push_back(puzzle);
            placements += trial.placements;
            if (placements > 2'000'000)
                break;
        }
        return sample;
    }

private slots:
    void seekingInTheLongestSearches() {
        constexpr StepCount longest = 100'000'000;
        for (const auto& row : tableIn(fixturePath("puzzles/long-searches.tsv"), '\t').mid(1)) {
            const std::optional<Strategy> strategy = strategyNamed(row[0].toStdString());
            QVERIFY2(strategy, row[0]);
            History history(gridOf(row[1].toStdString()), *strategy);
            report(row[0] + ": index " + row[2] + " steps",
                   threadMilliseconds([&] { history.extend(longest); }), "ms");
            QCOMPARE(history.length(), row[2].toULongLong());
            Random random(1);
            std::vector<double> times;
            for (int seek = 0; seek < 1000; ++seek) {
                const StepCount step = random.below(history.length());
                times.push_back(
                    threadMilliseconds([&] { QCOMPARE(history.at(step).number(), step); }));
            }
            report(row[0] + ": seek, 99th percentile", percentile(times, 99), "ms");
        }
        report("Peak memory", peakMegabytes(), "MB");
    }

    void mrvAgainstThePlainLoop() {
        REQUIRE_CORPUS();
        double ours = 0;
        double plain = 0;
        for (const Grid& puzzle : corpusPuzzles("top1465.txt")) {
            StepCount ourSteps = 0;
            StepCount steps = 0;
            ours += threadMilliseconds([&] {
                Search search(puzzle, Strategy::Mrv);
                search.runTo();
                ourSteps = search.steps();
            });
            plain += threadMilliseconds([&] {
                PlainSearch(puzzle, Strategy::Mrv, [&](const Step&) { return ++steps > 0; }).run();
            });
            QCOMPARE(ourSteps, steps);
        }
        report("mrv on top1465", ours, "ms");
        report("mrv: its speed over the plain loop's", plain / ours, "x");
    }

    void againstTheirListings() {
        REQUIRE_CORPUS();
        const QTemporaryDir folder;
        const QString program = folder.filePath("solver");
        for (const Strategy strategy : {Strategy::Forward, Strategy::Degree, Strategy::Lcv,
                                        Strategy::Singles, Strategy::ExactCover}) {
            outputOf(LOWBIT_COMPILER, {"-O2", "-xc++", "-", "-o", program},
                     wholeListing(strategy, Language::Cpp, Board()));
            const std::vector<Grid> sample = sampleFor(strategy);
            QByteArray input;
            for (const Grid& puzzle : sample)
                input += lineOf(puzzle) + '\n';

            QByteArray solutions;
            const double ours = threadMilliseconds([&] {
                for (const Grid& puzzle : sample) {
                    Search search(puzzle, strategy);
                    search.runTo();
                    solutions += lineOf(search.grid()) + '\n';
                }
            });
            const double before = childMilliseconds();
            QCOMPARE(outputOf(program, {}, input), solutions);
            const double listing = childMilliseconds() - before;
            const QString name = QString::fromUtf8(rowOf(strategy).keyword);
            report(QString("%1 on %2 puzzles of top1465").arg(name).arg(sample.size()), ours, "ms");
            report(name + ": its speed over its listing's", listing / ours, "x");
        }
    }
};

QTEST_GUILESS_MAIN(StrategyBench)
#include "strategy_bench.moc"
