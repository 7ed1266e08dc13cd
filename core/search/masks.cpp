#include "core/search/masks.h"

namespace lowbit {

template <typename GridType>
auto Masks<GridType>::placesIn(const GridType& clues, const PerCell<DigitSet>& excluded) -> Places {
    Places places;
    const CellSet blanks = clues.blanks();
    for (const Digit digit : clues.board().digits())
        places[digit] = blanks;
    for (const Cell cell : clues.filled())
        places[clues.digitAt(cell)] -= clues.board().peersOf(cell);
    for (const Cell cell : blanks)
        for (const Digit digit : excluded[cell])
            places[digit].erase(cell);
    return places;
}

template <typename GridType>
auto Masks<GridType>::masksIn(const GridType& clues) -> UnitMasks {
    const BoardType& board = clues.board();
    UnitMasks free;
    free.fill(board.digits());
    for (const Cell cell : clues.filled())
        for (const Unit unit : board.unitsOf(cell))
            free[board.indexOf(unit)].erase(clues.digitAt(cell));
    return free;
}

template <typename GridType>
Masks<GridType>::Masks(const GridType& clues, const PerCell<DigitSet>& excluded,
                       const Places& places)
    : grid_(clues), blanks_(clues.blanks()), free_(masksIn(clues)), candidateCounts_(places),
      placeCounts_(clues.board(), free_, places) {
    for (const Cell cell : blanks_)
        if (!excluded[cell].empty())
            excluded_[cell] = excluded[cell];
}

template class Masks<classic::Grid>;
template class Masks<Grid>;

} // namespace lowbit
