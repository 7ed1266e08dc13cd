#include "core/board/grid.h"

#include <sstream>

namespace lowbit {

template <typename Self, typename BoardType>
Self BasicGrid<Self, BoardType>::with(Cell cell, std::optional<Digit> digit) const {
    Self grid = static_cast<const Self&>(*this);
    grid.set(cell, digit);
    return grid;
}

template <typename Self, typename BoardType>
auto BasicGrid<Self, BoardType>::filled() const -> CellSet {
    CellSet cells;
    for (const Cell cell : board_.cells())
        if ((*this)[cell])
            cells.insert(cell);
    return cells;
}

template <typename Self, typename BoardType>
auto BasicGrid<Self, BoardType>::cellsWith(Digit digit) const -> CellSet {
    CellSet cells;
    for (const Cell cell : board_.cells())
        if ((*this)[cell] == digit)
            cells.insert(cell);
    return cells;
}

template <typename Self, typename BoardType>
DigitSet BasicGrid<Self, BoardType>::freeIn(Unit unit) const {
    DigitSet free = board_.digits();
    for (const Cell cell : board_.cellsOf(unit))
        if (const auto digit = (*this)[cell])
            free.erase(*digit);
    return free;
}

template <typename Self, typename BoardType>
DigitSet BasicGrid<Self, BoardType>::candidates(Cell cell) const {
    if ((*this)[cell])
        return {};
    DigitSet free = board_.digits();
    for (const Cell peer : board_.peersOf(cell))
        if (const auto digit = (*this)[peer])
            free.erase(*digit);
    return free;
}

template <typename Self, typename BoardType>
auto BasicGrid<Self, BoardType>::clashes() const -> CellSet {
    PerDigit<CellSet, BoardType::mostDigits> seen;
    CellSet clashing;
    for (const Cell cell : board_.cells()) {
        if (const auto digit = (*this)[cell]) {
            if (const CellSet twins = seen[*digit] & board_.peersOf(cell); !twins.empty())
                clashing |= twins | CellSet{cell};
            seen[*digit].insert(cell);
        }
    }
    return clashing;
}

template <typename Self, typename BoardType>
bool BasicGrid<Self, BoardType>::extends(const Self& other) const {
    return std::ranges::all_of(other.board().cells(), [&](Cell cell) {
        return !other[cell] || other[cell] == (*this)[cell];
    });
}

template class BasicGrid<classic::Grid, classic::Board>;

std::optional<classic::Grid> classic::Grid::from(const lowbit::Grid& grid) {
    if (!grid.board().isClassic())
        return std::nullopt;
    Grid small;
    std::ranges::copy_n(grid.storage().begin(), cellCount, small.storage().begin());
    return small;
}

std::optional<classic::Grid> classic::Grid::fromLine(std::string_view line) {
    if (line.size() != cellCount)
        return std::nullopt;
    Grid grid;
    for (const Cell cell : allCells) {
        const char character = line[cell.index()];
        if (character >= '1' && character <= '9')
            grid.set(cell, Digit(character - '0'));
        else if (character != '.' && character != '0')
            return std::nullopt;
    }
    return grid;
}

std::array<char, classic::cellCount> classic::Grid::characters() const {
    std::array<char, cellCount> line{};
    std::ranges::transform(bytes(), line.begin(), [](std::uint8_t value) {
        return static_cast<char>(value == 0 ? '.' : '0' + value);
    });
    return line;
}

template class BasicGrid<Grid, Board>;

Grid::Grid(Board board, std::span<const std::uint8_t> values) : BasicGrid(std::move(board)) {
    assert(values.size() == this->board().cellCount());
    for (std::size_t position = 0; const Cell cell : this->board().cells())
        storage()[cell.index()] = values[position++];
}

std::optional<Grid> Grid::fromLine(std::string_view line, const Board& board) {
    if (board.isClassic())
        return classic::Grid::fromLine(line);
    std::vector<std::string> symbols;
    if (board.symbols() == Symbols::Numbers) {
        std::istringstream words{std::string(line)};
        for (std::string word; words >> word;)
            symbols.push_back(word);
    } else {
        for (const char character : line)
            symbols.emplace_back(1, character);
    }
    if (symbols.size() != board.cellCount())
        return std::nullopt;
    Grid grid(board);
    for (const Cell cell : board.cells()) {
        const std::string& symbol = symbols[board.positionOf(cell)];
        grid.set(cell, board.digitOf(symbol));
        if (!grid[cell] && symbol != "." && symbol != "0")
            return std::nullopt;
    }
    return grid;
}

Grid Grid::on(const Board& other) const {
    Grid moved(other);
    for (const Cell cell : filled() & other.cellSet())
        if (other.digits().contains(digitAt(cell)))
            moved.set(cell, digitAt(cell));
    return moved;
}

Grid::Values Grid::values() const {
    Values all;
    all.reserve(board().cellCount());
    for (const Cell cell : board().cells())
        all.push_back(storage()[cell.index()]);
    return all;
}

std::string Grid::toLine() const {
    if (const std::optional<classic::Grid> small = classic::Grid::from(*this))
        return small->toLine();
    std::string line;
    for (const Cell cell : board().cells()) {
        if (board().symbols() == Symbols::Numbers && !line.empty())
            line += ' ';
        line += (*this)[cell] ? board().symbolOf(digitAt(cell)) : ".";
    }
    return line;
}

} // namespace lowbit
