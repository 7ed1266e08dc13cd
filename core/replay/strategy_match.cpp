#include "core/replay/strategy_match.h"

#include "core/search/choose.h"
#include "core/search/dispatch.h"

#include <future>
#include <span>

namespace lowbit {
namespace {

using Moves = std::span<const LoggedSearch::Move>;

/// After this many steps, the comparison goes on only for a strategy that has matched every step.
constexpr StepCount stepsAlwaysCompared = 200'000;

/// Repeats the steps of a user's solver program one by one, and checks whether one strategy would
/// take the same steps. A Departure is a step at which the two differ.
///
/// At each depth, the strategy chooses a "node" (core/search/node.h): a cell that needs a digit, or
/// a digit that needs a place in a unit. The node lists its candidates, and remembers which of them
/// have been tried. `nodes_[depth_]` is the current node.
class Comparison {
public:
    Comparison(const Grid& clues, Strategy strategy)
        : strategy_(strategy), counting_(countingFor(strategy)), board_(clues.board()),
          grid_(clues) {
        choose();
    }

    /// Compares the steps in `moves`, except the first `from` steps. An earlier call of compare()
    /// or skip() must have handled those first steps. The comparison stops at the first departure
    /// that is more than a different order of equally good choices.
    LOWBIT_FLATTEN void compare(Moves moves, StepCount from) {
        for (step_ = from + 1; step_ <= moves.size() && !beyondOrder; ++step_) {
            if (step_ > stepsAlwaysCompared && !hasFollowed())
                return;
            const std::optional<Candidate> placed = moves[step_ - 1].placed();
            if (!placed) {
                undo();
            } else if (grid_.candidates(placed->cell).contains(placed->digit)) {
                place(*placed);
            } else {
                sawClash = true;
                ++step_; // The next step undoes the clash, so skip that step too.
            }
        }
    }

    /// Puts this object into the state that it would have after `moves`, without comparing each
    /// step. The caller must check separately that the strategy takes these steps. To save time,
    /// this function repeats only the placements that are still on the board after the last step.
    /// Returns false if the strategy could not have made one of these placements.
    bool skip(Moves moves) {
        std::array<Candidate, Board::mostCells + 1> path{};
        std::size_t depth = 0;
        for (const LoggedSearch::Move& move : moves)
            if (const std::optional<Candidate> placed = move.placed())
                path[depth++] = *placed;
            else
                --depth;
        for (const Candidate candidate : std::span(path).first(depth)) {
            Node& node = nodes_[depth_];
            if (!node.turnOf(candidate))
                return false;
            while (node.takeNext() != candidate) {
            }
            descend();
        }
        return true;
    }

    /// Returns whether every step so far was exactly the strategy's step.
    bool hasFollowed() const { return !first && !sawClash; }

    std::optional<Departure> first;
    std::optional<Departure> beyondOrder;
    bool sawClash = false;

private:
    void choose() { nodes_[depth_] = grid_.isFull() ? Node() : chooseNode(strategy_, grid_); }

    void depart(Departure::Kind kind, std::optional<Candidate> placed) {
        const Node& node = nodes_[depth_];
        const Departure departure{kind, step_, placed,
                                  node.isExhausted() ? std::nullopt
                                                     : std::optional(node.candidate(node.tried()))};
        first = first.value_or(departure);
        if (!departure.isOnlyOrder())
            beyondOrder = departure;
    }

    /// Returns a node that contains the candidate and that the strategy could equally well have
    /// chosen, because it has as many candidates as the current node. Returns nothing if there is
    /// no such node.
    std::optional<Node> tiedNodeWith(Candidate candidate) const {
        const Node& chosen = nodes_[depth_];
        if (strategy_ < Strategy::Mrv || chosen.tried() > 0)
            return std::nullopt;
        if (const Node cellNode = grid_.nodeFor(candidate.cell); cellNode.count() == chosen.count())
            return cellNode;
        if (strategy_ == Strategy::ExactCover ||
            (strategy_ == Strategy::Singles && !chosen.isGuess()))
            for (const Unit unit : board_.unitsOf(candidate.cell))
                if (const Node unitNode = grid_.nodeFor(unit, candidate.digit);
                    unitNode.count() == chosen.count())
                    return unitNode;
        return std::nullopt;
    }

    /// Records a placement that is not the strategy's next step. If the program only takes equally
    /// good choices in another order, the comparison can continue. In that case, this function
    /// changes the current node so that `candidate` is tried next, and returns true.
    bool departWith(Candidate candidate) {
        Node& node = nodes_[depth_];
        if (node.isExhausted()) {
            depart(Departure::Kind::GoesOn, candidate);
            return false;
        }
        if (node.turnOf(candidate)) {
            depart(Departure::Kind::DigitOrder, candidate);
        } else if (const std::optional<Node> tied = tiedNodeWith(candidate)) {
            depart(Departure::Kind::TieBreak, candidate);
            node = *tied;
        } else {
            depart(Departure::Kind::OtherCell, candidate);
            return false;
        }
        node.makeNext(candidate);
        return true;
    }

    void place(Candidate candidate) {
        Node& node = nodes_[depth_];
        const bool isExpected = !node.isExhausted() && node.candidate(node.tried()) == candidate;
        if (isExpected || departWith(candidate)) {
            node.takeNext();
            descend();
        }
    }

    /// Places the candidate that the current node has just taken, and chooses the next node.
    void descend() {
        grid_.place(nodes_[depth_].last(), counting_);
        ++depth_;
        choose();
    }

    void undo() {
        if (!nodes_[depth_].isExhausted()) {
            depart(Departure::Kind::TurnsBack, std::nullopt);
            return;
        }
        --depth_;
        grid_.undo(nodes_[depth_].last(), counting_);
    }

    Strategy strategy_;
    Counting counting_;
    Board board_;
    MaskedGrid grid_;
    std::array<Node, Board::mostCells + 1> nodes_;
    std::size_t depth_ = 0;
    StepCount step_ = 0;
};

/// Compares the moves with one strategy. If the start of a long log matches exactly, the rest is
/// split into two halves, and two threads compare the halves at the same time.
Comparison compareWith(const Grid& clues, Strategy strategy, Moves moves) {
    Comparison early(clues, strategy);
    const StepCount start = std::min<StepCount>(stepsAlwaysCompared, moves.size());
    early.compare(moves.first(start), 0);
    if (!early.hasFollowed() || start == moves.size())
        return early;
    // The second half must start just after a placement. skip() leaves the search at a new depth,
    // where no candidate has been tried yet. The real search is in that state only just after a
    // placement. After an undo, it has already tried a candidate at its depth.
    StepCount middle = (start + moves.size()) / 2;
    while (middle > start && !moves[middle - 1].placed())
        --middle;
    if (middle == start) {
        early.compare(moves, start);
        return early;
    }
    auto late = std::async(std::launch::async, [&] {
        Comparison comparison(clues, strategy);
        if (comparison.skip(moves.first(middle)))
            comparison.compare(moves, middle);
        return comparison;
    });
    early.compare(moves.first(middle), start);
    return early.hasFollowed() ? late.get() : early;
}

StepCount stepOf(const std::optional<Departure>& departure) {
    return departure ? departure->step : endlessSteps;
}

} // namespace

StrategyMatch StrategyMatch::of(const Grid& clues, const LoggedSearch& logged, StepCount steps) {
    StrategyMatch match;
    std::pair<StepCount, StepCount> longest{};

    for (const StrategyRow& row : usualStrategies) {
        const Comparison comparison =
            compareWith(clues, row.id, std::span(logged.moves).first(steps));
        if (comparison.hasFollowed())
            match.follows.push_back(row.id);
        if (const std::pair stepsFollowed(stepOf(comparison.beyondOrder), stepOf(comparison.first));
            stepsFollowed > longest) {
            longest = stepsFollowed;
            match.nearest = row.id;
            match.first = comparison.first;
            match.firstBeyondOrder = comparison.beyondOrder;
        }
    }
    return match;
}

} // namespace lowbit
