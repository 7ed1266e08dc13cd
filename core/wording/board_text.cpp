#include "core/wording/board_text.h"

#include <QLocale>

namespace lowbit {

QString BoardText::name(Unit unit) {
    if (unit.kind() == Unit::Kind::Diagonal)
        return unit.position() == 0 ? tr("the falling diagonal") : tr("the rising diagonal");
    const std::array patterns{tr("row %1"),    tr("column %1"), tr("box %1"),
                              tr("region %1"), QString(),       tr("window %1")};
    return patterns.at(static_cast<std::size_t>(unit.kind())).arg(unit.position() + 1);
}

QString BoardText::name(Rules rules) {
    return std::array{tr("Classic"), tr("Diagonal"), tr("Windoku"), tr("Jigsaw")}.at(
        static_cast<std::size_t>(rules));
}

QString BoardText::name(const Board& board) {
    const std::array patterns{tr("%1 × %1"), tr("%1 × %1 diagonal"), tr("%1 × %1 windoku"),
                              tr("%1 × %1 jigsaw")};
    return patterns.at(static_cast<std::size_t>(board.rules())).arg(board.size());
}

QString BoardText::range(const Board& board) {
    const QString last = name(Digit(board.size()), board);
    const bool hasTwoParts =
        board.size() > 9 && (board.symbols() == Symbols::Digits || board.symbols() == Symbols::Hex);
    return (hasTwoParts ? tr("%1 to 9 and A to %2") : tr("%1 to %2"))
        .arg(name(Digit(1), board), last);
}

QString BoardText::rule(const Board& board) {
    const std::array patterns{tr("Fill each row, column and box with %1."),
                              tr("Fill each row, column and box, and both diagonals, with %1."),
                              tr("Fill each row, column, box and shaded window with %1."),
                              tr("Fill each row, column and region with %1.")};
    return patterns.at(static_cast<std::size_t>(board.rules())).arg(range(board));
}

QString BoardText::listOf(DigitSet digits, const Board& board) {
    QStringList names;
    for (const Digit digit : digits)
        names << name(digit, board);
    return list(names);
}

QString BoardText::describe(RegionFault fault, const Board& board) {
    const int number = fault.region.position() + 1;
    return fault.kind == RegionFault::Kind::NotConnected
               ? tr("Region %1 is in several pieces").arg(number)
               : tr("Region %1 needs %2 cells, but has %3")
                     .arg(number)
                     .arg(board.size())
                     .arg(board.cellsOf(fault.region).size());
}

QString BoardText::name(Colour colour) {
    return std::array{tr("Green"), tr("Yellow"), tr("Orange"), tr("Pink"), tr("Purple"), tr("Blue")}
        .at(static_cast<std::size_t>(colour));
}

QString BoardText::list(QStringList items) {
    if (items.size() < 2)
        return items.value(0);
    const QString last = items.takeLast();
    return tr("%1 and %2").arg(items.join(tr(", ")), last);
}

QString BoardText::number(std::uint64_t value) {
    QLocale locale;
    locale.setNumberOptions(QLocale::DefaultNumberOptions); // The C locale would omit separators.
    return locale.toString(qulonglong{value});
}

QString BoardText::clash(const Grid& grid) {
    const Board& board = grid.board();
    if (!board.regionFaults().empty())
        return describe(board.regionFaults().front(), board);
    for (const Unit unit : board.units()) {
        for (const Digit digit : board.digits()) {
            const CellSet cells = grid.cellsWith(digit) & board.cellsOf(unit);
            if (cells.size() > 1)
                return tr("%1 stands more than once in %2, at %3")
                    .arg(name(digit, board), name(unit), listOf(cells));
        }
    }
    return {};
}

} // namespace lowbit
