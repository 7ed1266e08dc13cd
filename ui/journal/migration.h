#pragma once

#include "core/board/cancel.h"
#include "ui/journal/journal_folder.h"

namespace lowbit {

/// Brings a journal of format version 1 up to date. A journal names each record by its number in
/// the source, and the releases that wrote version 1 counted differently:
///
/// - They passed over a line with `#` for its blanks, which is now a puzzle.
/// - Of some texts that are now one record they made none, or several. Past such a text a number
///   proves nothing, so changed puzzles are added at the end, and the journal is not `whole`.
/// - The first release counted a solution on a line of its own as a puzzle. If the person had
///   changed such a line, their puzzle is added at the end.
///
/// They also kept only the pencil marks of a Sukaku, so its rules are taken from the source again.
JournalState migrated(JournalState state, const QByteArray& source, const Cancelled& cancelled);

} // namespace lowbit
