#pragma once

#include "core/board/cancel.h"

#include <QByteArray>

namespace lowbit {

/// Whether writing the source's puzzles afresh would lose text that no Puzzle holds: comments,
/// header fields, unknown sections, labels, solutions, unreadable records, or the program or XML
/// around the puzzles. Titles and progress are not such text, as lossesOf() speaks for them, and
/// neither are frames and spacing.
///
/// It reads only as far as the first such line. Once cancelled, it answers true.
bool hasUnmodelledText(const QByteArray& source, const Cancelled& cancelled = neverCancelled);

} // namespace lowbit
