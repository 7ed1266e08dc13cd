#pragma once

#include "core/board/position.h"
#include "core/engine/engine.h"

namespace lowbit {

/// Solves a puzzle whose marks are part of it: a blank cell may take only a digit that it has as a
/// mark. The engine starts from clues alone, so this is a plain search of its own.
Answer solveSukaku(const Position& puzzle, SolutionCount limit);

} // namespace lowbit
