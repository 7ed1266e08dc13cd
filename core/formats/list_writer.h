#pragma once

#include "core/formats/earlier_puzzles.h"
#include "core/formats/writer.h"

namespace lowbit {

/// Writes several puzzles as one text, in such a way that reading the text gives the same puzzles
/// again.
///
/// The reader (see reader.h) may mistake a grid for the solution of an earlier puzzle, or for
/// progress on it. It may also mistake a small grid for a piece of a 9 by 9 grid. To prevent that,
/// this class writes the comment `# another puzzle` above such a grid.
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
    bool wouldBeMisread(const QByteArray& text, const Board& board) const;

    Layout layout_;
    EarlierPuzzles earlier_;
    bool isEmpty_ = true;
    bool lastIsUnusual_ = false; ///< The previous puzzle has clashes, or is not classic.
    Grid lastClues_;
    QByteArray lastText_;
};

} // namespace lowbit
