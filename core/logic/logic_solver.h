#pragma once

#include "core/logic/candidates.h"
#include "core/logic/deduction_collector.h"
#include "core/logic/logic_options.h"

namespace lowbit::classic {

/// Solves a position one deduction at a time. It calls the "finders" (the functions that look for
/// each technique, see finders.h), easiest first.
///
/// The choice between two equally easy deductions can change which techniques are needed later, and
/// the finders choose the first in reading order. A rating must not depend on how the puzzle is
/// turned, so the finders are given the board in a standard form that is the same for all turned or
/// shuffled copies (see board/canonical.h). Their deductions are then converted back to the
/// caller's board. The easiest techniques skip this, because they reach the same position in any
/// order.
class LogicSolver {
public:
    /// Which arrangement of the board the finders are given.
    enum class View : std::uint8_t { Canonical, AsGiven };

    /// `options` must outlive this object.
    LogicSolver(const Candidates& candidates, const LogicOptions& options,
                View view = View::Canonical);

    const Candidates& candidates() const { return candidates_; }
    std::optional<Deduction> easiest(std::optional<Technique> only = {});
    /// Returns the deductions rated below `ceiling`, easiest first. It looks for nested chains (see
    /// nested_chains.cpp) only if there is no ceiling and nothing else applies.
    std::vector<Deduction> all(std::optional<Technique> only, Rating ceiling);
    /// Finds the next deduction in the way that pathFrom() in logic.h describes, applies it to the
    /// candidates, and returns it.
    std::optional<Deduction> advance();
    /// Places the singles that are no harder than the hardest deduction of advance() so far. They
    /// cannot change the puzzle's rating, and this is many times quicker than explaining each.
    void skipEasySingles();

private:
    /// Runs every finder except the finders of nested chains.
    std::vector<Deduction> findUnnested(DeductionCollector::Keep keep,
                                        std::optional<Technique> only, Rating ceiling);
    /// Tries the kinds of nested chains, easiest first, and returns the deductions of the first
    /// kind that gives any. The deductions are about the rearranged board, so the caller must pass
    /// each to finished().
    std::vector<Deduction> findNested(DeductionCollector::Keep keep, std::optional<Technique> only);
    std::optional<Deduction> nextNested();
    const Candidates& arrangedCandidates();
    /// Returns the digits of the rearranged board for which a technique with one digit may find
    /// something (see digit_templates.h).
    DigitSet digitsWorthALook();
    /// Converts a deduction about the rearranged board into a deduction about the caller's board.
    /// It also shortens the proof of a nested chain.
    Deduction finished(Deduction deduction) const;

    Candidates candidates_;
    const LogicOptions* options_;
    // These two members are computed when they are first needed. Easy puzzles never need them.
    std::optional<Arrangement> arrangement_;
    std::optional<Candidates> arrangedCandidates_;
    /// For each finder, the possible cells of each digit at the last time that the finder found
    /// nothing. The finder then needs to look only at what has changed.
    std::vector<PerDigit<CellSet>> placesAtLastFailure_;
    // The last result of digitsWorthALook(), and the possible cells that it was found for.
    DigitSet notCoveredByTemplates_;
    PerDigit<CellSet> placesAtLastTemplates_;
    Rating hardest_{}; ///< The highest rating of the deductions that advance() has made.
    /// The deductions left over from the last search for nested chains, with the easiest last.
    std::vector<Deduction> spareNested_;
};

} // namespace lowbit::classic
