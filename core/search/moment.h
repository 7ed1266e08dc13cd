#pragma once

#include "core/search/tree.h"

namespace lowbit {

/// A choice that a person makes in place of the strategy. See Search::steer().
struct Override {
    StepCount step = 0; ///< The choice is made just after this step.
    Cell cell{};        ///< The cell to work on next.
    /// The digit to try next. If it is not set, the cell's digits are tried in their usual order.
    std::optional<Digit> digit{};

    friend bool operator==(const Override&, const Override&) = default;
};

/// A search at one step, together with what the views show about its earlier steps: the last step,
/// the number of placements in each cell, and the guesses that have failed.
///
/// The class Search itself does not record these facts, because recording them makes it slower.
class Moment {
public:
    Moment(const Grid& clues, Strategy strategy) : search_(clues, strategy) {}
    /// The search must not have taken a step.
    explicit Moment(Search start) : search_(std::move(start)) { assert(search_.steps() == 0); }

    /// Takes the next step, and returns it. The search must not be finished.
    Step step();
    /// Applies the choice now, without looking at its `step`.
    void steer(const Override& choice) { search_.steer(choice.cell, choice.digit); }

    const Search& search() const { return search_; }
    /// Returns the number of the step that led here, or 0 before the first step.
    StepCount number() const { return search_.steps(); }
    /// Returns the step that led here, or nothing before the first step.
    std::optional<Step> lastStep() const;
    /// Returns how many of the digits now on the grid are guesses.
    std::size_t guesses() const { return guesses_; }
    /// Returns how many placements the search has made in each cell.
    PerCell<StepCount> placementsPerCell() const;
    /// Returns the guesses that are now on the grid, oldest first. Each is a Fork (see tree.h),
    /// which also lists the candidates that have failed and the candidates not yet tried. If the
    /// last step undid a guess, that guess is included too.
    std::vector<Fork> forks() const;
    /// Estimates how much of the search tree has been explored, from 0 to 1. The estimate assumes
    /// that all candidates of a guess need equally many steps.
    double shareExplored() const;

private:
    /// A guess that was placed.
    struct Attempt {
        StepCount step;
        std::size_t depth; ///< The depth of the search just before the guess.
        StepCount solutionsBefore;
    };

    Search search_;
    std::uint8_t guesses_ = 0;
    Step last_;
    /// The index is Cell::index(). A PerCell would make each checkpoint of a classic search larger.
    std::vector<StepCount> placements_ = std::vector<StepCount>(
        search_.board().isClassic() ? classic::cellCount : Cell::Numbering::count);
    /// Every candidate that has been tried so far for the guesses that forks() returns, oldest
    /// first.
    std::vector<Attempt> attempts_;
};

} // namespace lowbit
