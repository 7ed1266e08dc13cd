#pragma once

#include "core/board/givens.h"
#include "core/search/candidate_counts.h"
#include "core/search/node.h"
#include "core/search/place_counts.h"

namespace lowbit {

/// A grid with its 27 masks, and with whichever counts a strategy looks at.
///
/// The counts are only a faster way to find what the masks already say.
class MaskedGrid {
public:
    enum class Counting : std::uint8_t { Nothing, Candidates, CandidatesAndPlaces };

    explicit MaskedGrid(const Givens& puzzle) : MaskedGrid(puzzle, placesIn(puzzle)) {}

    const Grid& grid() const { return grid_; }
    CellSet blanks() const { return blanks_; }
    DigitSet freeIn(Unit unit) const { return free_[unit.index()]; }
    /// What a Sukaku excludes from each cell. An ordinary Sudoku excludes nothing.
    const PerCell<DigitSet>& excluded() const { return excluded_; }
    /// row & column & box
    DigitSet candidates(Cell cell) const {
        const auto [row, column, box] = unitsOf(cell);
        return (freeIn(row) & freeIn(column) & freeIn(box)) - excluded_[cell];
    }
    int emptyPeers(Cell cell) const { return (peersOf(cell) & blanks_).size(); }

    // These need the counts of candidates.
    CellSet fewestCandidates() const { return candidateCounts_.fewest(blanks_); }
    CellSet withNoCandidate() const { return candidateCounts_.zero(blanks_); }
    CellSet withAtMostOneCandidate() const { return candidateCounts_.belowTwo(blanks_); }
    CellSet placesOf(Digit digit) const { return candidateCounts_.placesOf(digit) & blanks_; }
    /// This needs the counts of places.
    auto fewestPlacesBelow(int limit) const { return placeCounts_.fewestBelow(limit); }

    /// Returns the cells that lost a candidate, which undo() needs.
    CellSet place(Candidate option, Counting counting) {
        const auto [cell, digit] = option;
        grid_.set(cell, digit);
        blanks_.erase(cell);
        const CellSet losers = counting == Counting::Nothing
                                   ? CellSet{}
                                   : candidateCounts_.remove(digit, peersOf(cell));
        if (counting == Counting::CandidatesAndPlaces)
            placeCounts_.place(cell, digit, candidates(cell), losers & blanks_, 1);
        flip(option);
        return losers;
    }

    void undo(Candidate option, CellSet losers, Counting counting) {
        const auto [cell, digit] = option;
        flip(option);
        if (counting == Counting::CandidatesAndPlaces)
            placeCounts_.place(cell, digit, candidates(cell), losers & blanks_, -1);
        if (counting != Counting::Nothing)
            candidateCounts_.restore(digit, losers);
        blanks_.insert(cell);
        grid_.clear(cell);
    }

    /// Writes a digit that clashes, or wipes it again. No mask can hold it, so none changes.
    void overwrite(Cell cell, std::optional<Digit> digit) {
        grid_.set(cell, digit);
        blanks_ ^= {cell};
    }

private:
    MaskedGrid(const Givens& puzzle, const PerDigit<CellSet>& places)
        : grid_(puzzle.clues), blanks_(grid_.blanks()), free_(masksIn(grid_)),
          excluded_(puzzle.excluded), candidateCounts_(places), placeCounts_(free_, places) {}

    static PerDigit<CellSet> placesIn(const Givens& puzzle) {
        const Grid& clues = puzzle.clues;
        PerDigit<CellSet> places;
        places.items.fill(clues.blanks());
        for (const Cell cell : clues.filled())
            places[clues[cell].value_or(Digit())] -= peersOf(cell);
        for (const Cell cell : allCells)
            for (const Digit digit : puzzle.excluded[cell])
                places[digit].erase(cell);
        return places;
    }

    static std::array<DigitSet, Unit::count> masksIn(const Grid& clues) {
        std::array<DigitSet, Unit::count> free;
        free.fill(DigitSet::all());
        for (const Cell cell : clues.filled())
            for (const Unit unit : unitsOf(cell))
                free[unit.index()].erase(clues[cell].value_or(Digit()));
        return free;
    }

    void flip(Candidate option) {
        for (const Unit unit : unitsOf(option.cell))
            free_[unit.index()].toggle(option.digit);
    }

    Grid grid_;
    CellSet blanks_;
    std::array<DigitSet, Unit::count> free_;
    PerCell<DigitSet> excluded_;
    CandidateCounts candidateCounts_;
    PlaceCounts placeCounts_;
};

} // namespace lowbit
