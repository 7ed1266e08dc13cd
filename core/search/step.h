#pragma once

#include "core/board/grid.h"

#include <limits>

namespace lowbit {

/// A number of steps, or a step's number. Steps count from 1; step 0 is the bare puzzle.
using StepCount = std::uint64_t;
inline constexpr StepCount endlessSteps = std::numeric_limits<StepCount>::max();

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

} // namespace lowbit
