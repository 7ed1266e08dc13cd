#pragma once

#include "core/board/cancel.h"
#include "core/formats/record.h"

namespace lowbit {

/// Settings for a Reader. The defaults suit a file.
struct ReadOptions {
    /// A person is typing the text, so the reader never waits for a line after a puzzle's last
    /// line.
    bool typed = false;
    Detail detail = Detail::Puzzles;
    /// A name from readableLayoutNames(), to read only that layout. Empty to read any layout.
    QString only{};
    /// Every grid is a puzzle of its own, even if it looks like the solution or the progress of
    /// another, follows the line `end`, or stands in an unknown section.
    bool everyGrid = false;
    /// An earlier puzzle's solution becomes a record too. The first release's journals count so.
    bool keepsSolutions = false;
    /// The sender may be waiting for an answer that needs only the clues. So a record is output as
    /// soon as its grid is whole and the input pauses. It is output a second time only if later
    /// lines make it unreadable.
    bool prompt = false;
    /// Once this returns true, the reader acts as if the text had ended.
    Cancelled cancelled = neverCancelled;
    /// If set, this function is called with the role of each line, in order.
    std::function<void(LineNumber, LineRole)> account{};
};

} // namespace lowbit
