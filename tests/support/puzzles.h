#pragma once

#include "core/board/givens.h"
#include "core/board/random.h"
#include "core/board/shuffle.h"
#include "core/formats/reader.h"

#include <QTest>

/// Skips a benchmark or a test if there is no corpus (the public puzzle sets). Most tests use
/// fixtures instead, and so do not need the corpus.
#define REQUIRE_CORPUS()                                                                           \
    if (!hasCorpus())                                                                              \
    QSKIP("LOWBIT_CORPUS is not set")

namespace lowbit {

// Most tests are about the classic board.
using classic::allCells;
using classic::allUnits;
using classic::cellCount;
using classic::unitsOf;

inline CellSet cellsOf(Unit unit) {
    return classic::cellsOf(unit);
}

inline CellSet peersOf(Cell cell) {
    return classic::peersOf(cell);
}

/// Builds with sanitizers are many times slower, so the longest tests use fewer cases in them.
#ifdef LOWBIT_SANITIZED
inline constexpr bool sanitized = true;
#else
inline constexpr bool sanitized = false;
#endif

inline char* toString(const Grid& grid) {
    return qstrdup(grid.toLine().c_str());
}

inline char* toString(Cell cell) {
    return qstrdup(cell.name().c_str());
}

/// Returns the grid for a line of up to 81 characters. A shorter line is padded with blanks.
inline Grid gridOf(std::string line) {
    line.resize(cellCount, '.');
    return Grid::fromLine(line).value();
}

inline QByteArray lineOf(const Grid& grid) {
    return QByteArray::fromStdString(grid.toLine());
}

// Well-known puzzles: Wikipedia's example, Wikipedia's puzzle against brute force, Arto Inkala's
// puzzle of 2012, and Peter Norvig's puzzle that has no solution.
inline const Grid wikipedia =
    gridOf("53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79");
inline const Grid wikipediaSolved =
    gridOf("534678912672195348198342567859761423426853791713924856961537284287419635345286179");
inline const Grid antiBruteForce =
    gridOf("..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9");
inline const Grid inkala =
    gridOf("8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..");
inline const Grid inkalaSolved =
    gridOf("812753649943682175675491283154237896369845721287169534521974368438526917796318452");
inline const Grid impossible =
    gridOf(".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........");

// Arto Inkala's puzzle AI Escargot, and the puzzle Loki by the author "mith". Loki is so hard that
// it needs a chain inside a chain inside another chain.
inline const Grid escargot =
    gridOf("1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3..");
inline const Grid loki =
    gridOf("57....9..........8.1.........168..4......28.9..2.9416.....2.....6.9.82.4...41.6..");

QByteArray contentsOf(const QString& path);
/// Returns the path of a file or folder in tests/fixtures.
QString fixturePath(const QString& name);
/// Returns the clues of every record in a file.
std::vector<Grid> puzzlesIn(const QString& path);
/// Returns the fields of each line of a file, skipping empty lines and lines that start with '#'.
QList<QList<QByteArray>> tableIn(const QString& path, char separator);

/// Returns whether LOWBIT_CORPUS is set. It names the folder of public puzzle sets.
bool hasCorpus();
QString corpusPath(const QString& name);
/// Returns the puzzles of a file in the corpus's folder "puzzles".
std::vector<Grid> corpusPuzzles(const QString& name);
QList<QList<QByteArray>> corpusTable(const QString& name, char separator);

/// Adds the test data for a data-driven Qt test, with one column, "path". The test case "own" has
/// the path of the file `name` in tests/fixtures. If there is a corpus, the test case "corpus" has
/// the path of the corpus's file with the same name.
void addFixtureAndCorpusRows(const QString& name);

/// Returns a grid of random digits that do not clash. It may have no solution.
Grid randomGrid(Random& random, int clues);
/// Returns a random grid as a Puzzle, often with a title, entries, pencil marks and a playing time.
Puzzle randomPuzzle(Random& random);
/// Returns a Sukaku without clues whose only solution is `solution`.
Givens randomSukaku(Random& random, const Grid& solution);

bool solves(const Grid& solution, const Grid& puzzle);

} // namespace lowbit
