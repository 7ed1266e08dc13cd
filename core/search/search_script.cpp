// The part of Search that follows a script.

#include "core/search/search.h"

namespace lowbit {
namespace {

using Counting = MaskedGrid::Counting;

/// Counting every digit's places would double the time that a script takes, and it says which
/// digit matters.
Counting countingFor(const Script& script) {
    return std::min(rowOf(script.model).counting, Counting::Candidates);
}

/// The constraint with the fewest options among the four that the option meets.
Node tightestNodeWith(Candidate option, const MaskedGrid& grid, int limit) {
    int fewest = std::min(grid.candidates(option.cell).size(), limit);
    std::optional<Unit> tightest;
    for (const Unit unit : unitsOf(option.cell))
        if (const int places =
                fewest > 1 ? (grid.placesOf(option.digit) & cellsOf(unit)).size() : fewest;
            places < fewest)
            std::tie(tightest, fewest) = std::pair(unit, places);
    return tightest ? Node(*tightest, option.digit, grid.placesOf(option.digit))
                    : strategies::digitsOf(grid, option.cell);
}

/// A cell with no candidate, or else a digit with no place in a unit, or else the likeliest cell.
Node deadEndIn(const MaskedGrid& grid) {
    for (const Unit unit :
         grid.withNoCandidate().empty() ? std::span<const Unit>(allUnits) : std::span<const Unit>())
        for (const Digit digit : grid.freeIn(unit))
            if (!grid.placesOf(digit).intersects(cellsOf(unit)))
                return {unit, digit, {}};
    return strategies::mrv(grid);
}

/// The node that the script's model would be at, if the script's next step is its own.
Node modelsNode(const Script& script, const MaskedGrid& grid, std::optional<Candidate> next) {
    if (rowOf(script.model).counting != Counting::CandidatesAndPlaces)
        return nextNode(script.model, grid);
    return next ? tightestNodeWith(*next, grid, script.model == Strategy::Singles ? 2 : 9)
                : deadEndIn(grid);
}

} // namespace

Search::Search(const Grid& clues, SharedScript script)
    : script_(std::move(script)), strategy_(Strategy::Log), grid_(clues) {
    lookAhead();
}

Step Search::followScript() {
    const Counting counting = countingFor(*script_);
    Step step;
    if (Node& node = stack_[depth_]; !node.isExhausted()) {
        const Candidate option = node.takeNext();
        step = {Step::Kind::Place, option.cell, option.digit, node.isGuess()};
        ++placements_;
        if (!grid_.candidates(option.cell).contains(option.digit)) {
            grid_.overwrite(option.cell, option.digit);
            stack_[++depth_] = Node(option.cell, {});
            stack_[depth_].markPicked();
            return step;
        }
        losers_[depth_++] = grid_.place(option, counting);
        stack_[depth_] = Node();
    } else {
        const Node& above = stack_[--depth_];
        const Candidate option = above.last();
        step = {Step::Kind::Undo, option.cell, option.digit, above.isGuess()};
        if (node.count() == 0 && !node.unit() && node.cell() == option.cell) // The digit clashed.
            grid_.overwrite(option.cell, std::nullopt);
        else
            grid_.undo(option, losers_[depth_], counting);
    }
    lookAhead();
    return step;
}

/// Makes the pending node one whose next option is the script's next step, or one that has given up
/// if that is an undo.
void Search::lookAhead() {
    Node& node = stack_[depth_];
    if (grid_.blanks().empty()) {
        outcome_ = Outcome::Solved;
        return;
    }

    const bool isOver = steps() == script_->moves.size();
    const auto next = isOver ? std::nullopt : script_->moves[steps()].placed();
    if (node.tried() == 0)
        node = modelsNode(*script_, grid_, next);
    if (next) {
        if (!node.turnOf(*next) || (script_->triesClashes && node.tried() == 0))
            node = Node(next->cell,
                        script_->triesClashes ? DigitSet::all() : grid_.candidates(next->cell));
        node.promote(node.turnOf(*next).value_or(0), node.tried());
    } else {
        node.abandon();
    }
    node.markPicked();
    if (isOver)
        outcome_ = Outcome::NoSolution;
}

} // namespace lowbit
