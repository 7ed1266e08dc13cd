#include "core/logic/candidates.h"

namespace lowbit {

Candidates::Candidates(const Position& position, bool unique) : unique_(unique) {
    const Grid grid = position.digits();
    open_ = grid.blanks();
    for (const Digit digit : DigitSet::all()) {
        places_[digit] = open_;
        for (const Cell cell : grid.cellsWith(digit))
            places_[digit] -= peersOf(cell);
        for (const Cell cell : places_[digit]) {
            if (position.marks[cell].empty() || position.marks[cell].contains(digit))
                digits_[cell].insert(digit);
            else
                places_[digit].erase(cell);
        }
    }
}

DigitSet Candidates::digitsIn(CellSet cells) const {
    DigitSet digits;
    for (const Cell cell : cells)
        digits |= digits_[cell];
    return digits;
}

CellSet Candidates::withCount(int count) const {
    CellSet cells;
    for (const Cell cell : open_)
        if (digits_[cell].size() == count)
            cells.insert(cell);
    return cells;
}

CandidateSet Candidates::among(CellSet cells, DigitSet digits) const {
    CandidateSet set;
    for (const Digit digit : digits)
        set.cells[digit] = places_[digit] & cells;
    return set;
}

void Candidates::apply(const Deduction& deduction) {
    for (const Digit digit : DigitSet::all())
        eliminate(digit, deduction.eliminations.cells[digit]);
    if (!deduction.placement)
        return;
    const auto [cell, placed] = *deduction.placement;
    eliminate(placed, peersOf(cell));
    for (const Digit digit : digits_[cell])
        eliminate(digit, {cell});
    open_.erase(cell);
}

void Candidates::eliminate(Digit digit, CellSet cells) {
    for (const Cell cell : cells& places_[digit])
        digits_[cell].erase(digit);
    places_[digit] -= cells;
}

} // namespace lowbit
