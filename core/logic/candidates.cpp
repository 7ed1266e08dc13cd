#include "core/logic/candidates.h"

namespace lowbit {

template <typename BoardType>
BasicCandidates<BoardType>::BasicCandidates(bool unique, const Grid& clues)
    : clues_(clues), unique_(unique) {
    if constexpr (std::is_same_v<BoardType, Board>)
        board_ = clues.board();
    else
        assert(clues.board().isClassic());
}

template <typename BoardType>
BasicCandidates<BoardType>::BasicCandidates(const Position& position, bool unique)
    : BasicCandidates(unique, position.clues) {
    const Grid grid = position.digits();
    std::array<DigitSet, BoardType::mostUnits> taken;
    for (const Cell cell : board_.cells())
        if (const auto digit = grid[cell])
            for (const Unit unit : board_.unitsOf(cell))
                taken[board_.indexOf(unit)].insert(*digit);
    for (const Cell cell : grid.blanks()) {
        DigitSet digits = position.marks[cell].empty() ? board_.digits() : position.marks[cell];
        for (const Unit unit : board_.unitsOf(cell))
            digits -= taken[board_.indexOf(unit)];
        addCell(cell, digits - position.excluded[cell]);
        if (!position.excluded[cell].empty())
            restricted_.insert(cell);
    }
}

template <typename BoardType>
void BasicCandidates<BoardType>::addCell(Cell cell, DigitSet digits) {
    emptyCells_.insert(cell);
    digits_[cell] = digits;
    withCount_[static_cast<std::size_t>(digits.size())].insert(cell);
    for (const Digit digit : digits) {
        places_[digit].insert(cell);
        toggleInUnits({cell, digit});
    }
}

template <typename BoardType>
inline void BasicCandidates<BoardType>::toggleInUnits(Candidate candidate) {
    const auto& units = board_.unitsOf(candidate.cell);
    const auto& places = board_.placesOf(candidate.cell);
    for (std::size_t index = 0; index < units.size(); ++index)
        inUnits_[board_.indexOf(units[index])][candidate.digit].toggle(Digit(places[index] + 1));
}

template <typename BoardType>
auto BasicCandidates<BoardType>::cellsAt(Unit unit, Places places) const -> CellSet {
    CellSet cells;
    for (const Digit place : places)
        cells.insert(board_.cellsInOrder(unit)[place.index()]);
    return cells;
}

template <typename BoardType>
DigitSet BasicCandidates<BoardType>::digitsIn(CellSet cells) const {
    DigitSet digits;
    for (const Cell cell : cells)
        digits |= digits_[cell];
    return digits;
}

template <typename BoardType>
BasicCandidateSet<BoardType> BasicCandidates<BoardType>::among(CellSet cells,
                                                               DigitSet digits) const {
    BasicCandidateSet<BoardType> found;
    for (const Digit digit : digits)
        found.cells[digit] = places_[digit] & cells;
    return found;
}

template <typename BoardType>
auto BasicCandidates<BoardType>::differenceFrom(const PlacesOfDigits& places) const
    -> std::pair<CellSet, DigitSet> {
    CellSet cells;
    DigitSet digits;
    for (const Digit digit : board_.digits()) {
        cells |= places[digit] ^ places_[digit];
        if (places[digit] != places_[digit])
            digits.insert(digit);
    }
    return {cells, digits};
}

template <typename BoardType>
auto BasicCandidates<BoardType>::arranged(const Arrangement& arrangement) const -> BasicCandidates {
    BasicCandidates moved(unique_, arrangement(clues_));
    moved.restricted_ = arrangement(restricted_);
    for (const Cell cell : emptyCells_)
        moved.addCell(arrangement(cell), arrangement(digits_[cell]));
    return moved;
}

template <typename BoardType>
void BasicCandidates<BoardType>::apply(const Deduction& deduction) {
    if (deduction.placement)
        place(*deduction.placement);
    else
        for (const auto [cell, digit] : deduction.eliminations.list())
            eliminate(digit, {cell});
}

template <typename BoardType>
void BasicCandidates<BoardType>::place(Candidate candidate) {
    const auto [cell, placed] = candidate;
    assert(digits_[cell].contains(placed));
    eliminate(placed, board_.peersOf(cell));
    for (const Digit digit : digits_[cell])
        eliminate(digit, {cell});
    emptyCells_.erase(cell);
    withCount_[0].erase(cell);
}

template <typename BoardType>
void BasicCandidates<BoardType>::eliminate(Digit digit, CellSet cells) {
    for (const Cell cell : places_[digit] & cells) {
        const auto count = static_cast<std::size_t>(digits_[cell].size());
        withCount_[count].erase(cell);
        withCount_[count - 1].insert(cell);
        digits_[cell].erase(digit);
        toggleInUnits({cell, digit});
    }
    places_[digit] -= cells;
}

template class BasicCandidates<Board>;
template class BasicCandidates<classic::Board>;

} // namespace lowbit
