// The part of Search that lets a person choose in place of the strategy.
//
// A Node (see node.h) holds the candidates that the search is about to try.

#include "core/search/choose_rules.h"
#include "core/search/search.h"

namespace lowbit {

bool Search::canSteer(Cell cell, std::optional<Digit> digit) const {
    if (logged_ || finished() || grid_[cell])
        return false;
    const Node& node = pending();
    if (node.tried() == 0)
        return !digit || candidates(cell).contains(*digit);
    if (digit)
        return node.turnOf({cell, *digit}).has_value();
    // A node that has a unit tries one digit in several cells of that unit. So the cell alone is
    // enough to name one of its candidates.
    return node.unit() && node.turnOf({cell, node.digit()});
}

void Search::steer(Cell cell, std::optional<Digit> digit) {
    if (!canSteer(cell, digit))
        return;
    Node& node = stack_[depth_];
    if (node.unit() && node.tried() > 0)
        digit = node.digit();

    // Keep the node if it already has the chosen candidate, or is for the chosen cell when no digit
    // was given. Otherwise replace it by a node for that cell.
    const bool nodeOffersIt =
        digit ? node.turnOf({cell, *digit}).has_value() : !node.unit() && node.cell() == cell;
    if (!nodeOffersIt) {
        node = grid_.nodeFor(cell);
        if (strategy_ == Strategy::Lcv)
            grid_.read([&](const auto& masks) { rules::putLeastConstrainingFirst(masks, node); });
        node.markOverridden();
    }
    if (digit && node.candidate(node.tried()) != Candidate{cell, *digit}) {
        node.makeNext({cell, *digit});
        node.markReordered();
    }
    if (depth_ == 0 && atDeadEnd())
        outcome_ = Outcome::NoSolution;
}

} // namespace lowbit
