#pragma once

#include <QIcon>

namespace lowbit {

enum class Glyph : std::uint8_t { Start, StepBack, Rewind, Play, Pause, StepForward, End, Stop };

/// An icon that is drawn on demand, so it follows the theme and is sharp at any scale.
/// Play and Pause are drawn to stand on the accent colour.
QIcon iconOf(Glyph glyph);

} // namespace lowbit
