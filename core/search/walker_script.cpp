// The part of Walker that follows a script.

#include "core/search/walker.h"

namespace lowbit {

Walker::Walker(const Grid& clues, SharedScript script)
    : script_(std::move(script)), strategy_(StrategyId::Log), grid_(clues) {
    lookAhead();
}

Step Walker::followScript() {
    const MaskedGrid::Counting counting = rowOf(script_->model).counting;
    Step step;
    if (Node& node = stack_[depth_]; !node.isExhausted()) {
        const Option option = node.takeNext();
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
        const Option option = above.last();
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
void Walker::lookAhead() {
    Node& node = stack_[depth_];
    if (grid_.blanks().empty()) {
        outcome_ = Outcome::Solved;
        return;
    }
    if (node.tried() == 0)
        node = nextNode(script_->model, grid_);

    const bool isOver = steps() == script_->moves.size();
    if (const auto next = isOver ? std::nullopt : script_->moves[steps()].placed()) {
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
