#pragma once

#include "core/board/cancel.h"
#include "core/formats/record.h"

namespace lowbit {

/// Settings for a Reader. The defaults suit a file.
struct ReadOptions {
    /// Set this if a person is typing the text. The reader then outputs a puzzle as soon as its
    /// last line is typed, and does not wait to see the next line.
    bool typed = false;
    Detail detail = Detail::Puzzles;
    /// A name from readableLayoutNames(), to read only that layout. Empty to read any layout.
    /// The name may instead choose a size, such as "8x8", or an alphabet, such as "hex". Such a
    /// choice applies where the text leaves doubt, and allows every layout.
    QString only{};
    /// If true, every grid is read as a separate puzzle. That includes a grid that looks like the
    /// solution of another puzzle or like progress on it, a grid below a line with the word `end`,
    /// and a grid in an unknown section of an .sdk file.
    bool everyGrid = false;
    /// If true, a full grid that solves an earlier puzzle becomes a record too, instead of being
    /// skipped. Lowbit's first release counted such grids as records, so this is needed to
    /// understand the record numbers in its journals.
    bool keepsSolutions = false;
    /// Set this if the input is a pipe and only the clues are needed. The program that writes to
    /// the pipe may wait for our answer before it sends more. So a record is output as soon as its
    /// grid is complete and no more input has arrived. The record is output a second time only if
    /// later lines make it unreadable.
    bool answersAtOnce = false;
    /// Once this returns true, the reader acts as if the text had ended.
    Cancelled cancelled = neverCancelled;
    /// If set, this function is called for each line, in order, with what the line turned out to
    /// be, such as a row or a comment.
    std::function<void(LineNumber, LineRole)> account{};
    /// The rules for each puzzle whose text does not say which rules apply. Rules::Jigsaw is not
    /// allowed, because only the text can give the regions.
    Rules rules = Rules::Classic;
};

} // namespace lowbit
