#pragma once

#include "core/logic/deduction.h"

namespace lowbit {

/// Some of a unit's nine cells, numbered from 1 in reading order, so that a DigitSet can hold them.
/// In a row they are its columns, and in a column its rows.
using Places = DigitSet;

CellSet cellsAt(Unit unit, Places places);

/// What is still possible, looked up by cell or by digit. The finders read this.
class Candidates {
public:
    /// A cell with marks has only those. `unique` says that the digits allow exactly one solution.
    Candidates(const Position& position, bool unique);

    DigitSet digitsIn(Cell cell) const { return digits_[cell]; }
    DigitSet digitsIn(CellSet cells) const;
    CellSet placesOf(Digit digit) const { return places_[digit]; }
    CellSet placesOf(Digit digit, Unit unit) const { return places_[digit] & cellsOf(unit); }
    Places placesIn(Unit unit, Digit digit) const { return inUnits_[unit.index()][digit]; }
    CellSet open() const { return open_; }
    CellSet withCount(int count) const { return withCount_[static_cast<std::size_t>(count)]; }
    bool isUnique() const { return unique_; }
    /// The cells from which a Sukaku's rules exclude some digit.
    CellSet restricted() const { return restricted_; }
    const Grid& clues() const { return clues_; }

    /// Those of the digits that these cells have.
    CandidateSet among(CellSet cells, DigitSet digits) const;
    std::vector<Candidate> list() const { return CandidateSet{places_}.list(); }
    /// The cells whose candidates are not the same in the other, and the digits that differ there.
    std::pair<CellSet, DigitSet> differenceFrom(const PerDigit<CellSet>& places) const;
    const PerCell<DigitSet>& digits() const { return digits_; }
    const PerDigit<CellSet>& places() const { return places_; }
    Candidates arranged(const Arrangement& arrangement) const;

    void apply(const Deduction& deduction);
    void eliminate(Digit digit, CellSet cells);
    void place(Candidate candidate);

private:
    explicit Candidates(bool unique) : unique_(unique) {}
    void addCell(Cell cell, DigitSet digits);

    PerCell<DigitSet> digits_;
    PerDigit<CellSet> places_;
    std::array<PerDigit<Places>, Unit::count> inUnits_;
    std::array<CellSet, 10> withCount_;
    CellSet open_;
    CellSet restricted_;
    Grid clues_;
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
