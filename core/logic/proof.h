#pragma once

#include "core/board/candidate.h"
#include "core/board/unit.h"
#include "core/logic/technique.h"

#include <optional>
#include <vector>

namespace lowbit {

/// The statement that a candidate is true ("r1c2 is 5") or that it is false ("r1c2 is not 5").
struct Claim {
    Candidate candidate{};
    bool truth = false;

    Claim operator!() const { return {candidate, !truth}; }
    friend bool operator==(const Claim&, const Claim&) = default;
};

/// One line of a proof: a claim, and the reason why it holds.
struct ProofLine {
    enum class Reason : std::uint8_t {
        Assumed,
        Excluded,  ///< False, because the cell has another digit, or a peer has this digit.
        LastDigit, ///< True, because the cell has no other candidate left.
        LastPlace, ///< True, because the digit has no other place left in `unit`.
        Pattern,   ///< False, because of the technique in `pattern`.
        Refuted,   ///< False, because the lines below assume it and reach a contradiction.
    };

    Claim claim;
    Reason reason = Reason::Assumed;
    /// The claims of the earlier lines that this line follows from. For a Refuted line, they are
    /// the claims from outside the nested proof that the nested proof uses.
    std::vector<Claim> premises{};
    std::uint8_t depth = 0; ///< How many nested proofs the line is inside.
    Unit unit{};            ///< For LastPlace and Pattern, the unit in which the reason applies.

    // These three members are set only if the reason is Pattern.
    Technique pattern = Technique::Pointing;
    CellSet patternCells{};
    DigitSet patternDigits{};
};

/// The position of a line in Proof::lines. It counts from 0, while the line numbers that the user
/// sees start at 1.
using LineIndex = std::size_t;

/// The explanation of a chain, as lines to be read in order. Every line is needed. A proof has one
/// of two shapes:
///
///  - One assumption leads to a contradiction.
///  - Several assumptions, the "cases", cover all possibilities, and each leads to the same result.
///
/// A line can have a "nested proof" of its own. The nested proof stands just below that line, and
/// may use the earlier lines of the proofs around it:
///
///     1  assume r1c2 is 5
///     2  r1c7 is not 5                 from 1
///     3  r4c7 is not 8                 because
///     4      assume r4c7 is 8
///     5      ...                       from 2 and 4, to a contradiction
struct Proof {
    std::vector<ProofLine> lines{};

    bool empty() const { return lines.empty(); }
    /// Returns the earlier lines that state this line's premises, in order.
    std::vector<LineIndex> sourcesOf(LineIndex line) const;
    /// If the line completes a contradiction, returns the earlier line that says the opposite.
    std::optional<LineIndex> clashOf(LineIndex line) const;
    /// Returns the first line after the nested proof or the case that this line introduces. For any
    /// other line it returns the next line. In the example above, line 3 introduces lines 4 and 5,
    /// and is called their "head".
    LineIndex endOf(LineIndex line) const;
    /// Returns the head of the nested proof or the case that this line is in; see endOf(). A line
    /// at the outermost level has no head if it is an assumption, or if the proof has no cases.
    std::optional<LineIndex> headOf(LineIndex line) const;
    bool hasCases() const { return cases().size() > 1; }
    /// Returns the earlier lines that this line may use, nearest first. They are the lines of its
    /// own case or nested proof, and of the proofs around that.
    std::vector<LineIndex> linesKnownAt(LineIndex line) const;
    /// Returns the assumptions that are not inside a nested proof.
    std::vector<LineIndex> cases() const;

    void append(const Proof& other) {
        lines.insert(lines.end(), other.lines.begin(), other.lines.end());
    }
};

/// Returns the most lines that a proof can have if its length may add at most `tenths` tenths to
/// its rating. The result is 4 lines for 0 tenths, 6 for 1, 8 for 2, 12 for 3, 16 for 4, and so on.
constexpr std::size_t longestWithPenalty(int tenths) {
    return std::size_t{tenths % 2 == 0 ? 4U : 6U} << (tenths / 2);
}

/// Returns the tenths that a proof of this many lines adds to the rating of its technique.
constexpr int lengthPenalty(std::size_t length) {
    int tenths = 0;
    while (length > longestWithPenalty(tenths))
        ++tenths;
    return tenths;
}

} // namespace lowbit
