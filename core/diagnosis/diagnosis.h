#pragma once

#include "core/diagnosis/answer.h"
#include "core/diagnosis/repair.h"

namespace lowbit {

/// How many solutions a puzzle has. Conflict means that it has none because two clues clash.
enum class Verdict : std::uint8_t { Unique, Multiple, None, Conflict };

/// The name of each Verdict on the command line and in exported files.
inline constexpr std::array verdictKeywords{"unique", "multiple", "none", "conflict"};

/// Returns the verdict. `answer` must have been computed with a limit of at least 2.
Verdict verdictOf(const Grid& clues, const Answer& answer);

/// What is wrong with a grid, and how it could be corrected.
struct Diagnosis {
    Verdict verdict = Verdict::Multiple;
    std::vector<Repair> repairs{};

    // The next two members are set only if the grid is not unique and has no repair.
    /// With no solution: clues that cannot all be right, although any smaller set of them could.
    CellSet contradiction{};
    /// With several solutions: extra clues that would make the puzzle unique. All are needed.
    Grid suggestion{};
};

/// Diagnoses a puzzle. A Sukaku gets only a verdict, because repairs correct mistyped clues.
Diagnosis diagnose(const Givens& puzzle, const Cancelled& cancelled = neverCancelled);

/// Returns, for each cell, the digits that it holds in at least one solution.
PerCell<DigitSet> possibleDigits(const Givens& puzzle, const Cancelled& cancelled = neverCancelled);

} // namespace lowbit
