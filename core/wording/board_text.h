#pragma once

#include "core/board/grid.h"
#include "core/game/notes.h"

#include <QCoreApplication>
#include <QStringList>

namespace lowbit {

/// Words for cells, digits and units.
class BoardText {
    Q_DECLARE_TR_FUNCTIONS(BoardText)

public:
    static QString name(Cell cell) { return QString::fromStdString(cell.name()); }
    static QString name(Digit digit) { return QString::number(digit.value()); }
    /// "row 4"
    static QString name(Unit unit);
    static QString name(Colour colour);
    /// "3, 6 and 7"
    static QString list(QStringList items);
    /// The names of the digits, cells or units, as such a list.
    template <typename Set>
    static QString listOf(const Set& set) {
        QStringList names;
        for (const auto item : set)
            names << name(item);
        return list(names);
    }
    /// "12,130"
    static QString number(std::uint64_t value);
    /// "5 stands more than once in row 1, at r1c1 and r1c2". The grid must have a clash.
    static QString clash(const Grid& grid);
};

} // namespace lowbit
