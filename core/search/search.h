#pragma once

#include "core/search/candidate_counts.h"

#include <limits>
#include <span>

namespace lowbit {

/// A number of steps, or a step's number. Steps count from 1; step 0 is the bare puzzle.
using StepCount = std::uint64_t;
inline constexpr StepCount endlessSteps = std::numeric_limits<StepCount>::max();

/// How the search picks the cell to fill next.
enum class Strategy : std::uint8_t {
    Mrv,        ///< The cell with the fewest candidates; on a tie, the first in reading order.
    Sequential, ///< The first empty cell in reading order.
};

enum class Outcome : std::uint8_t { Searching, Solved, NoSolution, ClashingClues };

/// One placement or one undo.
struct Step {
    enum class Kind : std::uint8_t { Place, Undo };
    Kind kind = Kind::Place;
    Cell cell;
    Digit digit;
    bool isGuess = false; ///< The cell had two or more candidates.

    friend bool operator==(const Step&, const Step&) = default;
};

/// A cell that the search has picked: one frame of the stack that recursion would keep.
struct Choice {
    Cell cell{};
    Digit digit{}; ///< The digit tried last.
    DigitSet candidates{};
    DigitSet untried{};

    bool isGuess() const { return candidates.hasSeveral(); }
    friend bool operator==(const Choice&, const Choice&) = default;
};

/// The textbook backtracking search over bitmasks, taken one step at a time.
///
/// It is deterministic and a plain value: a copy is a checkpoint that carries on identically.
class Search {
public:
    /// With clashing clues the search is over before its first step.
    Search(const Grid& clues, Strategy strategy);

    /// Takes the next step. The search must not be finished.
    Step step();
    /// Takes steps until the search has finished or has taken `limit` in all.
    void runTo(StepCount limit = endlessSteps);

    Strategy strategy() const { return strategy_; }
    Outcome outcome() const { return outcome_; }
    bool finished() const { return outcome_ != Outcome::Searching; }
    /// The clues and the digits placed so far.
    const Grid& grid() const { return grid_; }

    StepCount steps() const { return placements_ + undos(); }
    StepCount placements() const { return placements_; }
    StepCount undos() const { return placements_ - depth_; }
    /// How many of the search's digits stand on the grid.
    std::size_t depth() const { return depth_; }
    /// The choices behind those digits, oldest first.
    std::span<const Choice> path() const { return {stack_.data(), depth_}; }
    /// The cell being worked on, which is still empty. Meaningless once the grid is full.
    const Choice& pending() const { return stack_[depth_]; }
    /// Whether the cell just picked has no candidate at all.
    bool atDeadEnd() const { return pending().candidates.empty() && !blanks_.empty(); }

    /// The unit's mask: a set bit is a digit that is still free there.
    DigitSet freeIn(Unit unit) const { return free_[unit.index()]; }
    /// row & column & box
    DigitSet candidates(Cell cell) const {
        const auto [row, column, box] = unitsOf(cell);
        return freeIn(row) & freeIn(column) & freeIn(box);
    }

private:
    Step advance();
    Step place();
    Step undo();
    void chooseCell();

    Strategy strategy_;
    Outcome outcome_ = Outcome::Searching;
    Grid grid_;
    CellSet blanks_;
    std::array<DigitSet, Unit::count> free_;
    std::array<Choice, cellCount + 1> stack_;
    std::size_t depth_ = 0;
    StepCount placements_ = 0;

    // Only a faster way to find the fewest candidates; the steps are those of the masks above.
    CandidateCounts counts_;
    std::array<CellSet, cellCount> losers_; ///< By depth: the cells that lost a candidate there.
};

} // namespace lowbit
