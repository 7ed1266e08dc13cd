#include "core/formats/sized_grid.h"

#include "core/engine/engine.h"
#include "core/formats/alphabets.h"
#include "core/formats/regions.h"
#include "core/formats/variants.h"

#include <algorithm>

namespace lowbit {
namespace {

/// Returns a grid without digits, whose first part says where the cells stand.
SizedGrid placedGrid(const WrittenCells& cells, Layout layout, Part::Kind kind) {
    const auto size = static_cast<std::size_t>(sizeWithCells(cells.size()));
    SizedGrid grid{{.layout = layout, .lines = {cells.front().line, cells.back().line}}};
    Part& part = grid.parts.emplace_back(Part{kind, grid.lines});
    bool hasWrappedRow = false;
    for (std::size_t index = 0; index < cells.size(); ++index) {
        if (index % size == 0)
            part.rows.push_back(cells[index].line);
        hasWrappedRow |= cells[index].line != part.rows.back();
        part.spans.push_back(cells[index].span);
    }
    if (hasWrappedRow)
        part.spans.clear();
    return grid;
}

/// A 9 by 9 puzzle in a spreadsheet can be as large as a larger board, because of labels and empty
/// columns. Several short lines can be as large too. So a larger board must have a letter or a
/// number above 9. Labels stand in the first row and column, so symbols there prove little.
bool needsMoreThanNine(const WrittenCells& cells, std::size_t size) {
    int inside = 0;
    for (std::size_t index = size; index < cells.size(); ++index)
        inside += index % size != 0 && cells[index].isPastNine() ? 1 : 0;
    const auto smallDigits = std::ranges::count_if(cells, [](const WrittenCell& cell) {
        return cell.kind == WrittenCell::Kind::Number && !cell.isZero() && !cell.isPastNine();
    });
    return inside >= 2 || (smallDigits < fewestCluesOfAPuzzle &&
                           std::ranges::any_of(cells, &WrittenCell::isPastNine));
}

/// Whether the cells could be a 9 by 9 puzzle on one line that has lost some characters in one
/// place.
bool fitIntoClassicLine(const Grid::Values& values) {
    for (auto gap = std::ssize(values); gap >= 0; --gap) {
        classic::Grid::Bytes bytes{};
        std::copy(values.begin(), values.begin() + gap, bytes.begin());
        std::copy_backward(values.begin() + gap, values.end(), bytes.end());
        if (classic::Grid(bytes).clashes().empty())
            return true;
    }
    return false;
}

/// A piece of a 9 by 9 puzzle can look just like a smaller puzzle, but it hardly ever has exactly
/// one solution. This function adds an error or a remark to a grid that may be such a piece.
///
/// A lost row and column, or a cut line, easily leave 8 by 8 cells, so that gives an error. It
/// takes much more damage to leave a smaller grid. Such a grid is more likely a small puzzle with a
/// mistake, unless it stands among 9 by 9 puzzles.
void doubtSmallGrid(SizedGrid& grid, const BoardHints& hints) {
    const Grid& clues = grid.puzzle.position.clues;
    const int size = clues.board().size();
    if (size >= 9 || hints.expects(size) ||
        solve(clues.on(Board::of(size, hints.rules).value_or(clues.board())), 2).count == 1)
        return;
    if ((size == 8 && !clues.isEmpty()) || hints.isAmongClassic)
        grid.error = {ReadError::Cause::PieceOfClassic, grid.lines.first, size};
    else if (grid.layout != Layout::Line || fitIntoClassicLine(clues.values()))
        grid.remark = {Remark::Kind::SmallBoard, grid.lines.first, QString::number(size)};
}

} // namespace

SizedGrid gridOn(const Board& board, const WrittenCells& cells, Layout layout,
                 const BoardHints& hints) {
    const Alphabets alphabets =
        board.size() > 9 ? alphabetsOf(cells, board, hints) : Alphabets{{Symbols::Digits}};
    SizedGrid grid = placedGrid(cells, layout, Part::Kind::Clues);
    Part& part = grid.parts.front();
    part.board = board.withSymbols(alphabets.fitting.front());
    Grid clues(part.board);
    for (const Cell cell : board.cells()) {
        const WrittenCell& written = cells[board.positionOf(cell)];
        const std::optional<DigitSet> digits = written.digitsOn(part.board);
        if (!digits) {
            grid.error = {ReadError::Cause::NotACell, written.line, 0, written.text.toString()};
            grid.error->size = board.size();
            return grid;
        }
        part.cells[cell] = *digits;
        if (!digits->empty())
            clues.set(cell, digits->lowest());
    }
    grid.puzzle.position = {clues};
    if (alphabets.fitting.size() > 1) {
        const QString names =
            keywordOf(alphabets.fitting[0]) + u' ' + keywordOf(alphabets.fitting[1]);
        if (alphabets.areRivals)
            grid.error = {ReadError::Cause::TwoAlphabets, grid.lines.first, 0, names};
        else
            grid.remark = {Remark::Kind::Alphabet, grid.lines.first, names};
    }
    return grid;
}

std::optional<SizedGrid> regionMapOf(const WrittenCells& cells, Layout layout) {
    constexpr int firstLetter = 100;
    std::vector<int> symbols;
    for (const WrittenCell& cell : cells) {
        if (cell.kind != WrittenCell::Kind::Number && cell.kind != WrittenCell::Kind::Letter)
            return std::nullopt;
        symbols.push_back(cell.value + (cell.kind == WrittenCell::Kind::Letter ? firstLetter : 0));
    }
    const std::optional<Board::Regions> regions = regionsIn(symbols);
    if (!regions)
        return std::nullopt;
    SizedGrid map = placedGrid(cells, layout, Part::Kind::Regions);
    map.regions = *regions;
    return map;
}

std::optional<SizedGrid> sizedGridOf(const WrittenCells& cells, Layout layout,
                                     const BoardHints& hints) {
    if (auto map = hints.isAnnounced ? std::nullopt : regionMapOf(cells, layout))
        return map;
    const int size = sizeWithCells(cells.size());
    const bool isEmpty = std::ranges::all_of(cells, [](const WrittenCell& cell) {
        return cell.kind == WrittenCell::Kind::Blank || cell.isZero();
    });
    const std::optional<Board> board =
        Board::of(size, size < 9 && size % 2 == 1 ? Rules::Jigsaw : Rules::Classic);
    const bool isExpected = board && hints.expects(size);
    if (size < 4 || size == 9 || (isEmpty && (!board || (hints.isAmongClassic && !isExpected))) ||
        (size > 9 && !isEmpty && !isExpected &&
         !needsMoreThanNine(cells, static_cast<std::size_t>(size))))
        return std::nullopt;
    if (!board) {
        SizedGrid grid = placedGrid(cells, layout, Part::Kind::Clues);
        grid.error = {ReadError::Cause::OtherSize, grid.lines.first, size};
        return grid;
    }
    SizedGrid grid = gridOn(*board, cells, layout, hints);
    if (grid.error)
        return size > 9 || isExpected ? std::optional(std::move(grid)) : std::nullopt;
    // These two errors are withdrawn if a region map follows.
    if (board->rules() == Rules::Jigsaw)
        grid.error = {ReadError::Cause::NotClassic, grid.lines.first, 0, jigsaw};
    else
        doubtSmallGrid(grid, hints);
    return grid;
}

} // namespace lowbit
