#pragma once

#include "core/board/candidate.h"

namespace lowbit {

/// The candidates that a deduction removes.
class Eliminations {
public:
    /// Returns the candidates sorted by digit, and then by cell in reading order.
    const std::vector<Candidate>& list() const { return list_; }
    bool empty() const { return list_.empty(); }
    bool contains(Candidate candidate) const {
        return std::ranges::binary_search(list_, candidate, isBefore);
    }
    bool containsAll(const Eliminations& other) const {
        return std::ranges::includes(list_, other.list_, isBefore);
    }
    /// Returns the cells that lose the digit.
    CellSet cellsLosing(Digit digit) const {
        CellSet cells;
        for (const Candidate candidate : list_)
            if (candidate.digit == digit)
                cells.insert(candidate.cell);
        return cells;
    }

    void insert(Candidate candidate) {
        const auto place = std::ranges::lower_bound(list_, candidate, isBefore);
        if (place == list_.end() || *place != candidate)
            list_.insert(place, candidate);
    }
    template <int side>
    void insert(CellMask<side> cells, Digit digit) {
        for (const Cell cell : cells)
            insert({cell, digit});
    }

    friend bool operator==(const Eliminations&, const Eliminations&) = default;

private:
    static bool isBefore(Candidate a, Candidate b) {
        return std::pair(a.digit, a.cell) < std::pair(b.digit, b.cell);
    }

    std::vector<Candidate> list_;
};

} // namespace lowbit
