#pragma once

#include "core/engine/engine.h"
#include "core/diagnosis/repair.h"

namespace lowbit {

/// How many solutions a puzzle has. Conflict means that it has none because two clues clash, or because the regions of a jigsaw have a fault.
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
    /// of the extra clues can be left out.
    Grid suggestion{};
};

/// Finds the puzzle's verdict and, if the puzzle does not have exactly one solution, ways to
/// correct it. A Sukaku gets only a verdict, because the corrections deal only with clues.
Diagnosis diagnose(const Givens& puzzle, const Cancelled& cancelled = neverCancelled);

/// Returns, for each cell, the digits that it holds in at least one solution.
PerCell<DigitSet> possibleDigits(const Givens& puzzle, const Cancelled& cancelled = neverCancelled);

} // namespace lowbit
