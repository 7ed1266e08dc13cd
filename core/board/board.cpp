#include "core/board/board.h"

#include <map>

namespace lowbit {
namespace {

/// Returns the height of the boxes that are as nearly square as possible. For a prime number, that
/// is 1, so the boxes are the rows.
int boxHeightFor(int size) {
    int height = 1;
    for (int divisor = 2; divisor * divisor <= size; ++divisor)
        height = size % divisor == 0 ? divisor : height;
    return height;
}

Board::Regions boxesFor(int size) {
    const int height = boxHeightFor(size);
    Board::Regions boxes;
    for (int row = 0; row < size; ++row)
        for (int column = 0; column < size; ++column)
            boxes.push_back(
                static_cast<std::uint8_t>(row / height * height + column / (size / height)));
    return boxes;
}

/// Returns whether each cell can be reached from the others by steps up, down, left and right.
bool isConnected(CellSet cells) {
    for (CellSet reached{cells.first()}; !reached.empty();) {
        const Cell cell = reached.first();
        reached.erase(cell);
        cells.erase(cell);
        for (const Cell other : cells)
            if (std::abs(other.row() - cell.row()) + std::abs(other.column() - cell.column()) == 1)
                reached.insert(other);
    }
    return cells.empty();
}

} // namespace

Board::Tables::Tables(int size, Rules rules, const Regions& regions) {
    for (int row = 0; row < size; ++row) {
        for (int column = 0; column < size; ++column) {
            cells.emplace_back(row, column);
            cellSet.insert(cells.back());
        }
    }
    ofCells.resize(cells.back().index() + 1);

    const auto addUnits = [this](Unit::Kind kind, int count, auto belongs) {
        for (int position = 0; position < count; ++position) {
            CellSet members;
            for (const Cell cell : cells)
                if (belongs(cell.row(), cell.column(), position))
                    members.insert(cell);
            add({kind, position}, members);
        }
    };
    using enum Unit::Kind;
    addUnits(Row, size, [](int row, int /*column*/, int position) { return row == position; });
    addUnits(Column, size,
             [](int /*row*/, int column, int position) { return column == position; });
    addUnits(rules == Rules::Jigsaw ? Region : Box, size, [&](int row, int column, int position) {
        const int cell = row * size + column;
        return regions[static_cast<std::size_t>(cell)] == position;
    });
    addUnits(Diagonal, rules == Rules::Diagonal ? 2 : 0, [size](int row, int column, int position) {
        return row == (position == 0 ? column : size - 1 - column);
    });
    addUnits(Window, rules == Rules::Windoku ? 4 : 0, [](int row, int column, int position) {
        return row % 4 != 0 && column % 4 != 0 && row / 4 * 2 + column / 4 == position;
    });

    for (const Unit unit : units) {
        const CellSet members = ofUnits[unitIndexes[unit.index()]].cells;
        if (members.size() != size)
            faults.push_back({RegionFault::Kind::WrongSize, unit});
        else if (unit.kind() == Region && !isConnected(members))
            faults.push_back({RegionFault::Kind::NotConnected, unit});
    }
}

void Board::Tables::add(Unit unit, CellSet members) {
    unitIndexes[unit.index()] = static_cast<std::uint8_t>(units.size());
    units.push_back(unit);
    UnitFacts& facts = ofUnits.emplace_back(UnitFacts{members, {}});
    std::uint8_t place = 0;
    for (const Cell cell : members) {
        CellFacts& ofCell = ofCells[cell.index()];
        ofCell.peers |= members - CellSet{cell};
        ofCell.units[ofCell.unitCount] = unit;
        ofCell.places[ofCell.unitCount++] = place;
        facts.inOrder[place] = cell;
        // A region that is being drawn may have more cells than fit.
        place = std::min<std::uint8_t>(place + 1, largestSize - 1);
    }
}

const Board::Tables& Board::classicTables() {
    static const Tables tables(9, Rules::Classic, boxesFor(9));
    return tables;
}

std::span<const int> Board::sizesFor(Rules rules) {
    static constexpr std::array withBoxes{4, 6, 8, 9, 12, 16};
    static constexpr std::array withWindows{9};
    static constexpr std::array withRegions{4, 5, 6, 7, 8, 9};
    if (rules == Rules::Windoku)
        return withWindows;
    return rules == Rules::Jigsaw ? withRegions : withBoxes;
}

std::optional<Board> Board::of(int size, Rules rules) {
    if (size == 9 && rules == Rules::Classic)
        return Board();
    static const auto allTables = [] {
        std::map<std::pair<int, Rules>, Tables> made;
        for (const Rules some : allRules)
            for (const int each : sizesFor(some))
                made.try_emplace({each, some}, each, some, boxesFor(each));
        return made;
    }();
    const auto found = allTables.find({size, rules});
    if (found == allTables.end())
        return std::nullopt;
    // These tables live for ever. A pointer without an owner is copied without counting the copies.
    return Board(size, rules, {std::shared_ptr<void>(), &found->second});
}

std::optional<Board> Board::jigsaw(const Regions& regions) {
    for (const Rules rules : allRules)
        for (const int size : sizesFor(rules))
            if (std::ssize(regions) == std::ptrdiff_t{size} * size &&
                std::ranges::max(regions) < size)
                return Board(size, Rules::Jigsaw,
                             std::make_shared<Tables>(size, Rules::Jigsaw, regions));
    return std::nullopt;
}

int Board::boxHeight() const {
    return rules_ == Rules::Jigsaw ? 0 : boxHeightFor(size_);
}

Board Board::withSymbols(Symbols symbols) const {
    Board board = *this;
    board.symbols_ = size_ > 9 ? symbols : Symbols::Digits;
    return board;
}

std::optional<Digit> Board::digitOf(std::string_view text) const {
    const std::optional<Digit> digit = lowbit::digitOf(text, symbols_);
    return digit && digits().contains(*digit) ? digit : std::nullopt;
}

Board::Regions Board::regions() const {
    Regions positions;
    for (const Cell cell : cells())
        positions.push_back(static_cast<std::uint8_t>(boxOf(cell).position()));
    return positions;
}

std::string Board::rulesSuffix() const {
    if (rules_ == Rules::Classic)
        return {};
    if (rules_ != Rules::Jigsaw)
        return " # rules: " + std::string(rulesKeywords.at(static_cast<std::size_t>(rules_)));
    std::string letters = " ";
    for (const std::uint8_t region : regions())
        letters += static_cast<char>('A' + region);
    return letters;
}

} // namespace lowbit
