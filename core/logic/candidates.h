#pragma once

#include "core/logic/candidate_set.h"
#include "core/logic/deduction.h"

#include <utility>

namespace lowbit {

/// A set of positions inside one unit. The unit's cells are numbered from 1 in reading order, so a
/// DigitSet can hold the positions. In a row they are column numbers, and in a column row numbers.
using Places = DigitSet;

/// The candidates of all empty cells, from which the techniques make their deductions. The
/// candidates are stored in several forms, so that looking them up by cell, by digit or by unit is
/// equally quick. A "place" of a digit is a cell that has the digit as a candidate.
///
/// `BoardType` is Board, or the faster classic::Board (see core/board/classic.h).
template <typename BoardType>
class BasicCandidates {
public:
    using CellSet = typename BoardType::CellSet;
    using PlacesOfDigits = PerDigit<CellSet, BoardType::mostDigits>;

    /// A cell with pencil marks gets only its marked digits as candidates. `unique` promises that
    /// the clues and entries allow exactly one solution, which some techniques need.
    BasicCandidates(const Position& position, bool unique);
    /// Copies the same candidates into the types of the classic board, which they must be about.
    template <typename OtherBoard>
    explicit BasicCandidates(const BasicCandidates<OtherBoard>& other)
        : BasicCandidates(other.isUnique(), other.clues()) {
        restricted_ = CellSet(other.restricted());
        for (const Cell cell : other.emptyCells())
            addCell(cell, other.digitsIn(cell));
    }

    const BoardType& board() const { return board_; }

    DigitSet digitsIn(Cell cell) const { return digits_[cell]; }
    /// Returns the digits that are a candidate in at least one of the cells.
    DigitSet digitsIn(CellSet cells) const;
    CellSet placesOf(Digit digit) const { return places_[digit]; }
    CellSet placesOf(Digit digit, Unit unit) const { return places_[digit] & board_.cellsOf(unit); }
    /// Returns the same places as placesOf(digit, unit), but as positions inside the unit.
    Places placesIn(Unit unit, Digit digit) const { return inUnits_[board_.indexOf(unit)][digit]; }
    /// Returns the digits that have exactly one place in the unit.
    DigitSet digitsWithOnePlaceIn(Unit unit) const {
        DigitSet once;
        DigitSet twice;
        for (std::size_t place = 0; std::cmp_less(place, board_.size()); ++place) {
            const DigitSet digits = digits_[board_.cellsInOrder(unit)[place]];
            twice |= once & digits;
            once |= digits;
        }
        return once - twice;
    }
    /// Returns the cells that stand at these positions of the unit.
    CellSet cellsAt(Unit unit, Places places) const;

    CellSet emptyCells() const { return emptyCells_; }
    /// Returns the empty cells that have exactly `count` candidates.
    CellSet withCount(int count) const { return withCount_[static_cast<std::size_t>(count)]; }
    /// Whether the caller promised that there is exactly one solution.
    bool isUnique() const { return unique_; }
    /// Returns the cells in which a Sukaku does not allow every digit.
    CellSet restricted() const { return restricted_; }
    const Grid& clues() const { return clues_; }

    /// Returns every candidate that is in one of the cells and is one of the digits.
    BasicCandidateSet<BoardType> among(CellSet cells, DigitSet digits) const;
    std::vector<Candidate> list() const { return BasicCandidateSet<BoardType>{places_}.list(); }
    /// Compares with an earlier result of places(), and returns the cells and digits that changed.
    std::pair<CellSet, DigitSet> differenceFrom(const PlacesOfDigits& places) const;
    const auto& digits() const { return digits_; }
    const PlacesOfDigits& places() const { return places_; }
    /// Returns a copy with the cells moved and the digits relabelled as the arrangement says.
    BasicCandidates arranged(const Arrangement& arrangement) const;

    void apply(const Deduction& deduction);
    void eliminate(Digit digit, CellSet cells);
    /// Fills the cell, and removes the digit from the candidates of the cell's peers.
    void place(Candidate candidate);

private:
    BasicCandidates(bool unique, const Grid& clues);
    void addCell(Cell cell, DigitSet digits);
    void toggleInUnits(Candidate candidate);

    [[no_unique_address]] BoardType board_;
    typename BoardType::template PerCell<DigitSet> digits_;
    PlacesOfDigits places_;
    std::array<PerDigit<Places, BoardType::mostDigits>, BoardType::mostUnits> inUnits_;
    std::array<CellSet, BoardType::mostDigits + 1> withCount_;
    CellSet emptyCells_;
    CellSet restricted_;
    Grid clues_;
    bool unique_;
};

/// Returns the cells that are a peer of every cell in the set. An empty set gives all cells.
template <typename BoardType>
constexpr auto commonPeers(const BoardType& board, typename BoardType::CellSet cells) {
    auto peers = board.cellSet();
    for (const Cell cell : cells)
        peers &= board.peersOf(cell);
    return peers;
}

using Candidates = BasicCandidates<Board>;

namespace classic {

using Candidates = BasicCandidates<Board>;

constexpr CellSet commonPeers(CellSet cells) {
    return lowbit::commonPeers(Board(), cells);
}

} // namespace classic

/// Calls `visit` once for each way to pick `size` members of `pool`, which is a DigitSet or a
/// CellSet. `visit` gets the picked members together with the members of `chosen`.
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
