#pragma once

#include "core/board/cancel.h"
#include "ui/journal/journal_folder.h"

namespace lowbit {

/// The first release counted a solution on a line of its own as a puzzle, so its journals number
/// the records after it differently. A changed record that is none any more becomes an added one.
JournalState withPresentNumbers(JournalState state, const QByteArray& source,
                                const Cancelled& cancelled);

} // namespace lowbit
