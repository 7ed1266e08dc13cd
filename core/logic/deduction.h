#pragma once

#include "core/board/position.h"
#include "core/logic/technique.h"

#include <vector>

namespace lowbit {

struct Candidate {
    Cell cell{};
    Digit digit{};

    friend auto operator<=>(const Candidate&, const Candidate&) = default;
};

/// Candidates in order of digit, then cell.
struct CandidateSet {
    PerDigit<CellSet> cells{};

    bool empty() const { return *this == CandidateSet{}; }
    bool contains(Candidate candidate) const {
        return cells[candidate.digit].contains(candidate.cell);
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

/// A strong link says "if `from` is false, `to` is true", and a weak one the reverse.
struct Link {
    Candidate from;
    Candidate to;
    bool strong;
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
