#pragma once

#include "core/diagnosis/review.h"
#include "core/logic/deduction.h"
#include "ui/board/scene.h"

namespace lowbit {

/// The step drawn on the position: its pattern, arrows, eliminations and placement.
Scene deductionScene(const Position& position, const Deduction& deduction);

void markMistakes(Scene& scene, const Review& review);

} // namespace lowbit
