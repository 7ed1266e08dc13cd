#pragma once

#include "core/board/grid.h"
#include "core/game/notes.h"

#include <QCoreApplication>
#include <QStringList>

namespace lowbit {

/// Names cells, digits and units, and formats lists and numbers, in the user's language.
class BoardText {
    Q_DECLARE_TR_FUNCTIONS(BoardText)

public:
    static QString name(Cell cell) { return QString::fromStdString(cell.name()); }
    static QString name(Digit digit, const Board& board) {
        return QString::fromStdString(board.symbolOf(digit));
    }
    /// Returns a name such as "Diagonal".
    static QString name(Rules rules);
    /// Returns a name such as "16 × 16" or "9 × 9 jigsaw".
    static QString name(const Board& board);
    /// Returns a name such as "row 4".
    static QString name(Unit unit);
    /// Returns the digits of the board, such as "1 to 9" or "A to P".
    static QString range(const Board& board);
    /// Returns the rule of the board as a sentence: "Fill each row, column and box with 1 to 9."
    static QString rule(const Board& board);
    static QString name(Colour colour);
    /// Joins the items into a list such as "3, 6 and 7".
    static QString list(QStringList items);
    /// Returns list() of the names of a set of cells or units.
    template <typename Set>
    static QString listOf(const Set& set) {
        QStringList names;
        for (const auto item : set)
            names << name(item);
        return list(names);
    }
    static QString listOf(DigitSet digits, const Board& board);
    /// Returns the number with the locale's separators, such as "12,130".
    static QString number(std::uint64_t value);
    /// Describes the grid's first clash: "5 stands more than once in row 1, at r1c1 and r1c2".
    /// If the board has faulty regions, it describes the first of these instead. Returns an empty
    /// string if there is neither.
    static QString clash(const Grid& grid);
    /// Returns a text such as "Region 3 needs 9 cells, but has 10".
    static QString describe(RegionFault fault, const Board& board);
};

} // namespace lowbit
