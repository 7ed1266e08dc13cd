#pragma once

#include "tests/support/puzzles.h"

/// Helpers that write a grid in the many ways that people do, to test the reader.
namespace lowbit::spelling {

/// How a grid is spelled: the text at the start of a row, between cells, at the end of a row, for a
/// blank, and above and below the grid. In `start`, '@' stands for the row's number.
struct Style {
    QByteArray start, between, end, blank, above{}, below{};
};

inline QList<QByteArray> rowsOf(const Grid& grid, const Style& style) {
    QList<QByteArray> rows;
    for (int row = 0; row < 9; ++row) {
        QList<QByteArray> cells;
        for (const char cell : lineOf(grid).mid(qsizetype{9} * row, 9))
            cells << (cell == '.' ? style.blank : QByteArray(1, cell));
        rows << QByteArray(style.start).replace('@', QByteArray::number(row + 1)) +
                    cells.join(style.between) + style.end;
    }
    return rows;
}

inline QByteArray textOf(const Grid& grid, const Style& style) {
    return style.above + rowsOf(grid, style).join('\n') + '\n' + style.below;
}

inline QByteArray triplesOf(const Grid& grid, const QString& pattern) {
    QString text;
    for (const Cell cell : grid.filled())
        text += pattern.arg(cell.row() + 1).arg(cell.column() + 1).arg(grid.values()[cell.index()]);
    return text.toUtf8();
}

inline QByteArray sukakuOf(const PerCell<DigitSet>& cells, const QByteArray& afterCell,
                           const QByteArray& afterRow) {
    QByteArray text;
    for (const Cell cell : allCells) {
        for (const Digit digit : classic::allDigits)
            text += cells[cell].contains(digit) ? classic::characterOf(digit) : '.';
        text += cell.column() == 8 ? afterRow : afterCell;
    }
    return text;
}

inline QList<Style> styles() {
    return {{"", "", "", "."},
            {"", " ", "", "0"},
            {"| ", " ", " |", "_", "+---+\n", "+---+\n"},
            {"@  ", " ", "", ".", "   1 2 3 4 5 6 7 8 9\n"},
            {"", " ", "", ".", "1 2 3 4 5 6 7 8 9\n"},
            {"", " ", "", "-", "---------\n"},
            {"", ",", "", "0"},
            {"", ";", "", ""},
            {"@\t", "\t", "", "", "\tA\tB\tC\tD\tE\tF\tG\tH\tI\n"},
            {"| ", " | ", " |", " "},
            {"", " ", "", "$"},
            {"", "", "", "o"},
            {"", "", "", " "},
            {"", "", "", ".", "[Puzzle]\n"},
            {"  [", ", ", "],", "0", "board = [\n", "]\n"},
            {"  [", ",", ",],", "", "const b = [\n", "];\n"},
            {"  \"", ",", "\",", "0", "[\n", "]\n"},
            {"  ", " ", "; ...", "0", "A = [ ...\n", "];\n"},
            {"  ", ", ", " |", "_", "% model\nstart = [|\n", "];\n"}};
}

/// Puts random titles, comments and empty lines around the text, and picks a kind of line end.
inline QByteArray amongOtherText(const QByteArray& text, Random& random) {
    const std::array<QByteArray, 7> above{"",
                                          "\n\n",
                                          "Puzzle 17\n",
                                          "# From 3 May 2024\n\n",
                                          "2024-05-03\n",
                                          "The Times, page 12\n\n",
                                          "==========\n"};
    const std::array<QByteArray, 5> below{"", "\n", "\nRated 4.5 by 12 people\n", "# the end\n",
                                          "Good luck!\n"};
    const QByteArray all =
        above.at(random.below(above.size())) + text + below.at(random.below(below.size()));
    return QByteArray(all).replace('\n', std::array{"\n", "\r\n", "\r"}.at(random.below(3U)));
}

} // namespace lowbit::spelling
