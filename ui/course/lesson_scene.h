#pragma once

#include "core/course/lesson_player.h"
#include "ui/board/scene.h"

namespace lowbit {

/// Returns what the board shows in a lesson. It never gives the answer to an open question away.
Scene lessonScene(const LessonPlayer& player);

} // namespace lowbit
