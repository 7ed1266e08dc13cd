#include "core/logic/reliance.h"

#include <algorithm>
#include <utility>

namespace lowbit {

CellSet narrowedCells(const Position& position) {
    CellSet cells;
    for (const Cell cell : position.digits().blanks())
        if (!position.marks[cell].empty() &&
            !(position.candidates(cell) - position.marks[cell]).empty())
            cells.insert(cell);
    return cells;
}

CellSet marksBehind(const Deduction& step, Position position, bool isUnique) {
    const auto givesAsMuch = [&](const Deduction& other) {
        return other.placement == step.placement &&
               (step.placement || other.eliminations.containsAll(step.eliminations));
    };
    CellSet needed = narrowedCells(position);
    for (const Cell cell : step.rating < rowOf(Technique::Aic).search.rating ? needed : CellSet{}) {
        const DigitSet marks = std::exchange(position.marks[cell], {});
        if (std::ranges::any_of(allDeductions(Candidates(position, isUnique), step.technique),
                                givesAsMuch))
            needed.erase(cell);
        else
            position.marks[cell] = marks;
    }
    return needed;
}

} // namespace lowbit
