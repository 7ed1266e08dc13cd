#pragma once

#include "core/engine/engine.h"

/// lane_solver.h, compiled once for each vector width.
namespace lowbit::lanes {

enum class Goal : std::uint8_t {
    Answers,     ///< Each puzzle's first solution is the one that every release has found.
    Counts,      ///< The solutions may come in any order.
    SharedCount, ///< The same, for one puzzle on which every lane works.
};

struct Task {
    std::span<const Grid> puzzles;
    std::span<Answer> answers;
    const SolveOptions* options;
    Goal goal = Goal::Answers;
};

void solvePortable(const Task& task);
void solveAvx2(const Task& task);
void solveAvx512(const Task& task);

} // namespace lowbit::lanes
