#include "core/board/arrangement.h"

namespace lowbit {

Unit Arrangement::operator()(Unit unit) const {
    const Cell cell = (*this)(cellsOf(unit).first());
    if (unit.kind() == Unit::Kind::Box)
        return Unit::box(cell.box());
    return (unit.kind() == Unit::Kind::Row) != transposes ? Unit::row(cell.row())
                                                          : Unit::column(cell.column());
}

CellSet Arrangement::operator()(CellSet cells) const {
    CellSet moved;
    for (const Cell cell : cells)
        moved.insert((*this)(cell));
    return moved;
}

DigitSet Arrangement::operator()(DigitSet set) const {
    DigitSet relabelled;
    for (const Digit digit : set)
        relabelled.insert((*this)(digit));
    return relabelled;
}

Grid Arrangement::operator()(const Grid& grid) const {
    Grid moved;
    for (const Cell cell : allCells)
        if (const auto digit = grid[cell])
            moved.set((*this)(cell), (*this)(*digit));
    return moved;
}

Arrangement Arrangement::inverse() const {
    return {transposes, inverted(transposes ? columns : rows),
            inverted(transposes ? rows : columns), inverted(digits)};
}

Arrangement::Order inverted(const Arrangement::Order& order) {
    Arrangement::Order places{};
    for (const std::uint8_t place : Arrangement::unchanged)
        places[order[place]] = place;
    return places;
}

} // namespace lowbit
