#pragma once

#include "ui/charts/step_axis.h"
#include "ui/playback/frame.h"
#include "ui/theme/theme.h"

class QPainter;

namespace lowbit {

/// Depth over steps. Several searches get a lane each, on the one scale of steps, with their names
/// and results left of the axis.
void paintDepthChart(QPainter& painter, const StepAxis& axis, const Frame& frame,
                     const std::vector<Profile>& profiles, const Theme& theme);

} // namespace lowbit
