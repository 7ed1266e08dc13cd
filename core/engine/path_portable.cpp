// Compiles the engine for 128-bit vectors, which is the version that every processor can run. The
// compiler uses the processor's basic vector instructions: SSE2 on x86-64, and NEON on Arm. On a
// processor without vector instructions, it uses ordinary instructions.
#define LOWBIT_LANES 8
#define LOWBIT_TARGET
#include "core/engine/lane_solver.h"

namespace lowbit::classic::lanes {

void solvePortable(const Task& task) {
    std::make_unique<LaneSolver>(task)->run();
}

} // namespace lowbit::classic::lanes
