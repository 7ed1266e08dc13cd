#pragma once

#include "core/logic/logic.h"

namespace lowbit {

/// A position in which a technique is the easiest step, for a person to find it.
struct Practice {
    Technique technique = Technique::HiddenSingle;
    Position start{};         ///< With every candidate marked, unless the technique is a single.
    bool placesDigit = false; ///< Otherwise its step strikes candidates.

    /// What a person has done, held against the steps that the technique gives.
    struct Attempt {
        enum class Result : std::uint8_t {
            Untouched,
            Begun, ///< `left` more candidates go by the same step.
            Done,
            OtherReason, ///< `move` is true, but the technique does not give it.
            Wrong,       ///< `move` goes against the solution.
        };
        Result result = Result::Untouched;
        std::optional<Deduction> step{}; ///< The one that they are nearest to.
        int left = 0;
        Candidate move{};
        bool isEntry = false; ///< Otherwise `move` was struck.
    };

    Attempt judge(const Position& now) const;

    /// A seed always gives the same one. None only if cancelled.
    static std::optional<Practice> of(Technique technique, std::uint64_t seed,
                                      const Cancelled& cancelled = neverCancelled);
    /// The first position on the puzzle's path at which the technique is the next step. Some, such
    /// as the sashimi X-wing, always share their result with an easier one, and then that counts
    /// too.
    static std::optional<Practice> in(const Grid& puzzle, Technique technique,
                                      const Cancelled& cancelled = neverCancelled);
};

} // namespace lowbit
