#include "core/search/search.h"

#include "core/search/flatten.h"

#include <new>
#include <vector>

namespace lowbit {
namespace {

/// Calls `work` with the strategy as a constant that a template can take.
template <std::size_t row = 0, typename Work>
auto withConstant(Strategy strategy, Work work) {
    if constexpr (row + 1 < strategyTable.size())
        if (strategy != strategyTable[row].id)
            return withConstant<row + 1>(strategy, work);
    return work(std::integral_constant<Strategy, strategyTable[row].id>());
}

} // namespace

template <Strategy strategy>
inline void Search::choose() {
    constexpr auto chosen = rowOf(strategy).choose;
    if (grid_.blanks().empty()) [[unlikely]] {
        outcome_ = Outcome::Solved;
        stack_[depth_] = Node();
        return;
    }
    // Built in place: a copy would read whole words back while their bytes are still being stored.
    new (&stack_[depth_]) Node(chosen(grid_));
}

template <Strategy strategy>
inline Step Search::advance() {
    constexpr MaskedGrid::Counting counting = rowOf(strategy).counting;
    if (Node& node = stack_[depth_]; !node.isExhausted()) {
        const Candidate option = node.takeNext();
        losers_[depth_++] = grid_.place(option, counting);
        ++placements_;
        choose<strategy>();
        return {Step::Kind::Place, option.cell, option.digit, node.isGuess()};
    }
    const Node& node = stack_[--depth_];
    grid_.undo(node.last(), losers_[depth_], counting);
    if (depth_ == 0 && node.isExhausted())
        outcome_ = Outcome::NoSolution;
    return {Step::Kind::Undo, node.last().cell, node.last().digit, node.isGuess()};
}

template <Strategy strategy>
inline void Search::run(StepCount limit) {
    // From mrv on, a guess is followed by many forced digits. Going back to a copy of the grid is
    // then faster than undoing them one by one, and nobody sees the steps in between.
    constexpr bool keepsCopies = strategy >= Strategy::Mrv;
    std::vector<std::pair<std::size_t, MaskedGrid>> guesses; // Those with an option left, by depth.
    for (StepCount taken = steps(); taken < limit && !finished();) {
        const Node& node = pending();
        if (node.isExhausted()) {
            if (keepsCopies && !guesses.empty() && depth_ - guesses.back().first <= limit - taken) {
                taken += depth_ - guesses.back().first;
                std::tie(depth_, grid_) = guesses.back();
                guesses.pop_back();
                continue;
            }
        } else if (keepsCopies && node.tried() + 1 < node.count()) {
            guesses.emplace_back(depth_, grid_);
        }
        advance<strategy>();
        ++taken;
    }
}

LOWBIT_FLATTEN Node nextNode(Strategy strategy, const MaskedGrid& grid) {
    return withConstant(strategy, [&](auto constant) {
        constexpr auto chosen = rowOf(constant()).choose;
        return chosen(grid);
    });
}

Search::Search(const Givens& puzzle, Strategy strategy) : strategy_(strategy), grid_(puzzle) {
    if (!puzzle.clues.clashes().empty()) {
        outcome_ = Outcome::ClashingClues;
        return;
    }
    withConstant(strategy_, [this](auto constant) { choose<constant()>(); });
    if (atDeadEnd())
        outcome_ = Outcome::NoSolution;
}

LOWBIT_FLATTEN Step Search::step() {
    if (script_) [[unlikely]]
        return followScript();
    return withConstant(strategy_, [this](auto constant) { return advance<constant()>(); });
}

LOWBIT_FLATTEN void Search::runTo(StepCount limit) {
    if (script_) {
        while (steps() < limit && !finished())
            followScript();
        return;
    }
    withConstant(strategy_, [this, limit](auto constant) { run<constant()>(limit); });
}

bool Search::canSteer(Cell cell, std::optional<Digit> digit) const {
    if (script_ || finished() || grid()[cell])
        return false;
    if (pending().tried() == 0)
        return !digit || grid_.candidates(cell).contains(*digit);
    return (digit || pending().unit()) &&
           pending().turnOf({cell, digit.value_or(pending().digit())});
}

void Search::steer(Cell cell, std::optional<Digit> digit) {
    if (!canSteer(cell, digit))
        return;
    Node& node = stack_[depth_];
    if (node.unit() && node.tried() > 0)
        digit = node.digit();
    const bool nodeHasIt =
        digit ? node.turnOf({cell, *digit}).has_value() : !node.unit() && node.cell() == cell;
    if (!nodeHasIt) {
        node = strategies::digitsOf(grid_, cell);
        if (strategy_ == Strategy::Lcv)
            node = strategies::leastConstrainingFirst(grid_, node);
        node.markPicked();
    }
    if (const auto turn = digit ? node.turnOf({cell, *digit}) : std::nullopt; turn > node.tried()) {
        node.promote(*turn, node.tried());
        node.markReordered();
    }
    if (depth_ == 0 && atDeadEnd())
        outcome_ = Outcome::NoSolution;
}

} // namespace lowbit
