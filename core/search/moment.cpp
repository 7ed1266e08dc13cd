#include "core/search/moment.h"

namespace lowbit {

Step Moment::step() {
    const std::size_t depthBefore = search_.depth();
    const StepCount solutionsBefore = search_.solutions();
    last_ = search_.step();
    if (last_.kind == Step::Kind::Place) {
        ++placements_[last_.cell.index()];
        if (last_.isGuess) {
            ++guesses_;
            attempts_.push_back({number(), depthBefore, solutionsBefore});
        }
    } else {
        if (last_.isGuess)
            --guesses_;
        // An undo means that the innermost call of solve() has failed, so forget the guesses that
        // this call made. When another program's log is repeated, the program may also switch to a
        // different cell after the undo. Then pending() has tried nothing yet, and the guesses in
        // the cell that the program has left are forgotten too.
        const std::size_t forgetFrom = depthBefore - (search_.pending().tried() == 0 ? 1 : 0);
        while (!attempts_.empty() && attempts_.back().depth >= forgetFrom)
            attempts_.pop_back();
    }
    return last_;
}

PerCell<StepCount> Moment::placementsPerCell() const {
    PerCell<StepCount> counts;
    const Board board = search_.board();
    for (const Cell cell : board.cells())
        counts[cell] = placements_[cell.index()];
    return counts;
}

std::optional<Step> Moment::lastStep() const {
    return number() == 0 ? std::nullopt : std::optional(last_);
}

std::vector<Fork> Moment::forks() const {
    std::vector<Node> nodes(search_.path().begin(), search_.path().end());
    if (last_.kind == Step::Kind::Undo && search_.pending().tried() > 0)
        nodes.push_back(search_.pending());

    std::vector<Fork> forks;
    auto attempt = attempts_.begin();
    std::size_t forced = 0;
    for (std::size_t depth = 0; depth < nodes.size(); ++depth) {
        const Node& node = nodes[depth];
        if (!node.isGuess()) {
            ++forced;
            continue;
        }
        Fork& fork = forks.emplace_back(Fork{node, depth, forced});
        forced = 0;
        for (std::size_t turn = 0; turn < node.count(); ++turn) {
            Branch& branch = fork.branches.emplace_back(Branch{node.candidate(turn)});
            if (turn >= node.tried())
                continue;
            const StepCount solutionsBefore = attempt->solutionsBefore;
            branch.first = (attempt++)->step;
            const bool isLatest = turn + 1 == node.tried();
            if (isLatest && depth < search_.depth()) {
                branch.state = Branch::State::Current;
            } else {
                branch.state = Branch::State::Failed;
                branch.last = isLatest ? number() : attempt->step - 1;
                branch.solutions =
                    (isLatest ? search_.solutions() : attempt->solutionsBefore) - solutionsBefore;
            }
        }
    }
    return forks;
}

double Moment::shareExplored() const {
    double explored = 0;
    double share = 1;
    for (const Node& node : search_.path()) {
        share /= static_cast<double>(node.count());
        explored += share * static_cast<double>(node.tried() - 1);
    }
    return search_.finished() ? 1 : explored;
}

} // namespace lowbit
