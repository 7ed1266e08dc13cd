#ifdef __x86_64__
#define LOWBIT_LANES 16
#define LOWBIT_TARGET gnu::target("avx2")
#include "core/engine/lane_solver.h"
#include "core/engine/paths.h"

namespace lowbit::lanes {

void solveAvx2(std::span<const Grid> puzzles, std::span<Answer> answers,
               const SolveOptions& options) {
    std::make_unique<LaneSolver>(puzzles, answers, options)->run();
}

} // namespace lowbit::lanes
#endif
