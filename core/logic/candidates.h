#pragma once

#include "core/logic/deduction.h"

namespace lowbit {

/// What is still possible, looked up by cell or by digit. The finders read this.
class Candidates {
public:
    /// A cell with marks has only those. `unique` says that the digits allow exactly one solution.
    Candidates(const Position& position, bool unique);

    DigitSet digitsIn(Cell cell) const { return digits_[cell]; }
    DigitSet digitsIn(CellSet cells) const;
    CellSet placesOf(Digit digit) const { return places_[digit]; }
    CellSet placesOf(Digit digit, Unit unit) const { return places_[digit] & cellsOf(unit); }
    CellSet open() const { return open_; }
    CellSet withCount(int count) const;
    bool isUnique() const { return unique_; }

    /// Those of the digits that these cells have.
    CandidateSet among(CellSet cells, DigitSet digits) const;
    void apply(const Deduction& deduction);

private:
    void eliminate(Digit digit, CellSet cells);

    PerCell<DigitSet> digits_;
    PerDigit<CellSet> places_;
    CellSet open_;
    bool unique_;
};

/// The cells that are a peer of every one of these.
constexpr CellSet commonPeers(CellSet cells) {
    CellSet peers = CellSet::all();
    for (const Cell cell : cells)
        peers &= peersOf(cell);
    return peers;
}

/// Calls `visit` with every subset of a DigitSet or a CellSet that has this size.
template <typename Set, typename Visit>
void forEachSubset(Set pool, int size, const Visit& visit, Set chosen = {}) {
    if (size == 0) {
        visit(chosen);
        return;
    }
    for (int left = pool.size(); left >= size; --left) {
        const Set more = chosen | Set{*pool};
        ++pool;
        forEachSubset(pool, size - 1, visit, more);
    }
}

} // namespace lowbit
