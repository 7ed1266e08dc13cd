#include "core/logic/deduction.h"

#include <utility>

namespace lowbit {

void Deduction::conclude(Claim result) {
    if (result.truth)
        placement = result.candidate;
    else
        eliminations.insert(result.candidate);
}

Deduction arranged(Deduction deduction, const Arrangement& arrangement) {
    const auto move = [&](auto&... parts) { ((parts = arrangement(parts)), ...); };
    if (deduction.placement)
        move(*deduction.placement);
    const Eliminations eliminations = std::exchange(deduction.eliminations, {});
    for (const Candidate candidate : eliminations.list())
        deduction.eliminations.insert(arrangement(candidate));
    move(deduction.digits, deduction.cells, deduction.keyCells);
    std::ranges::for_each(deduction.bases, move);
    std::ranges::for_each(deduction.covers, move);
    // In a pattern of several rows and columns, such as an X-wing, their order has no meaning. They
    // are sorted again so that a hint lists them in ascending order.
    if (deduction.bases.size() == deduction.covers.size()) {
        std::ranges::sort(deduction.bases);
        std::ranges::sort(deduction.covers);
    }
    std::ranges::for_each(deduction.extras, move);
    std::ranges::sort(deduction.extras);
    for (Link& link : deduction.links)
        move(link.from, link.to);
    for (ProofLine& line : deduction.proof.lines) {
        move(line.claim.candidate, line.unit, line.patternCells, line.patternDigits);
        for (Claim& premise : line.premises)
            move(premise.candidate);
    }
    return deduction;
}

HintArea whereToLook(const Deduction& deduction, const Board& board) {
    if (deduction.bases.size() > 1 && !deduction.digits.hasSeveral())
        return {deduction.bases.front(), deduction.digits.lowest()};
    if (!deduction.bases.empty())
        return {deduction.bases.front()};
    const CellSet cells = deduction.keyCells.empty() ? deduction.cells : deduction.keyCells;
    if (!cells.empty())
        return {board.boxOf(cells.first())};
    assert(deduction.placement); // Only a naked single leaves both `bases` and `cells` empty.
    return {board.boxOf(deduction.placement->cell)};
}

void apply(const Deduction& deduction, Position& position) {
    for (const auto [cell, digit] : deduction.eliminations.list())
        position.strike(cell, digit);
    if (deduction.placement)
        position.setEntry(deduction.placement->cell, deduction.placement->digit);
}

} // namespace lowbit
