#pragma once

#include "core/search/tree.h"

namespace lowbit {

/// A search at one step, with what an onlooker wants to know about the way there.
class Moment {
public:
    Moment(const Grid& clues, Strategy strategy) : search_(clues, strategy) {}
    /// The search must not have taken a step.
    explicit Moment(Search start) : search_(std::move(start)) {}

    /// Takes the next step. The search must not be finished.
    Step step();

    void steer(const Override& choice) { search_.steer(choice.cell, choice.digit); }

    const Search& search() const { return search_; }
    StepCount number() const { return search_.steps(); }
    /// The step that led here; none at step 0.
    std::optional<Step> lastStep() const;
    /// How many of the digits that stand are guesses.
    std::size_t guesses() const { return guesses_; }
    /// How many placements each cell has seen.
    const PerCell<StepCount>& effort() const { return effort_; }
    /// The guesses from the root down to here, with their failed and untried digits.
    std::vector<Fork> forks() const;
    /// From 0 to 1, as if the branches of each fork were equally large.
    double shareExplored() const;

private:
    struct Attempt {
        StepCount step;
        std::size_t depth;
    };

    Search search_;
    std::uint8_t guesses_ = 0;
    Step last_;
    PerCell<StepCount> effort_;
    std::vector<Attempt> attempts_; ///< Every digit tried so far at the forks on the path.
};

} // namespace lowbit
