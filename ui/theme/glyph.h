#pragma once

#include <QIcon>

namespace lowbit {

/// The symbols on the playback buttons. The first three point left.
enum class Glyph : std::uint8_t { Start, StepBack, Rewind, Play, Pause, StepForward, End, Stop };

/// Returns an icon that is drawn each time it is needed, so it follows the theme and is sharp at
/// any scale. Play and Pause are drawn in the background colour Theme::paper, because their button
/// is filled with Theme::accent.
QIcon iconOf(Glyph glyph);

} // namespace lowbit
