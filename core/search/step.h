#pragma once

#include "core/board/grid.h"

#include <limits>

namespace lowbit {

/// A number of steps, or the number of one step. The first step is step 1, and "step 0" means the
/// puzzle before any step.
using StepCount = std::uint64_t;
/// A limit that no search reaches.
inline constexpr StepCount endlessSteps = std::numeric_limits<StepCount>::max();

/// How a search has ended, or `Searching` while it has not ended. ClashingClues also stands for the
/// faulty regions of a jigsaw. AllFound ends a search for all solutions that has found some.
enum class Outcome : std::uint8_t { Searching, Solved, NoSolution, ClashingClues, AllFound };

constexpr bool isSuccess(Outcome outcome) {
    return outcome == Outcome::Solved || outcome == Outcome::AllFound;
}

/// Whether a search ends at its first solution, or counts that solution and backtracks.
enum class Goal : std::uint8_t { FirstSolution, AllSolutions };

/// One placement or one undo.
struct Step {
    enum class Kind : std::uint8_t { Place, Undo };
    Kind kind = Kind::Place;
    Cell cell;
    Digit digit;
    bool isGuess = false; ///< True if the search had two or more candidates to choose from.

    friend bool operator==(const Step&, const Step&) = default;
};

} // namespace lowbit
