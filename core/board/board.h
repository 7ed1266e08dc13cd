#pragma once

// A board is a size and a list of "units". Each unit must hold every digit once. All boards have
// their rows and columns as units, and the rules say which units they have besides:
//
//     Classic        Diagonal       Windoku            Jigsaw
//     a a | b b      \ . | . /      . . . . . ...      a a a b
//     a a | b b      . \ | / .      . w w w . ...      c a b b
//     ----+----      ----+----      . w w w . ...      c c d b
//     c c | d d      . / | \ .      . w w w . ...      c d d d
//     c c | d d      / . | . \      . . . . . ...
//     boxes          boxes and      boxes and four     regions of any
//                    two diagonals  more boxes         connected shape
//
// The solvers ask the board only for its units, so they need no code for any particular rules.

#include "core/board/cell_set.h"
#include "core/board/symbols.h"
#include "core/board/unit.h"

#include <memory>
#include <span>

namespace lowbit {

enum class Rules : std::uint8_t { Classic, Diagonal, Windoku, Jigsaw };
inline constexpr std::array allRules{Rules::Classic, Rules::Diagonal, Rules::Windoku,
                                     Rules::Jigsaw};
/// The name of each of the Rules in files and on the command line.
inline constexpr auto rulesKeywords =
    std::to_array<std::string_view>({"classic", "diagonal", "windoku", "jigsaw"});

/// Why the regions of a jigsaw are not finished.
struct RegionFault {
    enum class Kind : std::uint8_t { WrongSize, NotConnected };
    Kind kind = Kind::WrongSize;
    Unit region{};
};

/// The shape of a puzzle. A board is a value that never changes, and is cheap to copy.
class Board {
public:
    using CellSet = lowbit::CellSet;
    template <typename T>
    using PerCell = lowbit::PerCell<T>;
    static constexpr std::size_t mostDigits = largestSize;
    static constexpr std::size_t mostCells = Cell::Numbering::count;
    static constexpr std::size_t mostUnits = 3 * largestSize + 2;
    /// The position of each cell's region, counting from 0. The cells are in reading order.
    using Regions = std::vector<std::uint8_t>;

    /// Makes the classic 9 by 9 board.
    Board() = default;
    /// Returns nothing if sizesFor() does not list the size. A jigsaw starts with its boxes as its
    /// regions, or with its rows if its size has no boxes.
    static std::optional<Board> of(int size, Rules rules = Rules::Classic);
    /// Returns a jigsaw. Its size is any size that some rules have, and each region's position must
    /// be below that size. Otherwise this returns nothing. The regions may have a regionFault().
    static std::optional<Board> jigsaw(const Regions& regions);
    /// Returns the sizes of the new boards that can have these rules, in ascending order.
    static std::span<const int> sizesFor(Rules rules);

    int size() const { return size_; }
    Rules rules() const { return rules_; }
    bool isClassic() const { return tables_ == nullptr; }
    /// Returns how many rows a box has, or 0 for a jigsaw.
    int boxHeight() const;

    DigitSet digits() const { return DigitSet::upTo(size_); }
    Symbols symbols() const { return symbols_; }
    /// Returns the same board with other symbols. A board of up to nine digits stays as it is.
    Board withSymbols(Symbols symbols) const;
    std::string symbolOf(Digit digit) const { return lowbit::symbolOf(digit, symbols_); }
    /// Returns the digit that the text stands for, or nothing if this board has no such digit.
    std::optional<Digit> digitOf(std::string_view text) const;

    /// Returns all cells in reading order.
    std::span<const Cell> cells() const { return tables().cells; }
    std::size_t cellCount() const { return std::size_t{size_} * size_; }
    CellSet cellSet() const { return tables().cellSet; }
    bool contains(Cell cell) const { return cell.row() < size_ && cell.column() < size_; }
    /// Returns the cell's index in cells().
    std::size_t positionOf(Cell cell) const {
        return static_cast<std::size_t>(cell.row()) * size_ +
               static_cast<std::size_t>(cell.column());
    }

    /// Returns the rows, the columns, the boxes or regions, and then any other units.
    std::span<const Unit> units() const { return tables().units; }
    /// Returns the unit's index in units().
    std::size_t indexOf(Unit unit) const { return tables().unitIndexes[unit.index()]; }
    /// Returns the cell's row, its column, its box or region, and then its other units.
    std::span<const Unit> unitsOf(Cell cell) const {
        const CellFacts& facts = tables().ofCells[cell.index()];
        return {facts.units.data(), facts.unitCount};
    }
    /// For each unit of unitsOf(), returns the cell's index in cellsInOrder() of that unit.
    std::span<const std::uint8_t> placesOf(Cell cell) const {
        const CellFacts& facts = tables().ofCells[cell.index()];
        return {facts.places.data(), facts.unitCount};
    }
    /// Returns the cell's box, or its region in a jigsaw.
    Unit boxOf(Cell cell) const { return unitsOf(cell)[2]; }
    CellSet cellsOf(Unit unit) const { return tables().ofUnits[indexOf(unit)].cells; }
    /// Returns the unit's cells in reading order. Only the first size() items have a meaning.
    const std::array<Cell, largestSize>& cellsInOrder(Unit unit) const {
        return tables().ofUnits[indexOf(unit)].inOrder;
    }
    /// Returns the cell's "peers": the other cells that share a unit with it.
    CellSet peersOf(Cell cell) const { return tables().ofCells[cell.index()].peers; }

    /// Returns the positions of the boxes, or of the regions in a jigsaw.
    Regions regions() const;
    /// Returns what must follow the cells of a one-line puzzle, so that the line keeps its rules.
    /// That is a letter for each cell's region, or a note such as " # rules: diagonal", or nothing.
    std::string rulesSuffix() const;
    /// While someone draws a jigsaw, a region may have too many cells, or consist of several
    /// pieces. Such a board has no solution. This returns the faults, at most one for each region.
    std::span<const RegionFault> regionFaults() const { return tables().faults; }

    /// Boards are equal if they have the same units and the same symbols.
    friend bool operator==(const Board& a, const Board& b) {
        return a.symbols_ == b.symbols_ &&
               (a.tables_ == b.tables_ || (a.rules_ == Rules::Jigsaw && b.rules_ == Rules::Jigsaw &&
                                           a.regions() == b.regions()));
    }

private:
    struct CellFacts {
        CellSet peers;
        std::array<Unit, 5> units; ///< The middle cell of a diagonal board is in five units.
        std::array<std::uint8_t, 5> places{};
        std::uint8_t unitCount = 0;
    };
    struct UnitFacts {
        CellSet cells;
        std::array<Cell, largestSize> inOrder;
    };
    struct Tables {
        Tables(int size, Rules rules, const Regions& regions);
        void add(Unit unit, CellSet members);

        std::vector<Cell> cells;
        CellSet cellSet;
        std::vector<Unit> units;
        std::vector<CellFacts> ofCells; ///< Indexed by Cell::index().
        std::vector<UnitFacts> ofUnits; ///< Indexed like `units`.
        std::array<std::uint8_t, Unit::Numbering::count> unitIndexes{};
        std::vector<RegionFault> faults;
    };

    Board(int size, Rules rules, std::shared_ptr<const Tables> tables)
        : tables_(std::move(tables)), size_(static_cast<std::uint8_t>(size)), rules_(rules) {}
    const Tables& tables() const { return tables_ ? *tables_ : classicTables(); }
    static const Tables& classicTables();

    std::shared_ptr<const Tables> tables_; ///< It is null for the classic board.
    std::uint8_t size_ = 9;
    Rules rules_ = Rules::Classic;
    Symbols symbols_ = Symbols::Digits;
};

} // namespace lowbit
