#pragma once

#include "core/judge/fault.h"

namespace lowbit {

/// The solver to be judged: its command, and how it reads its puzzles.
struct Program {
    enum class Input : std::uint8_t {
        Lines,  ///< One line of 81 characters for each puzzle, and then the line "end".
        Matrix, ///< Nine lines of nine numbers. The program is started again for each puzzle.
    };
    static constexpr Duration defaultTimeLimit{2};
    static constexpr Duration shortestTimeLimit{0.01};
    static constexpr Duration longestTimeLimit{3600};

    QStringList command{};
    Input input = Input::Lines;
    Duration timeLimit = defaultTimeLimit; ///< The time allowed for each puzzle.

    /// Returns the text to send to the program's standard input for these puzzles.
    QByteArray inputFor(std::span<const Grid> puzzles) const;
    Run run(std::span<const Grid> puzzles, Duration limit, const Cancelled& cancelled) const {
        return Run::of(command, inputFor(puzzles), limit, cancelled);
    }
};

} // namespace lowbit
