#pragma once

#include "core/board/cancel.h"

#include <QByteArray>

namespace lowbit {

/// Whether writing the source's puzzles as a new file would lose text that no Puzzle holds:
/// comments, header fields, unknown sections, labels, solutions, unreadable records, or the program
/// or XML around the puzzles. Frames and spacing do not count. Neither do titles and progress,
/// which lossesOf() reports.
///
/// It reads only as far as the first such line. Once cancelled, it answers true.
bool hasExtraText(const QByteArray& source, const Cancelled& cancelled = neverCancelled);

} // namespace lowbit
