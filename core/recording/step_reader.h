#pragma once

#include "core/recording/recording.h"

namespace lowbit {

/// Reads the steps from a trace into `recording`: its moves, origins, calls, end and last line.
/// Returns false if the trace shows no board.
bool readSteps(std::string_view trace, const CompleteSource& source, const Grid& clues,
               Recording& recording);

} // namespace lowbit
