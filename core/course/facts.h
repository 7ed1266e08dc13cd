#pragma once

#include "core/course/lesson.h"

namespace lowbit {

/// Returns the cell with a name such as "r1c3", or nothing if the board has no such cell.
std::optional<Cell> cellNamed(const QString& name, const Board& board);

/// Works out a fact about the position at which the page starts. `request` is a fact's name with
/// its arguments, such as "candidates r1c3". Returns nothing if there is no such fact.
std::optional<Fact> factOf(const QString& request, const LessonPage& page);

} // namespace lowbit
