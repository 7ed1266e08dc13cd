// Compares the speed of lowbit-cli with another solver (the "peer"), timing whole processes. The
// peer must read one puzzle a line from standard input.

#include "tests/support/measure.h"
#include "tests/support/puzzles.h"

#include <QCommandLineParser>
#include <QProcess>
#include <QTemporaryFile>

using namespace lowbit;

namespace {

constexpr int rounds = 5;

/// A command to time, and its input: the puzzles, repeated until the command takes over a second.
class Contestant {
public:
    Contestant(QStringList command, const std::vector<Grid>& puzzles)
        : command_(std::move(command)) {
        QByteArray once;
        for (const Grid& puzzle : puzzles)
            once += lineOf(puzzle) + '\n';
        if (!input_.open())
            qFatal("Cannot make a temporary file");
        for (double copies = 1, time = 0; time < 1000; copies = std::ceil(copies * 1400 / time)) {
            for (; count_ < copies * static_cast<double>(puzzles.size());
                 count_ += static_cast<double>(puzzles.size()))
                input_.write(once);
            input_.flush();
            time = run();
        }
    }

    double microsecondsAPuzzle() { return 1000 * run() / count_; }

private:
    double run() {
        QProcess process;
        process.setStandardInputFile(input_.fileName());
        process.setStandardOutputFile(QProcess::nullDevice());
        return milliseconds([&] {
            process.start(command_.first(), command_.mid(1));
            if (!process.waitForFinished(-1) || process.exitStatus() != QProcess::NormalExit ||
                process.exitCode() != 0)
                qFatal("%s failed", qPrintable(command_.join(' ')));
        });
    }

    QStringList command_;
    QTemporaryFile input_;
    double count_ = 0;
};

/// Times the two commands alternately, so that other work on the machine slows both equally.
/// Reports the median times.
void race(const QString& what, const QStringList& ours, const QStringList& theirs,
          const std::vector<Grid>& puzzles) {
    Contestant first(ours, puzzles);
    Contestant second(theirs, puzzles);
    std::vector<double> times;
    std::vector<double> ratios;
    for (int round = 0; round < rounds; ++round) {
        times.push_back(first.microsecondsAPuzzle());
        ratios.push_back(second.microsecondsAPuzzle() / times.back());
    }
    report(what, percentile(ratios, 50),
           QString("x, at %1 us a puzzle").arg(percentile(times, 50), 0, 'f', 2));
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addOptions(
        {{"solve", "The peer's command to solve.", "command", "qqwing --solve --one-line"},
         {"count", "The peer's command to count to 2.", "command",
          "qqwing --solve --count-solutions --nosolution"},
         {"rate", "A rater's command, to race that alone.", "command"},
         {"count-far", "A command that counts to ten million, to race that alone.", "command"},
         {"first", "Use only the first N puzzles of each set.", "N", "1000000"}});
    parser.process(application);
    if (!qEnvironmentVariableIsSet("LOWBIT_CORPUS")) {
        std::cout << "Skipped: LOWBIT_CORPUS is not set\n";
        return 0;
    }

    const QString cli = QCoreApplication::applicationDirPath() + "/../bin/lowbit-cli";
    if (parser.isSet("rate")) {
        const QStringList ours{cli, "rate", "--threads", "1"};
        const QStringList theirs = QProcess::splitCommand(parser.value("rate"));
        std::vector<Grid> sample;
        for (std::size_t index = 0; const Grid& puzzle : corpusPuzzles("hardest-1106.txt"))
            if (index++ % 50 == 0)
                sample.push_back(puzzle);
        race("rated.txt: speed over the peer's", ours, theirs, corpusPuzzles("rated.txt"));
        race("Every 50th of hardest-1106.txt", ours, theirs, sample);
        return 0;
    }
    if (parser.isSet("count-far")) {
        const std::vector<Grid> all = corpusPuzzles("17-clue.txt");
        for (std::size_t index = 0; index < all.size(); index += 10'000) {
            Grid puzzle = all[index];
            for (int gone = 0; gone < 3; ++gone)
                puzzle.clear(puzzle.filled().first());
            race(QString("17-clue number %1, less its first three clues").arg(index + 1),
                 {cli, "count", "--threads", "1", "--limit", "10000000"},
                 QProcess::splitCommand(parser.value("count-far")), {puzzle});
        }
        return 0;
    }
    for (const QString set :
         {"17-clue.txt", "rated.txt", "top1465.txt", "hardest-11plus.txt", "many-solutions.txt"}) {
        std::vector<Grid> puzzles = corpusPuzzles(set);
        puzzles.resize(std::min<std::size_t>(puzzles.size(), parser.value("first").toULongLong()));
        const QString job = set.startsWith("many") ? "count" : "solve";
        const QStringList limit = job == u"count" ? QStringList{"--limit", "2"} : QStringList();
        race(set + ": speed over the peer's", QStringList{cli, job, "--threads", "1"} + limit,
             QProcess::splitCommand(parser.value(job)), puzzles);
        if (set.startsWith("17") || set.startsWith("hardest"))
            race(set + ": two threads over one", {cli, job, "--threads", "2"},
                 {cli, job, "--threads", "1"}, puzzles);
    }
}
