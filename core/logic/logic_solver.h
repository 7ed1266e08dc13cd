#pragma once

#include "core/logic/candidates.h"
#include "core/logic/deduction_collector.h"
#include "core/logic/logic_options.h"

namespace lowbit {

/// Runs the techniques' finders, easiest first, on a position that changes with each deduction.
///
/// The choice between two equally easy deductions can change which techniques are needed later, and
/// the finders choose the first in reading order. A rating must not depend on how the puzzle is
/// turned, so the finders are given the board in its canonical arrangement, and their deductions
/// are turned back. The basic techniques skip this, because they reach the same position in any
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
    /// Returns the deductions rated below `ceiling`, easiest first. It looks for nested chains only
    /// if there is no ceiling and nothing else applies.
    std::vector<Deduction> all(std::optional<Technique> only, Rating ceiling);
    /// Finds the next deduction of a path, applies it to the candidates, and returns it.
    std::optional<Deduction> advance();

private:
    /// Runs every finder except the finders of nested chains.
    std::vector<Deduction> findUnnested(DeductionCollector::Keep keep,
                                        std::optional<Technique> only, Rating ceiling);
    /// Uses the easiest kind of nested chains that finds anything. The deductions are about the
    /// arranged board, and still need finished().
    std::vector<Deduction> findNested(DeductionCollector::Keep keep, std::optional<Technique> only);
    std::optional<Deduction> nextNested();
    const Candidates& arrangedCandidates();
    /// Turns a deduction about the arranged board back to the caller's board, and shortens its
    /// proof if that is nested.
    Deduction finished(Deduction deduction) const;

    Candidates candidates_;
    const LogicOptions* options_;
    // These two members are computed when they are first needed. Easy puzzles never need them.
    std::optional<Arrangement> arrangement_;
    std::optional<Candidates> arrangedCandidates_;
    /// For each finder, the places of the digits at the last time that it found nothing.
    std::vector<PerDigit<CellSet>> placesAtLastFailure_;
    Rating hardest_{}; ///< The highest rating of the deductions that advance() has made.
    /// The deductions left over from the last search for nested chains, with the easiest last.
    std::vector<Deduction> spareNested_;
};

} // namespace lowbit
