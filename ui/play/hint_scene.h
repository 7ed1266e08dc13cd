#pragma once

#include "core/diagnosis/review.h"
#include "core/logic/deduction.h"
#include "ui/board/scene.h"

namespace lowbit {

/// Returns a picture of the position with the deduction drawn on it: the cells that the technique
/// uses, arrows, the removed candidates and the placed digit.
Scene deductionScene(const Position& position, const Deduction& deduction);

void markMistakes(Scene& scene, const Review& review);

} // namespace lowbit
