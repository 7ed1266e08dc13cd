#include "core/logic/deduction.h"

namespace lowbit {

Whereabouts whereToLook(const Deduction& deduction) {
    if (deduction.bases.size() > 1 && !deduction.digits.hasSeveral())
        return {deduction.bases.front(), deduction.digits.lowest()};
    if (!deduction.bases.empty())
        return {deduction.bases.front()};
    const CellSet cells = deduction.special.empty() ? deduction.cells : deduction.special;
    const Cell cell =
        cells.empty() ? deduction.placement.value_or(Candidate{}).cell : cells.first();
    return {Unit::box(cell.box())};
}

void apply(const Deduction& deduction, Position& position) {
    for (const auto [cell, digit] : deduction.eliminations.list())
        position.strike(cell, digit);
    if (deduction.placement)
        position.setEntry(deduction.placement->cell, deduction.placement->digit);
}

} // namespace lowbit
