#pragma once

#include "core/judge/fault.h"

namespace lowbit {

/// Someone's solver, and how it takes its puzzles.
struct Program {
    enum class Input : std::uint8_t {
        Lines,  ///< 81 characters a puzzle, and then `end`.
        Matrix, ///< Nine lines of nine numbers, and one puzzle a run.
    };
    static constexpr Duration defaultTimeLimit{2};
    static constexpr Duration shortestTimeLimit{0.01};
    static constexpr Duration longestTimeLimit{3600};

    QStringList command{};
    Input input = Input::Lines;
    Duration timeLimit = defaultTimeLimit; ///< For each puzzle.

    /// What it reads for these puzzles.
    QByteArray inputFor(std::span<const Grid> puzzles) const;
    Run run(std::span<const Grid> puzzles, Duration limit, const Cancelled& cancelled) const {
        return Run::of(command, inputFor(puzzles), limit, cancelled);
    }
};

} // namespace lowbit
