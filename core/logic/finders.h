#pragma once

#include "core/logic/candidates.h"
#include "core/logic/deduction_collector.h"
#include "core/logic/logic_options.h"

namespace lowbit {

/// A finder looks for one technique, or a family of similar techniques, and adds each deduction to
/// the task's collector. The table in technique.cpp says which finder belongs to which technique.
namespace finders {

/// The arguments of one call of a finder.
template <typename BoardType>
struct Task {
    const BasicCandidates<BoardType>& candidates;
    DeductionCollector& collector;
    const LogicOptions& options;
    /// The technique to look for. If several techniques share the finder, this is the technique
    /// that comes first in the table.
    Technique technique;
    Rating rating; ///< The rating of the easiest case. The finder adds to it for harder cases.
    int size;      ///< The size of the pattern, such as 2 for a naked pair and 3 for a triple.
    /// The cells and digits whose candidates have changed since the finder last found nothing. A
    /// new deduction must involve them, so the finder may skip the rest of the board.
    typename BoardType::CellSet changedCells = candidates.board().cellSet();
    DigitSet changedDigits = candidates.board().digits();
};

/// People find a hidden single most easily in a box.
constexpr Rating ratingOfHiddenSingleIn(Unit unit) {
    return unit.isLine() ? Rating{15} : Rating{12};
}

// These finders work on any board.
template <typename BoardType>
void hiddenSingles(const Task<BoardType>& task);
template <typename BoardType>
void nakedSingles(const Task<BoardType>& task);
template <typename BoardType>
void pointing(const Task<BoardType>& task);
template <typename BoardType>
void claiming(const Task<BoardType>& task);
template <typename BoardType>
void directPointing(const Task<BoardType>& task);
template <typename BoardType>
void directClaiming(const Task<BoardType>& task);
template <typename BoardType>
void nakedSubsets(const Task<BoardType>& task);
template <typename BoardType>
void hiddenSubsets(const Task<BoardType>& task);
template <typename BoardType>
void directHiddenSubsets(const Task<BoardType>& task);

} // namespace finders

/// The advanced finders work only on the classic board.
namespace classic::finders {

using Task = lowbit::finders::Task<Board>;

void fish(const Task& task);
void finnedFish(const Task& task);

void turbotFish(const Task& task);
void xChains(const Task& task);

void wings(const Task& task);
void wWings(const Task& task);
void alsWings(const Task& task);
void alsXz(const Task& task);
void alignedPairs(const Task& task);

void uniqueLoops(const Task& task);
void incompleteRectangles(const Task& task);
void bugs(const Task& task);

void xyCycles(const Task& task);
void alternatingChains(const Task& task);
void nishio(const Task& task);
void forcingChains(const Task& task);
void dynamicForcingChains(const Task& task);
void nestedChains(const Task& task);

} // namespace classic::finders
} // namespace lowbit
