#pragma once

#include "core/diagnosis/review.h"
#include "core/logic/deduction.h"
#include "ui/board/scene.h"

namespace lowbit {

/// Returns the position with the step drawn on it: the pattern, arrows, removed candidates and
/// placed digit.
Scene deductionScene(const Position& position, const Deduction& deduction);

void markMistakes(Scene& scene, const Review& review);

} // namespace lowbit
