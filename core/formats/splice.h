#pragma once

#include "core/board/cancel.h"
#include "core/formats/changes.h"
#include "core/formats/writer.h"

namespace lowbit {

/// The new contents of a file, as splice() made them.
struct Spliced {
    QByteArray bytes;
    /// What the new contents lack: information of the changed puzzles that their layouts cannot
    /// store, and unknown .sdk sections that were removed together with a record.
    Losses losses;
};

/// Applies `changes` to the old contents of a file, `source`, and returns the new contents. Every
/// byte that the changes do not affect stays as it was.
///
/// Only the text of the cells is replaced, so a changed record keeps its comments, labels, borders
/// and other text. `records` holds the records that were read from `source`, at least up to the
/// last changed record. A changed grid keeps its layout, unless `gridLayout` names another layout.
/// If that layout is Layout::Sdk, the grid keeps its rows, and sections such as `[State]` are added
/// as needed. A puzzle whose size, regions or symbols have changed is written again as a whole.
///
/// The new contents are read again as a check. Returns nothing if they do not give exactly the
/// expected puzzles, if the puzzles are inside XML or a program, or if the work was cancelled.
std::optional<Spliced> splice(const QByteArray& source, const Collection& records,
                              const Changes& changes, std::optional<Layout> gridLayout = {},
                              const Cancelled& cancelled = neverCancelled);

} // namespace lowbit
