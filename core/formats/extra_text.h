#pragma once

#include "core/board/cancel.h"

#include <QByteArray>

namespace lowbit {

/// Whether the file contents `source` have text that would be lost if only the puzzles were written
/// to a new file. Such text is: comments, .sdk fields such as the author, unknown sections, row and
/// column labels, solutions, unreadable records, and program code or XML around the puzzles.
/// Borders and spacing do not count. Titles and progress do not count either, because lossesOf() in
/// writer.h reports them.
///
/// The function stops at the first line with such text. It returns true if it is cancelled.
bool hasExtraText(const QByteArray& source, const Cancelled& cancelled = neverCancelled);

} // namespace lowbit
