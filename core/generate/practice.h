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
            Wrong,       ///< `move` enters a wrong digit, or removes the right digit.
        };
        Result result = Result::Untouched;
        std::optional<Deduction> step{}; ///< The deduction that the person is closest to finishing.
        int left = 0;
        Candidate move{};
        /// True if `move` was written as an entry, and false if its pencil mark was removed.
        bool isEntry = false;
    };

    /// Judges the moves that lead from `start` to `now`.
    Attempt judge(const Position& now) const;

    /// Makes an exercise for the technique. The same seed always gives the same exercise. Returns
    /// nothing only if it is cancelled.
    static std::optional<Practice> of(Technique technique, std::uint64_t seed,
                                      const Cancelled& cancelled = neverCancelled);
    /// Solves the puzzle by making the easiest deduction again and again. Returns the first
    /// position where the technique gives that deduction, or nothing if there is no such position.
    /// Some techniques, such as the sashimi X-wing, are never the easiest. Such a technique is
    /// accepted where it gives the same result as the easiest deduction.
    static std::optional<Practice> in(const Grid& puzzle, Technique technique,
                                      const Cancelled& cancelled = neverCancelled);
};

} // namespace lowbit
