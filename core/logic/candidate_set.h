#pragma once

#include "core/board/classic.h"
#include "core/logic/eliminations.h"

#include <algorithm>
#include <vector>

namespace lowbit {

/// A set of candidates, kept as one set of cells for each digit.
template <typename BoardType>
struct BasicCandidateSet {
    using CellSet = typename BoardType::CellSet;
    static constexpr DigitSet allDigits = DigitSet::upTo(BoardType::mostDigits);

    PerDigit<CellSet, BoardType::mostDigits> cells{};

    bool empty() const {
        CellSet any;
        for (const CellSet places : cells.items)
            any |= places;
        return any.empty();
    }
    bool contains(Candidate candidate) const {
        return cells[candidate.digit].contains(candidate.cell);
    }
    bool containsAll(const BasicCandidateSet& other) const {
        return std::ranges::equal(cells.items, other.cells.items, &CellSet::containsAll);
    }
    bool intersects(const BasicCandidateSet& other) const {
        return !std::ranges::equal(cells.items, other.cells.items,
                                   [](CellSet a, CellSet b) { return !a.intersects(b); });
    }
    void insert(Candidate candidate) { cells[candidate.digit].insert(candidate.cell); }
    void operator|=(const BasicCandidateSet& other) {
        for (const Digit digit : allDigits)
            cells[digit] |= other.cells[digit];
    }
    /// Returns the candidates sorted by digit, and then by cell in reading order.
    std::vector<Candidate> list() const {
        std::vector<Candidate> all;
        for (const Digit digit : allDigits)
            for (const Cell cell : cells[digit])
                all.push_back({cell, digit});
        return all;
    }
    /// This conversion is not explicit, because a finder stores its result in a Deduction.
    operator Eliminations() const {
        Eliminations all;
        for (const Digit digit : allDigits)
            all.insert(cells[digit], digit);
        return all;
    }

    friend bool operator==(const BasicCandidateSet&, const BasicCandidateSet&) = default;
};

namespace classic {
using CandidateSet = BasicCandidateSet<Board>;
} // namespace classic

} // namespace lowbit
