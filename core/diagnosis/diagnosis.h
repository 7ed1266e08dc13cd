#pragma once

#include "core/diagnosis/answer.h"
#include "core/diagnosis/repair.h"

namespace lowbit {

enum class Verdict : std::uint8_t { Unique, Multiple, None, Conflict };

/// As the command line and exported files spell them.
inline constexpr std::array verdictKeywords{"unique", "multiple", "none", "conflict"};

/// `answer` must come from counting to 2 or more.
Verdict verdictOf(const Grid& clues, const Answer& answer);

/// What is wrong with a grid, and what would mend it.
struct Diagnosis {
    Verdict verdict = Verdict::Multiple;
    std::vector<Repair> repairs{};

    // Only where no single repair exists:
    CellSet contradiction{}; ///< Clues that cannot all be right, though any fewer of them could.
    Grid suggestion{};       ///< Clues that would make it unique, none of them needless.
};

/// A Sukaku gets only its verdict, since the repairs are those of mistyped clues.
Diagnosis diagnose(const Givens& puzzle, const Cancelled& cancelled = neverCancelled);

/// For each cell, the digits that it holds in some solution.
PerCell<DigitSet> possibleDigits(const Givens& puzzle, const Cancelled& cancelled = neverCancelled);

} // namespace lowbit
