// The path that every processor can run. It compiles to SSE2 on x86-64, to NEON on Arm, and to
// whatever the compiler offers elsewhere.
#define LOWBIT_LANES 8
#define LOWBIT_TARGET
#include "core/engine/lane_solver.h"

namespace lowbit::lanes {

void solvePortable(const Task& task) {
    std::make_unique<LaneSolver>(task)->run();
}

} // namespace lowbit::lanes
