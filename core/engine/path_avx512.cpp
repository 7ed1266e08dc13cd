#ifdef __x86_64__
#define LOWBIT_LANES 32
#define LOWBIT_TARGET gnu::target("avx512bw")
#include "core/engine/lane_solver.h"
#include "core/engine/paths.h"

namespace lowbit::lanes {

void solveAvx512(std::span<const Grid> puzzles, std::span<Answer> answers,
                 const SolveOptions& options) {
    std::make_unique<LaneSolver>(puzzles, answers, options)->run();
}

} // namespace lowbit::lanes
#endif
