#pragma once

#include "core/board/candidate.h"
#include "core/board/position.h"
#include "core/logic/technique.h"

#include <algorithm>
#include <vector>

namespace lowbit {

/// Candidates in order of digit, then cell.
struct CandidateSet {
    PerDigit<CellSet> cells{};

    bool empty() const { return *this == CandidateSet{}; }
    bool contains(Candidate candidate) const {
        return cells[candidate.digit].contains(candidate.cell);
    }
    bool containsAll(const CandidateSet& other) const {
        return std::ranges::equal(cells.items, other.cells.items, &CellSet::containsAll);
    }
    void insert(Candidate candidate) { cells[candidate.digit].insert(candidate.cell); }
    std::vector<Candidate> list() const {
        std::vector<Candidate> all;
        for (const Digit digit : DigitSet::all())
            for (const Cell cell : cells[digit])
                all.push_back({cell, digit});
        return all;
    }
    friend bool operator==(const CandidateSet&, const CandidateSet&) = default;
};

/// One step of logic: what follows, and the pattern that it follows from.
struct Deduction {
    Technique technique = Technique::HiddenSingle;
    Rating rating{};
    std::optional<Candidate> placement{};
    CandidateSet eliminations{};

    DigitSet digits{};
    CellSet cells{};           ///< The pattern.
    CellSet special{};         ///< Its fins, pivot, roof, second set, or the start of its chains.
    std::vector<Unit> bases{}; ///< The units that confine the digits.
    std::vector<Unit> covers{};
    std::vector<Link> links{};
    std::optional<Candidate> assumption{}; ///< What a proof by contradiction supposes true.
};

/// The first stage of a hint: a unit, and for a pattern that spans several, its digit.
struct Whereabouts {
    Unit unit;
    std::optional<Digit> digit{};

    CellSet cells() const { return cellsOf(unit); }
};

Whereabouts whereToLook(const Deduction& deduction);

/// Makes the step in a player's position.
void apply(const Deduction& deduction, Position& position);

} // namespace lowbit
