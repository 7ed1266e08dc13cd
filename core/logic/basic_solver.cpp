#include "core/logic/basic_solver.h"

#include "core/logic/finders.h"

namespace lowbit {

std::vector<Deduction> basicDeductions(const Candidates& candidates, DeductionCollector::Keep keep,
                                       std::optional<Technique> only, const LogicOptions& options) {
    using namespace finders;
    // The finder of each technique that suits any board, in the order of the enumeration.
    constexpr auto finderOf = std::to_array<void (*)(const Task<Board>&)>(
        {hiddenSingles, nakedSingles, directPointing, directClaiming, directHiddenSubsets,
         directHiddenSubsets, pointing, claiming, nakedSubsets, nakedSubsets, nakedSubsets,
         hiddenSubsets, hiddenSubsets, hiddenSubsets});

    DeductionCollector collector(keep, only, options.ceiling);
    for (const TechniqueRow& row : techniqueTable())
        if (row.suitsAnyBoard() && collector.wants(row.technique) &&
            collector.wants(row.lowestRating()))
            finderOf.at(static_cast<std::size_t>(row.technique))({candidates, collector, options,
                                                                  row.technique, row.lowestRating(),
                                                                  row.finder.size});
    return collector.take();
}

} // namespace lowbit
