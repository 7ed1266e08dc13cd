#include "core/formats/regions.h"

#include "core/formats/written_cells.h"

#include <algorithm>

namespace lowbit {
namespace {

/// Whether a 9 by 9 map only numbers the rows, the columns or the boxes. That is not a jigsaw: a
/// solver's source code often has such a table.
bool numbersClassicUnits(const Board& board) {
    const auto areRegions = [&](Unit::Kind kind) {
        return std::ranges::all_of(classic::allUnits, [&](Unit unit) {
            const CellSet cells = classic::cellsOf(unit);
            return unit.kind() != kind || board.cellsOf(board.boxOf(cells.first())) == cells;
        });
    };
    return board.size() == 9 &&
           std::ranges::any_of(std::array{Unit::Kind::Row, Unit::Kind::Column, Unit::Kind::Box},
                               areRegions);
}

} // namespace

std::optional<Board::Regions> regionsIn(const std::vector<int>& symbols) {
    const auto size = static_cast<std::size_t>(sizeWithCells(symbols.size()));
    // A quick test. A connected region of N cells has at least N - 1 pairs of neighbours.
    std::size_t pairs = 0;
    for (std::size_t index = 1; index < symbols.size(); ++index)
        pairs += (symbols[index] == symbols[index - 1] ? 1U : 0U) +
                 (index >= size && symbols[index] == symbols[index - size] ? 1U : 0U);
    if (size < 4 || 2 * pairs < size * (size - 1))
        return std::nullopt;

    // The regions are numbered in the order of their symbols, but rare symbols come last.
    std::vector<int> names = symbols;
    std::ranges::sort(names);
    names.erase(std::ranges::unique(names).begin(), names.end());
    std::ranges::stable_partition(names,
                                  [&](int name) { return std::ranges::count(symbols, name) > 1; });
    Board::Regions regions;
    Board::Regions capped; // The same, but with no more regions than a board can have.
    for (const int symbol : symbols) {
        regions.push_back(
            static_cast<std::uint8_t>(std::ranges::find(names, symbol) - names.begin()));
        capped.push_back(std::min(regions.back(), static_cast<std::uint8_t>(size - 1)));
    }
    const std::optional<Board> board = Board::jigsaw(capped);
    // One typing error spoils two regions.
    constexpr std::size_t mostFaults = 2;
    if (!board || board->regionFaults().size() > std::max(mostFaults, size / 2) ||
        numbersClassicUnits(*board))
        return std::nullopt;
    return regions;
}

bool isRegionMap(QStringView symbols) {
    return symbols.size() == classic::cellCount && mayStartWithRegions(symbols) &&
           regionsIn({symbols.utf16(), symbols.utf16() + symbols.size()});
}

std::optional<Board> boardWithBoxes(int height, int width) {
    const int size = height * width;
    std::optional<Board> usual = Board::of(size);
    if (!usual || usual->boxHeight() == height)
        return usual;
    Board::Regions boxes;
    for (const Cell cell : usual->cells())
        boxes.push_back(
            static_cast<std::uint8_t>(cell.row() / height * height + cell.column() / width));
    return Board::jigsaw(boxes);
}

} // namespace lowbit
