#include "core/search/moment.h"

namespace lowbit {

Step Moment::step() {
    const std::size_t depthBefore = search_.depth();
    last_ = search_.step();
    if (last_.kind == Step::Kind::Place) {
        ++effort_[last_.cell];
        if (last_.isGuess)
            attempts_.push_back({number(), depthBefore});
    } else {
        while (!attempts_.empty() && attempts_.back().depth == depthBefore)
            attempts_.pop_back();
    }
    return last_;
}

std::optional<Step> Moment::lastStep() const {
    return number() == 0 ? std::nullopt : std::optional(last_);
}

std::vector<Fork> Moment::forks() const {
    std::vector<Choice> choices(search_.path().begin(), search_.path().end());
    if (last_.kind == Step::Kind::Undo)
        choices.push_back(search_.pending());

    std::vector<Fork> forks;
    auto attempt = attempts_.begin();
    std::size_t forced = 0;
    for (std::size_t depth = 0; depth < choices.size(); ++depth) {
        const Choice& choice = choices[depth];
        if (!choice.isGuess()) {
            ++forced;
            continue;
        }
        Fork& fork = forks.emplace_back(Fork{choice.cell, forced});
        forced = 0;
        for (const Digit digit : choice.candidates) {
            Branch& branch = fork.branches.emplace_back(Branch{digit});
            if (choice.untried.contains(digit))
                continue;
            branch.first = (attempt++)->step;
            const bool isLatest = digit == choice.digit;
            if (isLatest && depth < search_.depth()) {
                branch.state = Branch::State::Current;
            } else {
                branch.state = Branch::State::Failed;
                branch.last = isLatest ? number() : attempt->step - 1;
            }
        }
    }
    return forks;
}

double Moment::shareExplored() const {
    double explored = 0;
    double share = 1;
    for (const Choice& choice : search_.path()) {
        share /= choice.candidates.size();
        explored += share * (choice.candidates.size() - choice.untried.size() - 1);
    }
    return search_.finished() ? 1 : explored;
}

} // namespace lowbit
