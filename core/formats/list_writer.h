#pragma once

#include "core/formats/earlier_puzzles.h"
#include "core/formats/writer.h"

namespace lowbit {

/// Writes several puzzles as one text that reads back as the same puzzles.
///
/// The reader may take a grid for the solution or the progress of an earlier puzzle. Such a grid
/// gets the comment `# another puzzle` above it.
class ListWriter {
public:
    explicit ListWriter(Layout layout) : layout_(layout) {}

    /// Returns the text to append for the next puzzle.
    QByteArray next(const Puzzle& puzzle);
    /// Returns the text to append for a line, such as "unreadable", that is written instead of a
    /// puzzle.
    QByteArray nextLine(const QByteArray& line);

private:
    QByteArray gap();
    bool wouldBeMisread(const QByteArray& text) const;

    Layout layout_;
    EarlierPuzzles earlier_;
    bool isEmpty_ = true;
    bool lastClashes_ = false;
    Grid lastClues_;
    QByteArray lastText_;
};

} // namespace lowbit
