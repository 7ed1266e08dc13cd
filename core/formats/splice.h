#pragma once

#include "core/board/cancel.h"
#include "core/formats/changes.h"
#include "core/formats/writer.h"

namespace lowbit {

/// The new contents of a file, as splice() made them.
struct Spliced {
    QByteArray bytes;
    /// Which information of the changed puzzles their layouts cannot store, and whether unknown
    /// sections were removed with a record.
    Losses losses;
};

/// Returns the file with the changes made, and with every other byte as it was.
///
/// Cells are changed in place, so a changed record keeps its comments, labels, frames, fields and
/// unknown sections. `records` must reach at least to the last changed record. A changed grid keeps
/// its layout, unless `gridLayout` names another. A grid that becomes an .sdk record keeps its rows
/// and gains the sections that it needs.
///
/// The result is read back as a check. Returns nothing if it does not give exactly the expected
/// puzzles, if the puzzles are inside XML or a program, or if the work was cancelled.
std::optional<Spliced> splice(const QByteArray& source, const Collection& records,
                              const Changes& changes, std::optional<Layout> gridLayout = {},
                              const Cancelled& cancelled = neverCancelled);

} // namespace lowbit
