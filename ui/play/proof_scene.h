#pragma once

#include "core/logic/deduction.h"
#include "ui/board/scene.h"

namespace lowbit {

/// Returns a picture of the board for one line of a proof. The picture shows what the line
/// concludes, and what the earlier lines have shown.
Scene proofScene(const Position& position, const Proof& proof, LineIndex line);

/// Adds the proof of the deduction `step` to the scene, as arrows between candidates. If the proof
/// is too complex to follow in one picture, only its assumptions are marked.
void addProof(Scene& scene, const Deduction& step);

} // namespace lowbit
