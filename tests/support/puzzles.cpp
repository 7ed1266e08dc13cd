#include "tests/support/puzzles.h"

#include "core/engine/engine.h"

#include <QFile>

namespace lowbit {

QByteArray contentsOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QString fixturePath(const QString& name) {
    QString path = QStringLiteral(LOWBIT_FIXTURES "/") + name;
    if (!QFile::exists(path))
        qFatal("%s does not exist", qPrintable(path));
    return path;
}

bool hasCorpus() {
    return !qEnvironmentVariableIsEmpty("LOWBIT_CORPUS");
}

QString corpusPath(const QString& name) {
    QString path = qEnvironmentVariable("LOWBIT_CORPUS") + '/' + name;
    if (!QFile::exists(path))
        qFatal("%s does not exist; check LOWBIT_CORPUS", qPrintable(path));
    return path;
}

std::vector<Grid> puzzlesIn(const QString& path) {
    std::vector<Grid> puzzles;
    Reader reader(contentsOf(path));
    while (const auto record = reader.next())
        puzzles.push_back(record->puzzle.position.clues);
    return puzzles;
}

QList<QList<QByteArray>> tableIn(const QString& path, char separator) {
    QList<QList<QByteArray>> rows;
    for (const QByteArray& line : contentsOf(path).split('\n'))
        if (!line.trimmed().isEmpty() && !line.startsWith('#'))
            rows << line.trimmed().split(separator);
    return rows;
}

std::vector<Grid> corpusPuzzles(const QString& name) {
    return puzzlesIn(corpusPath("puzzles/" + name));
}

QList<QList<QByteArray>> corpusTable(const QString& name, char separator) {
    return tableIn(corpusPath(name), separator);
}

void addFixtureAndCorpusRows(const QString& name) {
    QTest::addColumn<QString>("path");
    QTest::newRow("own") << fixturePath(name);
    if (hasCorpus())
        QTest::newRow("corpus") << corpusPath(name);
}

Grid randomGrid(Random& random, int clues) {
    Grid grid;
    for (int tries = 0; tries < 1000 && clues > 0; ++tries) {
        const Cell cell = random.cell();
        if (const DigitSet candidates = grid.candidates(cell); !candidates.empty()) {
            grid.set(cell, random.pick(candidates));
            --clues;
        }
    }
    return grid;
}

Puzzle randomPuzzle(Random& random) {
    Puzzle puzzle{{randomGrid(random, random.below(60))},
                  random.below(2) == 0 ? "" : "=1+2 <b>数独</b> #7"};
    for (int move = random.below(3) * 6; move > 0; --move) {
        const Cell cell = random.pick(puzzle.position.digits().blanks());
        if (move % 2 == 0)
            puzzle.position.setEntry(cell, random.digit());
        else
            puzzle.position.marks[cell] = {random.digit(), random.digit()};
        puzzle.played += std::chrono::seconds(50);
    }
    return puzzle;
}

Givens randomSukaku(Random& random, const Grid& solution) {
    Givens puzzle;
    const auto exclude = [&](Cell cell, const Grid& other) {
        if (other[cell] != solution[cell] && puzzle.allowedIn(cell).size() > 2)
            puzzle.excluded[cell].insert(other[cell].value());
    };
    for (const Cell cell : allCells)
        for (int count = 0; count < 7; ++count)
            exclude(cell, Grid().with(cell, random.pick(classic::allDigits)));
    // While the puzzle has another solution, forbid one of that solution's digits in its cell. In
    // the end only the wanted solution is left.
    for (bool hasRival = true; hasRival;) {
        hasRival = false;
        const auto spoil = [&](std::size_t, const Grid& rival) {
            hasRival |= rival != solution;
            exclude(random.pick(Board().cellSet()), rival);
        };
        answerOf(Givens(puzzle), {.limit = 2, .onSolution = spoil});
    }
    return puzzle;
}

bool solves(const Grid& solution, const Grid& puzzle) {
    return solution.blanks().empty() && solution.clashes().empty() && solution.extends(puzzle);
}

} // namespace lowbit
