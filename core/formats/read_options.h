#pragma once

#include "core/board/cancel.h"
#include "core/formats/record.h"

namespace lowbit {

struct ReadOptions {
    /// A person is typing the text, so never wait for a line after a puzzle's last.
    bool typed = false;
    Detail detail = Detail::Puzzles;
    /// One of readableLayoutNames(), to read that layout only.
    QString only{};
    /// Every grid is a puzzle of its own, even if it looks like the solution or the progress of
    /// another, follows the line `end`, or stands in an unknown section.
    bool everyGrid = false;
    /// An earlier puzzle's solution is a record of its own, as it was to the first release.
    bool keepsSolutions = false;
    /// The writer may be waiting for an answer that needs only the clues. So a record is given out
    /// once its grid is whole and nothing more has come, and again only if what follows makes it
    /// unreadable.
    bool prompt = false;
    /// Once cancelled, the text seems to end.
    Cancelled cancelled = neverCancelled;
    /// Is told what each line is, in their order.
    std::function<void(LineNumber, LineRole)> account{};
};

} // namespace lowbit
