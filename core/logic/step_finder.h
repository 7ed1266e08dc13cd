#pragma once

#include "core/logic/candidates.h"
#include "core/logic/deduction_collector.h"
#include "core/logic/logic_options.h"

namespace lowbit {

/// Runs the techniques' finders, easiest first, on a position that changes step by step.
///
/// Which of two equally easy steps is taken can change what is needed later, and the finders take
/// the first in reading order. So that a rating does not depend on how a puzzle is turned, they are
/// shown the board in its canonical arrangement. The basic techniques need not be, as they arrive
/// at the same position in any order.
class StepFinder {
public:
    enum class View : std::uint8_t { Canonical, AsGiven };

    /// The options must outlive it.
    StepFinder(const Candidates& candidates, const LogicOptions& options,
               View view = View::Canonical);

    const Candidates& candidates() const { return candidates_; }
    std::optional<Deduction> easiest(std::optional<Technique> only = {});
    /// Easiest first.
    std::vector<Deduction> all(std::optional<Technique> only, Rating ceiling);
    /// Makes the next step of a path, and returns it.
    std::optional<Deduction> advance();

private:
    /// Searches with all but nested chains.
    std::vector<Deduction> findPlain(DeductionCollector::Keep keep, std::optional<Technique> only,
                                     Rating ceiling);
    /// Uses the easiest kind of nested chains that finds anything. Its steps are as viewed.
    std::vector<Deduction> findNested(DeductionCollector::Keep keep, std::optional<Technique> only);
    std::optional<Deduction> nextNested();
    const Candidates& viewed();
    /// The step as the caller gets it.
    Deduction fromView(Deduction step) const;

    Candidates candidates_;
    const LogicOptions* options_;
    std::optional<Arrangement> arrangement_; ///< Found when first needed.
    std::optional<Candidates> viewed_;
    /// For each search, the places when it last found nothing.
    std::vector<PerDigit<CellSet>> fruitless_;
    Rating hardest_{};
    std::vector<Deduction> leads_; ///< Left from the last search for nested chains; easiest last.
};

} // namespace lowbit
