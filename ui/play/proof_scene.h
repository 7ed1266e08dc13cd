#pragma once

#include "core/logic/deduction.h"
#include "ui/board/scene.h"

namespace lowbit {

/// One inference on the board, among what is known by then.
Scene proofScene(const Position& position, const Proof& proof, LineIndex line);

/// Draws a step's whole proof if it is short enough to follow, or else its assumptions.
void addProof(Scene& scene, const Deduction& step);

} // namespace lowbit
