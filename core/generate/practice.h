#pragma once

#include "core/logic/logic.h"

namespace lowbit {

/// An exercise: a position in which one technique gives the easiest deduction, for a person to
/// find.
struct Practice {
    Technique technique = Technique::HiddenSingle;
    Position start{}; ///< Every candidate has a pencil mark, unless the technique is a single.
    bool placesDigit = false; ///< Whether the deduction is a placement, rather than eliminations.

    /// How the person's moves compare with the deductions that the technique gives.
    struct Attempt {
        enum class Result : std::uint8_t {
            Untouched,   ///< There is no move yet.
            Begun,       ///< The moves are right, but `left` more are needed to finish `step`.
            Done,        ///< The moves complete `step`.
            OtherReason, ///< `move` agrees with the solution, but the technique does not give it.
            Wrong,       ///< `move` goes against the solution.
        };
        Result result = Result::Untouched;
        std::optional<Deduction> step{}; ///< The deduction that the person is closest to finishing.
        int left = 0;
        Candidate move{};
        bool isEntry = false; ///< Whether `move` was written as an entry, rather than removed.
    };

    /// Judges the moves that lead from `start` to `now`.
    Attempt judge(const Position& now) const;

    /// Makes an exercise for the technique. The same seed always gives the same exercise. Returns
    /// nothing only if it is cancelled.
    static std::optional<Practice> of(Technique technique, std::uint64_t seed,
                                      const Cancelled& cancelled = neverCancelled);
    /// Returns the first position on the puzzle's path where the technique gives the next
    /// deduction, or nothing if there is none. A technique that is never the easiest, such as the
    /// sashimi X-wing, counts where it gives the same result as the easiest deduction.
    static std::optional<Practice> in(const Grid& puzzle, Technique technique,
                                      const Cancelled& cancelled = neverCancelled);
};

} // namespace lowbit
