#pragma once

#include "core/board/cancel.h"
#include "core/formats/changes.h"
#include "core/formats/writer.h"

namespace lowbit {

struct Spliced {
    QByteArray bytes;
    /// What the changed puzzles hold and their layouts do not, and whether a removed record takes
    /// sections with it that Lowbit does not read.
    Losses losses;
};

/// The file with the changes made and every other byte as it was.
///
/// Cells are changed where they stand, so the comments, labels, frames, fields and unknown sections
/// of a changed record stay too. `records` needs to hold only as much of the file as the changes
/// reach. Changed grids keep their layout unless `gridLayout` names another; one that becomes an
/// .sdk record keeps its rows and gains the sections that it needs.
///
/// The result is read back before it is returned: where it would not give exactly the expected
/// puzzles, as in XML or a program, there is none. Nor is there once cancelled.
std::optional<Spliced> splice(const QByteArray& source, const Collection& records,
                              const Changes& changes, std::optional<Layout> gridLayout = {},
                              const Cancelled& cancelled = neverCancelled);

} // namespace lowbit
