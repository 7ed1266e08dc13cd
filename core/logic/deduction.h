#pragma once

#include "core/board/arrangement.h"
#include "core/board/position.h"
#include "core/logic/eliminations.h"
#include "core/logic/proof.h"

namespace lowbit {

/// The four ways to use a pattern that would give a second solution, in the order of the numbers
/// that players give them. deadly_pattern.h explains the words "roof" and "extra".
enum class UniquenessType : std::uint8_t {
    OneCell,       ///< The roof is one cell, which must hold an extra.
    OneExtraDigit, ///< All extras are the same digit, so a cell that sees them all loses it.
    Subset,        ///< The extras form a naked subset with other cells.
    LockedDigit,   ///< One digit of the pattern fits only in the roof.
};

/// One use of a technique: its result, and the pattern or proof that the result follows from.
/// The result is either a placement or some eliminations.
struct Deduction {
    Technique technique = Technique::HiddenSingle;
    Rating rating{};
    std::optional<Candidate> placement{}; ///< The digit to write into a cell.
    Eliminations eliminations{};          ///< The candidates to remove.

    DigitSet digits{}; ///< The digits that the pattern is about.
    CellSet cells{};   ///< The cells of the pattern.
    /// The cells that have a role of their own: the fins of a fish, the pivot of a wing, the roof
    /// of a unique rectangle, one set of an ALS-XZ, or the cells where a chain starts or ends.
    /// fish.cpp, wings.cpp, deadly_pattern.h and almost_locked_sets.h explain these terms.
    CellSet keyCells{};
    /// The units in which the digits can go only in the pattern's cells. For example, if the 5 of
    /// box 1 must be in row 1, then box 1 is the base.
    std::vector<Unit> bases{};
    /// The units whose other cells lose the digit as a candidate. In the example above, row 1 is
    /// the cover.
    std::vector<Unit> covers{};
    std::vector<Link> links{}; ///< The arrows to draw for a pattern.
    Proof proof{};             ///< Every chain has a proof, even a chain of only two links.
    std::optional<UniquenessType> uniquenessType{}; ///< Set for rectangles, loops and BUGs.

    /// Returns the number of links, or of proof lines if there are no links.
    std::size_t length() const { return links.empty() ? proof.lines.size() : links.size(); }
    /// Stores the result. A candidate that is proved true becomes the placement, and a candidate
    /// that is proved false is added to the eliminations.
    void conclude(Claim result);
};

/// Returns the deduction with its cells moved and its digits relabelled as the arrangement says.
/// The deduction must be about the classic board.
Deduction arranged(Deduction deduction, const Arrangement& arrangement);

/// The first stage of a hint, which only tells the player where to look.
struct HintArea {
    Unit unit;
    std::optional<Digit> digit{}; ///< Set if the pattern is one digit in several units.
};

HintArea whereToLook(const Deduction& deduction, const Board& board);

/// Carries out the deduction: writes its placement as an entry, or removes its eliminations from
/// the pencil marks. A cell without pencil marks gets all its candidates marked first.
void apply(const Deduction& deduction, Position& position);

} // namespace lowbit
