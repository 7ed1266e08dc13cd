// Measures the engine, the diagnosis and the generator on boards other than the classic one. All
// times are processor time on one thread.
//
// It can also race other solvers ("peers"). A peer reads one puzzle a line from standard input: the
// size, the rules, the cells and the regions, with tabs between them, as in boards.tsv. It answers
// each line at once with two numbers: the count of solutions up to 2, and the microseconds of
// processor time that it needed. So its start-up and its reading of the text are not counted.

#include "core/diagnosis/review.h"
#include "core/engine/unit_solver.h"
#include "core/generate/generator.h"
#include "tests/support/measure.h"
#include "tests/support/puzzles.h"
#include "tests/support/typed_grids.h"

#include <QCommandLineParser>
#include <QProcess>

#include <ctime>
#include <map>

using namespace lowbit;

namespace {

using GridsByKind = std::map<QString, std::vector<Grid>>;

template <typename Work>
double processorMilliseconds(Work work) {
    const std::clock_t start = std::clock();
    work();
    return 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

QString rulesOf(const Board& board) {
    return rulesKeywords.at(static_cast<std::size_t>(board.rules())).data();
}

QString kindOf(const Board& board) {
    return QString("%1 %2").arg(board.size(), 2).arg(rulesOf(board));
}

GridsByKind corpusByKind() {
    GridsByKind kinds;
    for (const QList<QByteArray>& row : corpusTable("puzzles/boards.tsv", '\t')) {
        if (row[0] == "size")
            continue;
        const auto rules =
            std::ranges::find(rulesKeywords, row[1].toStdString()) - rulesKeywords.begin();
        Board::Regions regions;
        for (const char letter : row[3])
            regions.push_back(static_cast<std::uint8_t>(letter - 'A'));
        const auto board = regions.empty() ? Board::of(row[0].toInt(), static_cast<Rules>(rules))
                                           : Board::jigsaw(regions);
        kinds[kindOf(board.value())].push_back(
            Grid::fromLine(row[2].toStdString(), board->withSymbols(Symbols::Letters)).value());
    }
    return kinds;
}

/// Another solver, which runs until this object ends.
class BoardPeer {
public:
    explicit BoardPeer(const QString& command) {
        process_.setProcessChannelMode(QProcess::ForwardedErrorChannel);
        process_.startCommand(command);
    }
    ~BoardPeer() {
        process_.closeWriteChannel();
        process_.waitForFinished();
    }

    /// Returns the peer's time for all the grids. Ends the program if the peer disagrees with us.
    double millisecondsFor(const std::vector<Grid>& grids) {
        for (const Grid& grid : grids) {
            const Board board = grid.board().withSymbols(Symbols::Letters);
            QByteArray regions;
            if (board.rules() == Rules::Jigsaw)
                for (const std::uint8_t region : board.regions())
                    regions += static_cast<char>('A' + region);
            process_.write(QByteArray::number(board.size()) + '\t' + rulesOf(board).toLatin1() +
                           '\t' + lineOf(grid.on(board)) + '\t' + regions + '\n');
        }
        double microseconds = 0;
        for (const Grid& grid : grids) {
            while (!process_.canReadLine())
                if (!process_.waitForReadyRead(-1))
                    qFatal("The peer stopped");
            const QList<QByteArray> answer = process_.readLine().simplified().split(' ');
            if (answer.size() != 2 || answer[0].toULongLong() != solve(grid, 2).count)
                qFatal("The peer disagrees about %s", lineOf(grid).constData());
            microseconds += answer[1].toDouble();
        }
        return microseconds / 1000;
    }

private:
    QProcess process_;
};

/// Times us and each peer in turn, several times, and reports the best time of each. So the rounds
/// in which a peer still warms up do not count.
void raceOn(const GridsByKind& kinds, const QStringList& commands, int rounds) {
    std::deque<BoardPeer> peers(commands.begin(), commands.end());
    for (const auto& kind : kinds) {
        const std::vector<Grid>& grids = kind.second;
        std::vector<double> best(1 + peers.size(), std::numeric_limits<double>::max());
        for (int round = 0; round < rounds; ++round) {
            best[0] = std::min(best[0], processorMilliseconds([&] {
                                   for (const Grid& grid : grids)
                                       solve(grid, 2);
                               }));
            for (std::size_t peer = 0; peer < peers.size(); ++peer)
                best[peer + 1] = std::min(best[peer + 1], peers[peer].millisecondsFor(grids));
        }
        const double scale = 1000 / static_cast<double>(grids.size());
        report(kind.first, best[0] * scale, "us a puzzle");
        for (std::size_t peer = 1; peer < best.size(); ++peer)
            report(QString("    speed over peer %1").arg(peer), best[peer] / best[0],
                   QString("x, the peer takes %1 us").arg(best[peer] * scale, 0, 'f', 1));
    }
}

/// A processor learns the jumps of a few repeated puzzles by heart, so this adds shuffled copies.
GridsByKind withShuffledCopies(GridsByKind kinds) {
    Random random(1);
    for (auto& [kind, puzzles] : kinds)
        for (std::size_t index = 0; puzzles.size() < 200; ++index)
            puzzles.push_back(shuffled(puzzles[index], random));
    return kinds;
}

GridsByKind sparseLargeGrids(const std::vector<Grid>& puzzles) {
    Random random(2);
    GridsByKind kinds;
    for (const Grid& puzzle : puzzles) {
        kinds["16 by 16, up to 60 random clues"].push_back(
            sparseGrid(puzzle.board(), random.below(61), random));
        kinds["16 by 16, 80 to 120 random tries at a clue"].push_back(
            sparseGrid(puzzle.board(), 80 + random.below(41), random));
        kinds["16 by 16, partly typed"].push_back(prefixOf(puzzle, random.below(256U)));
        kinds["16 by 16, whole puzzles"].push_back(puzzle);
    }
    return kinds;
}

template <typename Work>
void reportSlowest(const QString& what, const std::vector<Grid>& grids, Work work) {
    std::vector<double> times;
    for (const Grid& grid : grids)
        times.push_back(processorMilliseconds([&] { work(grid); }));
    report(what, percentile(times, 99),
           QString("ms at 99%, median %1, worst %2, of %3")
               .arg(percentile(times, 50), 0, 'f', 2)
               .arg(percentile(times, 100), 0, 'f', 1)
               .arg(times.size()));
}

void measureVerdicts(const GridsByKind& corpus) {
    Random random(3);
    GridsByKind sets;
    for (const auto& [kind, puzzles] : corpus) {
        for (const Grid& puzzle : std::span(puzzles).first(10)) {
            for (std::size_t cells = 0; cells <= puzzle.board().cellCount(); ++cells) {
                sets[kind + ", every prefix"].push_back(prefixOf(puzzle, cells));
                sets[kind + ", with a wrong digit"].push_back(
                    withWrongDigit(prefixOf(puzzle, cells), random));
            }
        }
    }
    for (const Rules rules : {Rules::Classic, Rules::Diagonal, Rules::Windoku})
        for (const int size : Board::sizesFor(rules))
            for (int count = 0; count < 1000 && size >= 9; ++count)
                if (const Board board = Board::of(size, rules).value(); !board.isClassic())
                    sets[kindOf(board) + ", random clues"].push_back(
                        sparseGrid(board, random.below(size * size / 2), random));
    for (int count = 0; count < 500; ++count) {
        const Board board = randomJigsaw(9, random);
        const QString kind = hasSolutions(board) ? " 9 jigsaw, random regions, 0 to 19 clues"
                                                 : " 9 jigsaw, regions without a solution";
        for (int clues = 0; clues < 20; ++clues)
            sets[kind].push_back(sparseGrid(board, clues, random));
    }
    for (const auto& [what, grids] : sets)
        reportSlowest("Verdict: " + what, grids, [](const Grid& grid) { solve(grid, 2); });
}

void measureDiagnosis(const std::vector<Grid>& puzzles) {
    Random random(4);
    const QString kind = kindOf(puzzles.front().board());
    const std::size_t cells = puzzles.front().board().cellCount();
    GridsByKind sets;
    for (std::size_t index = 0; index < 16; ++index) {
        const Grid& puzzle = puzzles[index];
        const Grid prefix = prefixOf(puzzle, index * cells / 16);
        sets["partly typed"].push_back(prefix);
        sets["partly typed, wrong digit"].push_back(withWrongDigit(prefix, random));
        if (index < 4) {
            sets["a wrong digit"].push_back(withWrongDigit(puzzle, random));
            sets["a clue missing"].push_back(
                puzzle.with(random.pick(puzzle.filled()), std::nullopt));
        }
    }
    for (const auto& [what, grids] : sets) {
        const QString name = kind + ", " + what;
        reportSlowest("diagnose: " + name, grids, [](const Grid& grid) { diagnose(grid); });
        reportSlowest("possibleDigits: " + name, grids,
                      [](const Grid& grid) { possibleDigits(grid); });
    }
    reportSlowest("reviewOf: " + kind + ", partly typed, with marks", sets["partly typed"],
                  [](const Grid& grid) {
                      Position position{grid};
                      position.marks[grid.blanks().first()] = {Digit(1)};
                      reviewOf(position);
                  });
    reportSlowest("redundantClues: " + kind, puzzles,
                  [](const Grid& grid) { redundantClues(grid); });
}

void measureGeneration(std::size_t count) {
    for (const Rules rules : allRules) {
        for (const int size : Board::sizesFor(rules)) {
            const Board board = Board::of(size, rules).value();
            std::uint64_t seed = 0;
            if (size >= 9 && !board.isClassic())
                reportSlowest("New puzzle: " + kindOf(board), std::vector(count, Grid(board)),
                              [&](const Grid&) {
                                  ++seed;
                                  Generator({.seed = seed,
                                             .symmetry = static_cast<Symmetry>(seed % 4),
                                             .board = board})
                                      .next();
                              });
        }
    }
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addOptions(
        {{"peer", "A peer to race on boards.tsv. May be repeated.", "command"},
         {"sparse-peer", "A peer to race on sparse 16 by 16 grids.", "command"},
         {"only", "Runs one part: unique, sparse, verdicts, diagnosis or new.", "part"},
         {"new", "How many puzzles of each kind to generate.", "N", "12"}});
    parser.process(application);
    if (!hasCorpus()) {
        std::cout << "Skipped: LOWBIT_CORPUS is not set\n";
        return 0;
    }
    const auto runs = [&](const QString& part) {
        return !parser.isSet("only") || parser.value("only") == part;
    };
    const GridsByKind corpus = corpusByKind();
    if (runs("unique"))
        raceOn(withShuffledCopies(corpus), parser.values("peer"), 5);
    if (runs("sparse"))
        raceOn(sparseLargeGrids(corpus.at("16 classic")), parser.values("sparse-peer"), 2);
    if (runs("verdicts"))
        measureVerdicts(corpus);
    if (runs("diagnosis"))
        for (const char* kind : {"16 classic", " 9 jigsaw"})
            measureDiagnosis(corpus.at(kind));
    if (runs("new"))
        measureGeneration(parser.value("new").toULongLong());
}
