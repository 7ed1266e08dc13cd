// The part of Search that repeats the steps of another program.
//
// A log tells only what the program did. The views also show which other candidates were left to
// try, so before each step this code builds a Node (see node.h) that agrees with the step. A node
// is a list of candidates to try: the digits of one cell, or the possible cells ("places") of one
// digit in a unit. Where it can, the code takes the node that the most similar strategy would have
// chosen.

#include "core/search/choose.h"
#include "core/search/choose_rules.h"
#include "core/search/logged_search.h"
#include "core/search/search.h"

namespace lowbit {
namespace {

/// Returns which counts the MaskedGrid must keep while the log is repeated. Counting the places of
/// every digit would double the time, and is not needed, because the log says which digit comes
/// next.
Counting countingForLog(const LoggedSearch& logged) {
    return std::min(rules::countingOf(logged.nearestStrategy), Counting::CandidatesOnly);
}

/// Several nodes contain the candidate: the node of its cell, and the node of its digit in each
/// unit of that cell. Returns the node with the fewest candidates. A tie goes to the cell, and a
/// unit is considered only if the digit has fewer than `placeLimit` places there.
template <typename GridType>
Node smallestNodeWith(Candidate candidate, const Masks<GridType>& grid, int placeLimit) {
    int fewest = std::min(grid.candidates(candidate.cell).size(), placeLimit);
    std::optional<Unit> best;
    for (const Unit unit : grid.board().unitsOf(candidate.cell)) {
        if (fewest <= 1)
            break;
        if (const int places = (grid.placesOf(candidate.digit) & grid.board().cellsOf(unit)).size();
            places < fewest) {
            best = unit;
            fewest = places;
        }
    }
    return best ? grid.nodeFor(*best, candidate.digit) : grid.nodeFor(candidate.cell);
}

/// Returns the node that best explains why the program backtracks here: a cell with no candidate,
/// or else a digit with no place in a unit, or else the cell with the fewest candidates.
template <typename GridType>
Node likeliestDeadEnd(const Masks<GridType>& grid) {
    if (grid.withNoCandidate().empty())
        for (const Unit unit : grid.board().units())
            for (const Digit digit : grid.freeIn(unit))
                if (!grid.placesOf(digit).intersects(grid.board().cellsOf(unit)))
                    return grid.nodeFor(unit, digit);
    return rules::mrv(grid);
}

/// Returns the node that the strategy would choose. `next` is the log's next placement, and is
/// empty if the log backtracks or ends here.
Node likeliestNode(Strategy strategy, const MaskedGrid& grid, std::optional<Candidate> next) {
    if (rules::countingOf(strategy) != Counting::CandidatesAndPlaces)
        return chooseNode(strategy, grid);
    // The strategy's own rule needs the counts of places, which this grid does not keep.
    return grid.read([&](const auto& masks) {
        return next
                   ? smallestNodeWith(*next, masks, strategy == Strategy::Singles ? 2 : largestSize)
                   : likeliestDeadEnd(masks);
    });
}

} // namespace

Search::Search(const Grid& clues, std::shared_ptr<const LoggedSearch> logged)
    : logged_(std::move(logged)), strategy_(Strategy::Log), grid_(clues) {
    assert(logged_);
    prepareLoggedStep();
}

Step Search::takeLoggedStep() {
    const Counting counting = countingForLog(*logged_);
    Step step;
    if (Node& node = stack_[depth_]; !node.isExhausted()) {
        const Candidate candidate = node.takeNext();
        step = {Step::Kind::Place, candidate.cell, candidate.digit, node.isGuess()};
        ++placements_;
        if (!candidates(candidate.cell).contains(candidate.digit)) {
            // The digit clashes, so the next step undoes it. To cause that undo, push a node for
            // the same cell that has no candidates.
            grid_.setClashingDigit(candidate.cell, candidate.digit);
            stack_[++depth_] = Node(candidate.cell, {});
            stack_[depth_].markOverridden();
            return step;
        }
        grid_.place(candidate, counting);
        stack_[++depth_] = Node();
    } else {
        const Node& caller = stack_[--depth_];
        const Candidate candidate = caller.last();
        step = {Step::Kind::Undo, candidate.cell, candidate.digit, caller.isGuess()};
        const bool clashed = node.count() == 0 && !node.unit() && node.cell() == candidate.cell;
        if (clashed)
            grid_.setClashingDigit(candidate.cell, std::nullopt);
        else
            grid_.undo(candidate, counting);
    }
    prepareLoggedStep();
    return step;
}

void Search::runLogTo(StepCount limit) {
    while (steps() < limit && !finished())
        takeLoggedStep();
}

/// Makes the node of the innermost call agree with the log's next step. Before a placement, that
/// placement becomes the node's next candidate. Before an undo, the node abandons its remaining
/// candidates.
void Search::prepareLoggedStep() {
    Node& node = stack_[depth_];
    if (grid_.isFull()) {
        outcome_ = Outcome::Solved;
        return;
    }

    const bool logHasEnded = steps() == logged_->moves.size();
    const auto next = logHasEnded ? std::nullopt : logged_->moves[steps()].placed();
    if (node.tried() == 0)
        node = likeliestNode(logged_->nearestStrategy, grid_, next);
    if (next) {
        if (!node.turnOf(*next) || (logged_->triesClashes && node.tried() == 0))
            node =
                Node(next->cell, logged_->triesClashes ? board().digits() : candidates(next->cell));
        node.makeNext(*next);
    } else {
        node.abandon();
    }
    node.markOverridden();
    if (logHasEnded)
        outcome_ = Outcome::NoSolution;
}

} // namespace lowbit
