#ifdef __x86_64__
#define LOWBIT_LANES 32
#define LOWBIT_TARGET gnu::target("avx512bw")
#include "core/engine/lane_solver.h"

namespace lowbit::classic::lanes {

void solveAvx512(const Task& task) {
    std::make_unique<LaneSolver>(task)->run();
}

} // namespace lowbit::classic::lanes
#endif
