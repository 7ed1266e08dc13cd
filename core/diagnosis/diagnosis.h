#pragma once

#include "core/diagnosis/repair.h"
#include "core/engine/engine.h"

namespace lowbit {

/// How many solutions a puzzle has. Conflict means that it has none because two clues clash, or
/// because the regions of a jigsaw have a fault.
enum class Verdict : std::uint8_t { Unique, Multiple, None, Conflict };

/// The name of each Verdict on the command line and in exported files.
inline constexpr std::array verdictKeywords{"unique", "multiple", "none", "conflict"};

/// Returns the verdict. `answer` must have been computed with a limit of at least 2.
Verdict verdictOf(const Grid& clues, const Answer& answer);

/// What is wrong with a grid, and how it could be corrected.
struct Diagnosis {
    Verdict verdict = Verdict::Multiple;
    std::vector<Repair> repairs{};

    // The next two members are set only if the grid has no solution or several, and `repairs` is
    // empty.
    /// For a grid with no solution: the cells of clues that cannot all be right. If any one of
    /// these clues is left out, the rest of them allow a solution.
    CellSet contradiction{};
    /// For a grid with several solutions: extra clues that would leave exactly one solution. None
    /// of the extra clues can be left out. A grid that isFarFromFinished() gets no suggestion.
    Grid suggestion{};

    /// The regions of a jigsaw allow no solution, whatever the clues are. No clue is then blamed.
    bool regionsHaveNoSolution = false;
    /// On other boards than the classic one, the work is limited. This is false if the limit was
    /// reached. All members are then still true, but there may be further repairs, and
    /// `contradiction` or `suggestion` may have more cells than needed.
    bool isComplete = true;
};

/// Finds the puzzle's verdict and, if the puzzle does not have exactly one solution, ways to
/// correct it. A Sukaku gets only a verdict, because the corrections deal only with clues. If it is
/// cancelled, the result has no meaning.
Diagnosis diagnose(const Givens& puzzle, const Cancelled& cancelled = neverCancelled);

/// Returns, for each cell, the digits that it holds in at least one solution. If it is cancelled,
/// some digits are missing.
PerCell<DigitSet> possibleDigits(const Givens& puzzle, const Cancelled& cancelled = neverCancelled);

} // namespace lowbit
