#pragma once

#include "core/engine/engine.h"

/// lane_solver.h, compiled once for each vector width.
namespace lowbit::lanes {

void solvePortable(std::span<const Grid> puzzles, std::span<Answer> answers,
                   const SolveOptions& options);
void solveAvx2(std::span<const Grid> puzzles, std::span<Answer> answers,
               const SolveOptions& options);
void solveAvx512(std::span<const Grid> puzzles, std::span<Answer> answers,
                 const SolveOptions& options);

} // namespace lowbit::lanes
