#include "core/formats/list_writer.h"

#include "core/formats/lines.h"
#include "core/formats/reader.h"

#include <algorithm>

namespace lowbit {

QByteArray ListWriter::next(const Puzzle& puzzle) {
    const Position& position = puzzle.position;
    const bool isSukaku = position.isSukaku();
    // Work out which clues the reader will find. In a pencil-mark grid, the reader takes every cell
    // with just one digit for a clue.
    Grid clues = position.clues;
    if (layoutOn(clues.board(), layout_) == Layout::Marks && !isSukaku) {
        const PerCell<DigitSet> shown = pencilCells(position);
        for (const Cell cell : clues.blanks())
            if (shown[cell].size() == 1)
                clues.set(cell, shown[cell].lowest());
    }
    QByteArray text = write(puzzle, layout_);
    // wouldBeMisread() is slow, so it is skipped where the reader cannot make a mistake. That is so
    // for a classic one-line puzzle with many blanks. It is also so for a classic puzzle without
    // clashes, if neither it nor the previous puzzle has all the clues of the other.
    const std::optional<classic::Grid> small = classic::Grid::from(clues);
    const bool isPlainLine =
        small && layout_ == Layout::Line && std::ranges::count(small->bytes(), 0) > 10;
    const bool isUnusual = !small || (!isPlainLine && !small->clashes().empty());
    const bool isRelated = !isPlainLine && (position.digits().extends(lastClues_) ||
                                            clues.extends(lastClues_) || lastClues_.extends(clues));
    const bool isWorthChecking =
        std::exchange(lastIsUnusual_, isUnusual) || isUnusual || isRelated || isSukaku;
    if (layout_ != Layout::Sdk &&
        (earlier_.hasSolution(clues) || (isWorthChecking && wouldBeMisread(text, clues.board()))))
        text.prepend(anotherPuzzle.toUtf8() + '\n');
    earlier_.add(clues);
    lastClues_ = clues;
    lastText_ = text;
    return text.prepend(gap());
}

QByteArray ListWriter::nextLine(const QByteArray& line) {
    return gap() + line + '\n';
}

QByteArray ListWriter::gap() {
    return std::exchange(isEmpty_, false) ? QByteArray() : separatorFor(layout_).toByteArray();
}

/// Whether the reader would fail to read `text` as a separate puzzle. To find out, this function
/// reads the previous puzzle's text followed by `text`, and counts the records.
bool ListWriter::wouldBeMisread(const QByteArray& text, const Board& board) const {
    const std::vector<Record> records =
        readAll(lastText_ + separatorFor(layout_).toByteArray() + text);
    return records.size() != (lastText_.isEmpty() ? 1 : 2) ||
           records.back().puzzle.position.board().size() != board.size() ||
           std::ranges::any_of(records,
                               [](const Record& record) { return record.error.has_value(); });
}

} // namespace lowbit
