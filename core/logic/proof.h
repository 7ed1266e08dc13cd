#pragma once

#include "core/board/candidate.h"
#include "core/board/unit.h"
#include "core/logic/technique.h"

#include <optional>
#include <vector>

namespace lowbit {

/// That a candidate is true, or that it is false.
struct Claim {
    Candidate candidate{};
    bool truth = false;

    static constexpr std::size_t count = 2 * 9 * cellCount;
    std::size_t index() const {
        return (candidate.cell.index() * 9 + candidate.digit.index()) * 2 + (truth ? 1 : 0);
    }
    Claim operator!() const { return {candidate, !truth}; }
    friend bool operator==(const Claim&, const Claim&) = default;
};

/// One inference.
struct ProofLine {
    enum class Reason : std::uint8_t {
        Assumed,
        Excluded,  ///< False, as its cell or a peer is taken.
        LastDigit, ///< True, as its cell has no other.
        LastPlace, ///< True, as the unit has no other.
        Pattern,   ///< False, by a technique.
        Refuted,   ///< False, as the nested proof just below assumes it and meets a contradiction.
    };

    Claim claim;
    Reason reason = Reason::Assumed;
    /// The claims of earlier lines that it needs. For a refuted line, those that its proof borrows.
    std::vector<Claim> premises{};
    std::uint8_t depth = 0; ///< How many nested proofs it is inside.
    Unit unit{};            ///< Of a last place.

    Technique pattern = Technique::Pointing;
    CellSet patternCells{};
    DigitSet patternDigits{};
};

/// Counts from 0.
using LineIndex = std::size_t;

/// Lines in the order in which they are read, each of which is needed. Either one assumption ends
/// in a contradiction, or several cover all cases, and each case ends in the step's result. A
/// nested proof stands just below the line that it proves, and may use the lines around it.
///
///     1  assume r1c2 is 5
///     2  r1c7 is not 5                 from 1
///     3  r4c7 is not 8                 because
///     4      assume r4c7 is 8
///     5      ...                       from 2 and 4, to a contradiction
struct Proof {
    std::vector<ProofLine> lines{};

    bool empty() const { return lines.empty(); }
    /// The earlier lines that hold a line's premises, in order.
    std::vector<LineIndex> sourcesOf(LineIndex line) const;
    /// If the line ends an assumption in a contradiction, the earlier one that says the opposite.
    std::optional<LineIndex> clashOf(LineIndex line) const;
    /// Where the nested proof or the case that this line heads is over. For any other, the next
    /// line.
    LineIndex endOf(LineIndex line) const;
    /// The line that heads the nested proof, or the one of several cases, that this line is in.
    std::optional<LineIndex> headOf(LineIndex line) const;
    bool hasCases() const { return cases().size() > 1; }
    /// The lines that this one may use: those of its own case and of the proofs around it. The
    /// nearest comes first.
    std::vector<LineIndex> linesKnownAt(LineIndex line) const;
    /// The assumption of each outermost case.
    std::vector<LineIndex> cases() const;

    void append(const Proof& other) {
        lines.insert(lines.end(), other.lines.begin(), other.lines.end());
    }
};

/// A longer proof is rated a tenth more at each of these lengths: past 4, 6, 8, 12, 16, 24 and so
/// on.
constexpr std::size_t longestWithPenalty(int tenths) {
    return std::size_t{tenths % 2 == 0 ? 4U : 6U} << (tenths / 2);
}

constexpr int lengthPenalty(std::size_t length) {
    int tenths = 0;
    while (length > longestWithPenalty(tenths))
        ++tenths;
    return tenths;
}

} // namespace lowbit
