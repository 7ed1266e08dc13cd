#pragma once

#include "core/recording/recording.h"

namespace lowbit {

/// Reads the steps from a trace into `recording`: its moves, origins, calls, end and last line.
/// Returns false if the trace shows no board.
/// One step after the solution is enough to show whether the program undoes the solution.
bool readSteps(std::string_view trace, const CompleteSource& source, const Grid& clues,
               Recording& recording, std::size_t stepsAfterSolution = 1);

} // namespace lowbit
