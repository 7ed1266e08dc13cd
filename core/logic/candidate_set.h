#pragma once

#include "core/board/candidate.h"

#include <algorithm>
#include <vector>

namespace lowbit {

/// A set of candidates, kept as one set of cells for each digit.
struct CandidateSet {
    PerDigit<CellSet> cells{};

    bool empty() const {
        CellSet any;
        for (const CellSet places : cells.items)
            any |= places;
        return any.empty();
    }
    bool contains(Candidate candidate) const {
        return cells[candidate.digit].contains(candidate.cell);
    }
    bool containsAll(const CandidateSet& other) const {
        return std::ranges::equal(cells.items, other.cells.items, &CellSet::containsAll);
    }
    void insert(Candidate candidate) { cells[candidate.digit].insert(candidate.cell); }
    void operator|=(const CandidateSet& other) {
        for (const Digit digit : DigitSet::all())
            cells[digit] |= other.cells[digit];
    }
    /// Returns the candidates sorted by digit, and then by cell in reading order.
    std::vector<Candidate> list() const {
        std::vector<Candidate> all;
        for (const Digit digit : DigitSet::all())
            for (const Cell cell : cells[digit])
                all.push_back({cell, digit});
        return all;
    }
    friend bool operator==(const CandidateSet&, const CandidateSet&) = default;
};

} // namespace lowbit
