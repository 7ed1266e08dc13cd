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
/// faulty regions of a jigsaw.
enum class Outcome : std::uint8_t { Searching, Solved, NoSolution, ClashingClues };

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
