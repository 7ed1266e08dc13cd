#pragma once

// Solving any puzzle. The engine starts from clues alone, so a Sukaku gets a plain search of its
// own, which is much slower.

#include "core/board/givens.h"
#include "core/engine/engine.h"

namespace lowbit {

Answer answerOf(const Givens& puzzle, const SolveOptions& options = {});
/// In their order. The ordinary puzzles among them go to the engine as one batch.
std::vector<Answer> answersOf(std::span<const Givens> puzzles, const SolveOptions& options = {});

} // namespace lowbit
