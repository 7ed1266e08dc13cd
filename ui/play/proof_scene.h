#pragma once

#include "core/logic/deduction.h"
#include "ui/board/scene.h"

namespace lowbit {

/// Returns the board for one line of a proof: what the line concludes, and what the earlier lines
/// have shown.
Scene proofScene(const Position& position, const Proof& proof, LineIndex line);

/// Draws the step's whole proof if it is short enough to follow. Otherwise draws only the proof's
/// assumptions.
void addProof(Scene& scene, const Deduction& step);

} // namespace lowbit
