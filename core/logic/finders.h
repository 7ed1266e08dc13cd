#pragma once

#include "core/logic/candidates.h"
#include "core/logic/deduction_collector.h"
#include "core/logic/logic_options.h"

namespace lowbit {

/// Each finder gets the rating of its easiest case, and adds to it for harder ones.
namespace finders {

struct Task {
    const Candidates& candidates;
    DeductionCollector& collector;
    const LogicOptions& options;
    Technique technique; ///< Of the row that names the finder; the first, if several do.
    Rating rating;
    int size; ///< Of the pattern, for the finders of a family.
    /// What has changed since the finder last found nothing. It need not look anywhere else.
    CellSet changedCells = CellSet::all();
    DigitSet changedDigits = DigitSet::all();
};

void hiddenSingles(const Task& task);
void nakedSingles(const Task& task);
void pointing(const Task& task);
void claiming(const Task& task);
void directPointing(const Task& task);
void directClaiming(const Task& task);

void nakedSubsets(const Task& task);
void hiddenSubsets(const Task& task);
void directHiddenSubsets(const Task& task);

void fish(const Task& task);
void finnedFish(const Task& task);

void turbotFish(const Task& task);
void xChains(const Task& task);

void wings(const Task& task);
void wWings(const Task& task);
void alsWings(const Task& task);
void alsXz(const Task& task);

void uniqueRectangles(const Task& task);
void bugPlusOne(const Task& task);

void xyChains(const Task& task);
void alternatingChains(const Task& task);
void nishio(const Task& task);
void forcingChains(const Task& task);
void dynamicForcingChains(const Task& task);
void nestedChains(const Task& task);

} // namespace finders
} // namespace lowbit
