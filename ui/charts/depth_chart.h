#pragma once

#include "ui/charts/step_axis.h"
#include "ui/playback/frame.h"
#include "ui/theme/theme.h"

class QPainter;

namespace lowbit {

/// Draws the depth of the search at each step, as a bar chart. If the frame has several searches,
/// each gets a horizontal strip of the axis's area, with its name and result to the left of it.
void paintDepthChart(QPainter& painter, const StepAxis& axis, const Frame& frame,
                     const std::vector<Profile>& profiles, const Theme& theme);

} // namespace lowbit
