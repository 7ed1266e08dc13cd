#pragma once

#include "core/recording/recorder.h"

namespace lowbit {

/// The lines of a learner's source that most likely cause a wrong answer, and the evidence.
struct Blame {
    static constexpr std::size_t mostLines = 3;

    std::vector<SourceLine> lines{}; ///< The likeliest line comes first.
    StepCount step = 0;              ///< The step after which the board shows the mistake best.
    CellSet cells{};                 ///< The cells that the explanation names.
    bool isSure = false;

    /// Looks for the mistake in a recorded run. Returns nothing if the run has no mistake.
    static std::optional<Blame> of(const Recorder& recorder, const Recording& recording,
                                   const Cancelled& cancelled = neverCancelled);
    /// Records the program on these puzzles first. Returns nothing if it cannot be recorded.
    static std::optional<Blame> of(const Program& program, std::span<const Grid> puzzles,
                                   const Cancelled& cancelled = neverCancelled);
};

} // namespace lowbit
