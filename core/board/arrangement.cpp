#include "core/board/arrangement.h"

namespace lowbit {
namespace {

Board moved(const Board& board, const Arrangement& arrangement) {
    if (board.rules() != Rules::Jigsaw)
        return board;
    Board::Regions regions(board.cellCount());
    for (const Cell cell : board.cells())
        regions[board.positionOf(arrangement(cell))] =
            static_cast<std::uint8_t>(board.boxOf(cell).position());
    return Board::jigsaw(regions).value().withSymbols(board.symbols());
}

template <typename GridType>
GridType copiedInto(GridType empty, const GridType& grid, const Arrangement& arrangement) {
    for (const Cell cell : grid.board().cells())
        if (const auto digit = grid[cell])
            empty.set(arrangement(cell), arrangement(*digit));
    return empty;
}

} // namespace

Arrangement::Order Arrangement::reversed(int size) {
    Order order = unchanged;
    std::reverse(order.begin(), order.begin() + size);
    return order;
}

Unit Arrangement::operator()(Unit unit) const {
    const Cell cell = (*this)(classic::cellsOf(unit).first());
    if (unit.kind() == Unit::Kind::Box)
        return Unit::box(classic::boxOf(cell));
    return (unit.kind() == Unit::Kind::Row) != transposes ? Unit::row(cell.row())
                                                          : Unit::column(cell.column());
}

DigitSet Arrangement::operator()(DigitSet set) const {
    DigitSet relabelled;
    for (const Digit digit : set)
        relabelled.insert((*this)(digit));
    return relabelled;
}

classic::Grid Arrangement::operator()(const classic::Grid& grid) const {
    return copiedInto(classic::Grid(), grid, *this);
}

Grid Arrangement::operator()(const Grid& grid) const {
    return copiedInto(Grid(moved(grid.board(), *this)), grid, *this);
}

bool Arrangement::suits(const Board& board) const {
    const Board after = moved(board, *this);
    return after.regionFaults().size() == board.regionFaults().size() &&
           std::ranges::all_of(board.cells(), [&](Cell cell) {
               return (*this)(board.peersOf(cell)) == after.peersOf((*this)(cell));
           });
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
