#pragma once

#include "core/listing/code_listing.h"

#include <QRegularExpression>

namespace lowbit {

/// Returns the starter file with its four functions written as the last lesson describes them.
inline QByteArray finishedStarter(Language language) {
    const QStringList python{
        "grid[cell] = 0; rows[row_of(cell)] += bit; columns[column_of(cell)] += bit; "
        "boxes[box_of(cell)] += bit",
        "return rows[row_of(cell)] & columns[column_of(cell)] & boxes[box_of(cell)]",
        "return min((c for c in range(81) if grid[c] == 0), key=lambda c: count(candidates(c)), "
        "default=None)",
        "cell = choose_cell()\n    if cell is None: return True\n    x = candidates(cell)\n    "
        "while "
        "x != 0:\n"
        "        bit = x & -x\n        place(cell, bit)\n        if solve(): return True\n        "
        "undo(cell, bit)\n        x -= bit"};
    const QStringList cpp{
        "grid[cell] = 0; rows[rowOf(cell)] += bit; columns[columnOf(cell)] += bit; "
        "boxes[boxOf(cell)] += bit;",
        "return rows[rowOf(cell)] & columns[columnOf(cell)] & boxes[boxOf(cell)];",
        "int best = none, fewest = 10; for (int c = 0; c < 81; ++c) if (!grid[c] && "
        "count(candidates(c)) < fewest) "
        "fewest = count(candidates(best = c)); return best;",
        "int cell = chooseCell(); if (cell == none) return true; for (int x = candidates(cell); x "
        "!= "
        "0; x -= x & -x) { "
        "place(cell, x & -x); if (solve()) return true; undo(cell, x & -x); }"};
    QString text = starterProgram(language);
    for (int number = 0; const QString& body : language == Language::Python ? python : cpp)
        text.replace(QRegularExpression(QString("(#|//) TODO %1.*").arg(++number)), body);
    return text.toUtf8();
}

} // namespace lowbit
