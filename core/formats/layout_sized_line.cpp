// Reads a puzzle of any size that has all its cells on one line, such as "..3......4.21...". The
// line may also hold a title and a solution. A jigsaw's region map (see regions.h) stands beside
// the cells, or on the next line.

#include "core/formats/one_line.h"
#include "core/formats/other_boards.h"
#include "core/formats/regions.h"
#include "core/formats/variants.h"
#include "core/formats/written_cells.h"

#include <algorithm>

namespace lowbit {
namespace {

/// Whether a line may have this many cells. The size 25 is listed so that an error can name it.
bool isWholeGrid(qsizetype cells) {
    constexpr std::array<qsizetype, 9> counts{16, 25, 36, 49, 64, 81, 144, 256, 625};
    return std::ranges::count(counts, cells) > 0;
}

QList<QStringView> stringsIn(QStringView text) {
    return wordsIn(
        text, [](QChar one) { return !one.isLetterOrNumber() && !isBlank(one) && one != u'+'; });
}

/// The grids that a line holds, each with the same number of cells, and the line's other text.
struct GridsInLine {
    std::vector<WrittenCells> grids{};
    QString rest{};

    /// Adds one grid, or the two grids of a jigsaw that have nothing between them.
    void add(WrittenCells cells) {
        const auto middle = cells.begin() + std::ssize(cells) / 2;
        if (isWholeGrid(std::ssize(cells)))
            grids.push_back(std::move(cells));
        else if (cells.size() % 2 == 0 && isWholeGrid(std::ssize(cells) / 2) &&
                 regionMapOf({middle, cells.end()}, Layout::Line))
            grids = {{cells.begin(), middle}, {middle, cells.end()}};
    }
};

GridsInLine gridsIn(const TextLine& line, const QList<QStringView>& strings, qsizetype longest) {
    GridsInLine found;
    if (isWholeGrid(longest) || (longest % 2 == 0 && isWholeGrid(longest / 2))) {
        const QChar* restFrom = line.trimmed().begin();
        for (const QStringView string : strings) {
            if (string.size() != longest)
                continue;
            found.add(charactersIn(line, string));
            found.rest += QStringView(std::exchange(restFrom, string.end()), string.begin());
        }
        found.rest += QStringView(restFrom, line.trimmed().end());
        return found;
    }
    for (Split& split : splitsOf(line))
        if (found.grids.empty() &&
            (split.boxWidth == 0 || split.boxWidth == sizeWithCells(split.cells.size())))
            found.add(std::move(split.cells));
    return found;
}

/// Returns the region map for a puzzle with this many cells, if it is all that the line holds.
std::optional<SizedGrid> regionMapIn(const TextLine* line, std::size_t cells) {
    for (const Split& split : line != nullptr ? splitsOf(*line) : std::vector<Split>())
        if (split.cells.size() == cells)
            return regionMapOf(split.cells, Layout::Line);
    return std::nullopt;
}

/// Removes the first region map from the grids, and returns it.
std::optional<SizedGrid> takeRegionMap(std::vector<WrittenCells>& grids) {
    for (auto grid = grids.begin(); grid != grids.end(); ++grid) {
        if (std::optional<SizedGrid> map = regionMapOf(*grid, Layout::Line)) {
            grids.erase(grid);
            return map;
        }
    }
    return std::nullopt;
}

SizedGrid jigsawWith(const SizedGrid& map, const WrittenCells& cells, const BoardHints& hints) {
    const std::optional<Board> board = Board::jigsaw(map.regions);
    SizedGrid grid =
        board ? gridOn(*board, cells, Layout::Line, hints)
              : SizedGrid{Record::unreadable({ReadError::Cause::TooManyRegions, map.lines.first})};
    grid.parts.push_back(map.parts.front());
    grid.lines = {cells.front().line, map.lines.last};
    return grid;
}

/// Returns a grid for each puzzle, without the solutions beside them. Returns an empty list if any
/// of the grids is not a puzzle on another board.
std::vector<SizedGrid> puzzlesAmong(const std::vector<WrittenCells>& grids,
                                    const std::optional<SizedGrid>& map, BoardHints hints) {
    std::vector<SizedGrid> puzzles;
    for (const WrittenCells& cells : grids) {
        std::optional<SizedGrid> grid =
            map ? jigsawWith(*map, cells, hints) : sizedGridOf(cells, Layout::Line, hints);
        // Without regions, 25 or 49 cells are just the start of a 9 by 9 puzzle.
        if (!grid || !grid->regions.empty() ||
            (grid->error && grid->error->text == jigsaw &&
             !hints.expects(sizeWithCells(cells.size()))))
            return {};
        hints.lastSymbols = grid->puzzle.position.board().symbols();
        puzzles.push_back(std::move(*grid));
    }
    const auto isFullGrid = [](const SizedGrid& grid) {
        return isFull(grid.puzzle.position.clues);
    };
    const auto first = std::ranges::find_if_not(puzzles, isFullGrid);
    if (first == puzzles.end())
        return puzzles;
    const Grid clues = first->puzzle.position.clues;
    std::erase_if(puzzles, [&](const SizedGrid& grid) {
        return isFullGrid(grid) && grid.puzzle.position.clues.extends(clues);
    });
    for (SizedGrid& grid : puzzles)
        grid.isBesidePuzzle = isFullGrid(grid);
    return puzzles;
}

/// A doubtful small grid in a sentence is more likely an id or a date. Beside more cells, it is a
/// piece of a longer line. `rest` is the other text in the grid's line.
bool isPieceOfOtherText(const SizedGrid& grid, const QString& rest) {
    const int size = grid.puzzle.position.board().size();
    const auto cells =
        std::ranges::count_if(rest, [](QChar one) { return one.isDigit() || one == u'.'; });
    return size < 9 && (grid.error || grid.remark) &&
           (cells > 9 || (size == 4 && rest.simplified().count(u' ') > 1));
}

/// Whether these strings of 81 characters, or the next line, may have a region map. This quick
/// test keeps large files of classic puzzles fast.
bool mayBeClassicJigsaw(const QList<QStringView>& strings, Lines& lines) {
    const auto mayBeMap = [](QStringView text) {
        return text.size() == classic::cellCount && mayStartWithRegions(text);
    };
    if (std::ranges::any_of(strings, mayBeMap))
        return true;
    const TextLine* below = lines.mayHaveRegionsBelow() ? lines.ifArrived(1) : nullptr;
    return below != nullptr && mayBeMap(below->trimmed());
}

} // namespace

Reading readSizedLine(Lines& lines, const BoardHints& hints) {
    const TextLine& line = lines.first();
    if (line.trimmed().size() < 16 || line.trimmed().size() > longestRow)
        return {};
    if (!line.hasLetterOrDigit() && !line.trimmed().contains(u'.'))
        return {}; // The line is a border.
    const QList<QStringView> strings = stringsIn(line.trimmed());
    const qsizetype longest =
        strings.isEmpty() ? 0 : std::ranges::max(strings, {}, &QStringView::size).size();
    if (longest == classic::cellCount && !mayBeClassicJigsaw(strings, lines))
        return {};
    auto [grids, rest] = gridsIn(line, strings, longest);
    if (grids.empty())
        return {};
    std::optional<SizedGrid> map =
        grids.size() == 1 && hints.isAnnounced ? std::nullopt : takeRegionMap(grids);
    if (grids.empty()) // A map of digits on its own may be a classic puzzle with many clashes.
        return puzzleString(line.trimmed()).size() == classic::cellCount
                   ? Reading{}
                   : Reading::of(1, LineRole::Row, *map);
    const TextLine* below = lines.ifArrived(1);
    if (!map && grids.size() == 1)
        map = regionMapIn(below, grids.front().size());

    BoardHints here = hints;
    const QString title =
        rest.contains(u"://") || rest.contains(u"bd=") ? QString() : titleFrom(rest);
    here.isAmongClassic |=
        below != nullptr && puzzleString(below->trimmed()).size() == classic::cellCount;
    std::vector<SizedGrid> puzzles = puzzlesAmong(grids, map, here);
    if (puzzles.empty() || isPieceOfOtherText(puzzles.front(), rest))
        return {};
    if (std::ranges::count(puzzles, false, &SizedGrid::isBesidePuzzle) == 1)
        std::ranges::find(puzzles, false, &SizedGrid::isBesidePuzzle)->puzzle.title = title;
    Reading reading;
    reading.take(map && map->lines.first != line.number() ? 2 : 1, LineRole::Puzzle);
    std::ranges::move(puzzles, std::back_inserter(reading.results));
    return reading;
}

Reading readDamagedLine(Lines& lines, const BoardHints& hints) {
    const TextLine& line = lines.first();
    const QList<QStringView> strings = stringsIn(line.trimmed().left(longestRow));
    if (strings.isEmpty())
        return {};
    WrittenCells cells = charactersIn(line, std::ranges::max(strings, {}, &QStringView::size));
    for (Split& split : splitsOf(line))
        if (split.cells.size() > cells.size() && cells.size() <= 2)
            cells = std::move(split.cells);
    const auto suiting = std::ranges::count_if(
        cells, [](const WrittenCell& cell) { return cell.suitsSize(largestSize); });
    const auto pastNine = std::ranges::count_if(cells, &WrittenCell::isPastNine);
    const bool hasBlanks = std::ranges::count(cells, WrittenCell::Kind::Blank, &WrittenCell::kind) +
                               std::ranges::count_if(cells, &WrittenCell::isZero) >
                           std::ssize(cells) / 5;
    for (const int size : Board::sizesFor(Rules::Classic)) {
        const std::ptrdiff_t missing = std::abs(std::ptrdiff_t{size} * size - std::ssize(cells));
        const bool isThatSize = size > 9
                                    ? pastNine >= size / 2 && missing <= 2 * std::ptrdiff_t{size}
                                    : size < 9 && size == hints.lastSize && missing <= 2;
        if (!isThatSize || !hasBlanks || suiting + 2 < std::ssize(cells) || missing == 0)
            continue;
        return Reading::of(
            1, LineRole::Puzzle,
            Record::unreadable(
                {ReadError::Cause::CellsInLine, line.number(), std::ssize(cells), {}, {}, size}));
    }
    return {};
}

} // namespace lowbit
