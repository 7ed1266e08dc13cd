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
    /// If true, every grid is a puzzle of its own, even if it looks like the solution or the
    /// progress of another puzzle, follows the line `end`, or stands in an unknown section.
    bool everyGrid = false;
    /// If true, the solution of an earlier puzzle becomes a record too. This is needed for the
    /// journals of Lowbit's first release, which numbered the records in that way.
    bool keepsSolutions = false;
    /// Set this if the program that writes to the pipe may be waiting for an answer that needs only
    /// the clues. A record is then output as soon as its grid is whole and the input pauses. The
    /// record is output a second time only if later lines make it unreadable.
    bool answersAtOnce = false;
    /// Once this returns true, the reader acts as if the text had ended.
    Cancelled cancelled = neverCancelled;
    /// If set, this function is called with the role of each line, in order.
    std::function<void(LineNumber, LineRole)> account{};
};

} // namespace lowbit
