#pragma once

#include "core/program/program.h"

namespace lowbit {

/// The answers that a program gave in one run.
struct PrintedAnswers {
    std::size_t solved = 0; ///< How many puzzles were solved before the first wrong answer.
    /// The grid that the program printed for the first puzzle that it did not solve.
    std::optional<Grid> grid{};
    bool saysNoSolution = false;
    bool hasFewCells = false;         ///< Whether the output is far too short to hold a grid.
    std::optional<qint64> rightSum{}; ///< It is set for a program that prints only a sum.

    /// Reads the answers to these puzzles from the output, or from the files that were written.
    static PrintedAnswers in(const Run& run, std::span<const Grid> puzzles, const Program& program);
};

} // namespace lowbit
