#pragma once

// These functions convert a journal from an older format. A journal stores the user's changes to
// the "source", which is the text that was opened. For version 1, call withFingerprints() first, to
// find out which bytes are the source. Then call withCurrentRecordNumbers() with those bytes.

#include "core/board/cancel.h"
#include "ui/journal/journal_folder.h"

namespace lowbit {

/// Replaces the `qHash` values of version 1 by fingerprints. `copy` is the journal's copy of the
/// source, and `file` is the document's file as it is on disk. Either is empty if it is missing.
///
/// `qHash` may give other values with another version of Qt or on another computer. So a hash that
/// matches proves that the bytes are right, but a hash that differs does not prove damage. A copy
/// whose hash differs is therefore treated as damaged in only two cases. The first case is that its
/// last record is unreadable. The second case is that the hash of `file` matches, which shows that
/// `qHash` gives the same values as before.
///
/// If we cannot prove that the file is unchanged, Save asks the user before it overwrites the file.
JournalState withFingerprints(JournalState state, const QByteArray& copy, const QByteArray& file);

/// Renumbers the records that the journal refers to. A journal names a record by its number in the
/// source, and the releases that wrote version 1 counted records differently:
///
/// - They took a line with `#` for its blanks as a comment. The current reader takes it as a
///   puzzle, so the numbers after such a line go up by one.
/// - The first release counted a solution on a line of its own as a puzzle. The current reader
///   skips the solution, so the numbers after it go down by one. If the user had edited that line,
///   the edited puzzle has no record any more, and is added at the end of the collection.
/// - Some texts, such as a 4 by 4 grid, are one record for the current reader, but gave an unknown
///   number of records then. After such a text the old numbers cannot be trusted. So later
///   puzzles that the user edited are added at the end, later records that the user removed come
///   back, and JournalState::whole becomes false. For puzzles on other boards, this applies to
///   version 2 as well.
///
/// An example from the first release, in which the user edited B:
///
///     line of the source    old number    new number
///     puzzle A              0             0
///     solution of A         1             (none)
///     puzzle B              2             1             so the edit moves from 2 to 1
///
/// Version 1 also stored only the pencil marks of a Sukaku, and not the digits that the puzzle
/// itself forbids in each cell. This function reads those digits from the source again.
JournalState withCurrentRecordNumbers(JournalState state, const QByteArray& source,
                                      const Cancelled& cancelled);

} // namespace lowbit
