// SSE2 on x86-64, NEON on Arm, and whatever the compiler has elsewhere.
#define LOWBIT_LANES 8
#define LOWBIT_TARGET
#include "core/engine/lane_solver.h"
#include "core/engine/paths.h"

namespace lowbit::lanes {

void solvePortable(std::span<const Grid> puzzles, std::span<Answer> answers,
                   const SolveOptions& options) {
    std::make_unique<LaneSolver>(puzzles, answers, options)->run();
}

} // namespace lowbit::lanes
