#pragma once

#include "core/board/givens.h"
#include "core/search/candidate_counts.h"
#include "core/search/node.h"
#include "core/search/place_counts.h"

namespace lowbit {

/// Which counts place() and undo() keep up to date. Each kind of count costs time, so a strategy
/// asks only for what it reads. Pass the same value to every call on one grid.
enum class Counting : std::uint8_t { Nothing, CandidatesOnly, CandidatesAndPlaces };

/// A grid together with its masks. Each unit has a mask of the digits that it does not hold yet.
/// `GridType` is Grid, or the faster classic::Grid (see core/board/classic.h).
///
/// The grid can also count the candidates of each cell, and the "places" (possible cells) of each
/// digit in each unit. These counts could be worked out from the masks, but storing them lets a
/// strategy choose without looking at every cell.
template <typename GridType>
class Masks {
public:
    using BoardType = std::remove_cvref_t<decltype(GridType().board())>;
    using CellSet = typename BoardType::CellSet;

    /// `excluded` holds the digits that a Sukaku excludes from each cell.
    Masks(const GridType& clues, const PerCell<DigitSet>& excluded)
        : Masks(clues, excluded, placesIn(clues, excluded)) {}

    const BoardType& board() const { return grid_.board(); }
    const GridType& grid() const { return grid_; }
    CellSet blanks() const { return blanks_; }
    /// Returns the unit's mask: the digits that the unit does not hold yet.
    DigitSet freeIn(Unit unit) const { return free_[board().indexOf(unit)]; }
    /// Returns the digits that a Sukaku excludes from the cell. An ordinary Sudoku excludes none.
    DigitSet excludedFrom(Cell cell) const { return excluded_[cell]; }
    /// Returns the candidates of an empty cell: row & column & box & any other units, without the
    /// excluded digits.
    DigitSet candidates(Cell cell) const {
        DigitSet digits = board().digits() - excluded_[cell];
        for (const Unit unit : board().unitsOf(cell))
            digits &= freeIn(unit);
        return digits;
    }
    int emptyPeers(Cell cell) const { return (board().peersOf(cell) & blanks_).size(); }
    /// Returns a Node (see node.h) that tries each candidate of an empty cell.
    Node nodeFor(Cell cell) const { return {cell, candidates(cell)}; }

    // The next six functions give wrong answers if place() was called with Counting::Nothing. The
    // sets that they return hold only empty cells.

    /// Returns the cells that tie for the fewest candidates.
    CellSet fewestCandidates() const { return candidateCounts_.fewest(blanks_); }
    CellSet withNoCandidate() const { return candidateCounts_.zero(blanks_); }
    CellSet withAtMostOneCandidate() const { return candidateCounts_.belowTwo(blanks_); }
    /// Returns the digit's places: the cells that have the digit as a candidate.
    CellSet placesOf(Digit digit) const { return candidateCounts_.placesOf(digit) & blanks_; }
    /// Returns how many empty peers would lose a candidate through this placement.
    int costOf(Candidate candidate) const {
        return (placesOf(candidate.digit) & board().peersOf(candidate.cell)).size();
    }
    /// Returns the node that tries each place of the digit in the unit.
    Node nodeFor(Unit unit, Digit digit) const {
        const auto& cells = board().cellsInOrder(unit);
        unsigned places = 0;
        for (int place = 0; place < board().size(); ++place)
            places |= unsigned{placesOf(digit).contains(cells[static_cast<std::size_t>(place)])}
                      << place;
        return {unit, digit, cells, static_cast<std::uint16_t>(places)};
    }

    /// Returns the digit and unit with the fewest places, if there are fewer than `limit` places.
    /// The answer is right only if place() was called with Counting::CandidatesAndPlaces.
    std::optional<DigitInUnit> fewestPlacesBelow(int limit) const {
        return placeCounts_.fewestBelow(board(), limit);
    }

    /// Writes a candidate into its empty cell. Returns the peers that lost the digit as a
    /// candidate, which undo() needs, or no cells if nothing is counted.
    CellSet place(Candidate candidate, Counting counting) {
        const auto [cell, digit] = candidate;
        assert(blanks_.contains(cell) && candidates(cell).contains(digit));
        grid_.set(cell, digit);
        blanks_.erase(cell);
        const CellSet affectedPeers = counting == Counting::Nothing
                                          ? CellSet{}
                                          : candidateCounts_.remove(digit, board().peersOf(cell));
        if (counting == Counting::CandidatesAndPlaces)
            placeCounts_.update(board(), candidate, candidates(cell), affectedPeers & blanks_, 1);
        toggleMasks(candidate);
        return affectedPeers;
    }

    /// Takes back the newest placement. `affectedPeers` is what place() returned for it.
    void undo(Candidate candidate, CellSet affectedPeers, Counting counting) {
        const auto [cell, digit] = candidate;
        assert(grid_.digitAt(cell) == digit);
        toggleMasks(candidate);
        if (counting == Counting::CandidatesAndPlaces)
            placeCounts_.update(board(), candidate, candidates(cell), affectedPeers & blanks_, -1);
        if (counting != Counting::Nothing)
            candidateCounts_.restore(digit, affectedPeers);
        blanks_.insert(cell);
        grid_.clear(cell);
    }

    /// Writes a digit that clashes with a peer into an empty cell. If `digit` is not set, erases
    /// such a digit again. A mask cannot record a digit twice, so the masks and the counts do not
    /// change.
    void setClashingDigit(Cell cell, std::optional<Digit> digit) {
        assert(blanks_.contains(cell) == digit.has_value());
        grid_.set(cell, digit);
        blanks_ ^= {cell};
    }

private:
    using Places = PerDigit<CellSet, BoardType::mostDigits>;
    using UnitMasks = std::array<DigitSet, BoardType::mostUnits>;

    Masks(const GridType& clues, const PerCell<DigitSet>& excluded, const Places& places);
    /// Returns, for each digit, the empty cells that have the digit as a candidate.
    static Places placesIn(const GridType& clues, const PerCell<DigitSet>& excluded);
    /// Returns, for each unit, the digits that are not among its clues.
    static UnitMasks masksIn(const GridType& clues);

    void toggleMasks(Candidate candidate) {
        for (const Unit unit : board().unitsOf(candidate.cell))
            free_[board().indexOf(unit)].toggle(candidate.digit);
    }

    GridType grid_;
    CellSet blanks_;
    UnitMasks free_;
    typename BoardType::template PerCell<DigitSet> excluded_;
    CandidateCounts<BoardType> candidateCounts_;
    PlaceCounts<BoardType> placeCounts_;
};

} // namespace lowbit
