#include "core/logic/needed_marks.h"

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

CellSet marksNeededBy(const Deduction& deduction, Position position, bool isUnique) {
    const auto givesAsMuch = [&](const Deduction& other) {
        return other.placement == deduction.placement &&
               (deduction.placement || other.eliminations.containsAll(deduction.eliminations));
    };
    CellSet needed = narrowedCells(position);
    for (const Cell cell :
         deduction.rating < rowOf(Technique::Aic).lowestRating() ? needed : CellSet{}) {
        const DigitSet marks = std::exchange(position.marks[cell], {});
        if (std::ranges::any_of(allDeductions(Candidates(position, isUnique), deduction.technique),
                                givesAsMuch))
            needed.erase(cell);
        else
            position.marks[cell] = marks;
    }
    return needed;
}

} // namespace lowbit
