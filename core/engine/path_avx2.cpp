#ifdef __x86_64__
#define LOWBIT_LANES 16
#define LOWBIT_TARGET gnu::target("avx2")
#include "core/engine/lane_solver.h"

namespace lowbit::classic::lanes {

void solveAvx2(const Task& task) {
    std::make_unique<LaneSolver>(task)->run();
}

} // namespace lowbit::classic::lanes
#endif
