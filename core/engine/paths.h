#pragma once

#include "core/engine/engine.h"

/// lane_solver.h, compiled once for each vector width.
namespace lowbit::lanes {

struct Task {
    std::span<const Grid> puzzles;
    std::span<Answer> answers;
    const SolveOptions* options;
    bool isShared = false; ///< There is one puzzle, and every lane works on it.
};

void solvePortable(const Task& task);
void solveAvx2(const Task& task);
void solveAvx512(const Task& task);

} // namespace lowbit::lanes
