#include "core/replay/strategy_match.h"

#include "core/search/search.h"

#include <future>

namespace lowbit {
namespace {

using Moves = std::span<const Script::Move>;

constexpr StepCount stepsLookedOn = 200'000;

/// Takes a script's steps, and asks a strategy at each whether it would have done the same.
class Onlooker {
public:
    Onlooker(const Grid& clues, const StrategyRow& strategy) : strategy_(&strategy), grid_(clues) {
        choose();
    }

    /// Takes the steps after `from`, where it must stand. It stops at the first departure that is
    /// more than a matter of order. Once any has ruled the strategy out, it only looks a little
    /// further, to tell which is nearest.
    void watch(Moves moves, StepCount from) {
        for (step_ = from + 1; step_ <= moves.size() && !beyondOrder; ++step_) {
            if (step_ > stepsLookedOn && !hasFollowed())
                return;
            const std::optional<Candidate> placed = moves[step_ - 1].placed();
            if (!placed) {
                undo();
            } else if (grid_.candidates(placed->cell).contains(placed->digit)) {
                place(*placed);
            } else {
                sawClash = true;
                ++step_; // Its undo.
            }
        }
    }

    /// Goes to the end of the moves at once, as if the strategy had made them. Returns false if it
    /// cannot have.
    bool skip(Moves moves) {
        std::array<const Script::Move*, cellCount + 1> standing{};
        std::size_t depth = 0;
        for (const Script::Move& move : moves)
            if (move.placed())
                standing[depth++] = &move;
            else
                --depth;
        for (const Script::Move* move : std::span(standing).first(depth)) {
            const Candidate option = move->placed().value_or(Candidate{});
            Node& node = nodes_[depth_];
            if (!node.turnOf(option))
                return false;
            while (node.takeNext() != option) {
            }
            descend();
        }
        return true;
    }

    bool hasFollowed() const { return !first && !sawClash; }

    std::optional<Departure> first;
    std::optional<Departure> beyondOrder;
    bool sawClash = false;

private:
    void choose() {
        nodes_[depth_] = grid_.blanks().empty() ? Node() : nextNode(strategy_->id, grid_);
    }

    void depart(Departure::Kind kind, std::optional<Candidate> theirs) {
        const Node& node = nodes_[depth_];
        const Departure departure{kind, step_, theirs,
                                  node.isExhausted() ? std::nullopt
                                                     : std::optional(node.option(node.tried()))};
        first = first.value_or(departure);
        if (!departure.isOnlyOrder())
            beyondOrder = departure;
    }

    /// A node with that option, which the strategy finds as good as the one that it chose.
    std::optional<Node> tiedNodeWith(Candidate option) const {
        const Node& chosen = nodes_[depth_];
        if (strategy_->id < Strategy::Mrv || chosen.tried() > 0)
            return std::nullopt;
        if (const Node ofCell = strategies::digitsOf(grid_, option.cell);
            ofCell.count() == chosen.count())
            return ofCell;
        if (strategy_->id == Strategy::ExactCover ||
            (strategy_->id == Strategy::Singles && !chosen.isGuess()))
            for (const Unit unit : unitsOf(option.cell))
                if (const Node ofUnit(unit, option.digit, grid_.placesOf(option.digit));
                    ofUnit.count() == chosen.count())
                    return ofUnit;
        return std::nullopt;
    }

    void place(Candidate option) {
        Node& node = nodes_[depth_];
        if (node.isExhausted()) {
            depart(Departure::Kind::GoesOn, option);
            return;
        }
        if (node.option(node.tried()) != option) {
            const std::optional<Node> other = node.turnOf(option) ? node : tiedNodeWith(option);
            depart(!other           ? Departure::Kind::OtherCell
                   : *other == node ? Departure::Kind::DigitOrder
                                    : Departure::Kind::TieBreak,
                   option);
            if (!other)
                return;
            node = *other;
            node.promote(node.turnOf(option).value_or(0), node.tried());
        }
        node.takeNext();
        descend();
    }

    void descend() {
        losers_[depth_] = grid_.place(nodes_[depth_].last(), strategy_->counting);
        ++depth_;
        choose();
    }

    void undo() {
        if (!nodes_[depth_].isExhausted()) {
            depart(Departure::Kind::TurnsBack, std::nullopt);
            return;
        }
        --depth_;
        grid_.undo(nodes_[depth_].last(), losers_[depth_], strategy_->counting);
    }

    const StrategyRow* strategy_;
    MaskedGrid grid_;
    std::array<Node, cellCount + 1> nodes_;
    std::array<CellSet, cellCount> losers_;
    std::size_t depth_ = 0;
    StepCount step_ = 0;
};

/// A strategy that follows a long script for a while is checked against both halves at once.
Onlooker afterWatching(const Grid& clues, const StrategyRow& strategy, Moves moves) {
    Onlooker early(clues, strategy);
    const StepCount start = std::min<StepCount>(stepsLookedOn, moves.size());
    early.watch(moves.first(start), 0);
    if (!early.hasFollowed() || start == moves.size())
        return early;
    StepCount middle = (start + moves.size()) / 2;
    while (middle > start &&
           !moves[middle - 1].placed()) // Then the pending node has tried nothing.
        --middle;
    if (middle == start) {
        early.watch(moves, start);
        return early;
    }
    auto late = std::async(std::launch::async, [&] {
        Onlooker onlooker(clues, strategy);
        if (onlooker.skip(moves.first(middle)))
            onlooker.watch(moves, middle);
        return onlooker;
    });
    early.watch(moves.first(middle), start);
    return early.hasFollowed() ? late.get() : early;
}

StepCount stepOf(const std::optional<Departure>& departure) {
    return departure ? departure->step : endlessSteps;
}

} // namespace

StrategyMatch StrategyMatch::of(const Grid& clues, const Script& script, StepCount steps) {
    StrategyMatch likeness;
    std::pair<StepCount, StepCount> longest{};

    for (const StrategyRow& strategy : strategyTable) {
        const Onlooker onlooker =
            afterWatching(clues, strategy, std::span(script.moves).first(steps));
        if (onlooker.hasFollowed())
            likeness.follows.push_back(strategy.id);
        if (const std::pair lasts(stepOf(onlooker.beyondOrder), stepOf(onlooker.first));
            lasts > longest) {
            longest = lasts;
            likeness.nearest = strategy.id;
            likeness.first = onlooker.first;
            likeness.firstBeyondOrder = onlooker.beyondOrder;
        }
    }
    return likeness;
}

} // namespace lowbit
