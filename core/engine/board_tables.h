#pragma once

#include "core/engine/bitboard.h"
#include "core/engine/unit_mask.h"

namespace lowbit::unit_solver {

/// The shape of a board of up to `side` rows, as tables of bits. A cell is named by its position
/// in reading order, and a unit by its bit in a UnitMask. The regions must have no fault.
template <std::size_t side>
struct BoardTables {
    using Cells = Bitboard<side>;

    /// Two groups of cells that must hold the same digits, by a jigsaw's "law of leftovers".
    ///
    ///     a a a b     The top two rows hold every digit twice, and so do the regions a and b.
    ///     C a b b     Most cells are in both. The rest are "left over": C is only in the rows,
    ///     -------     and B is only in the regions. So C and B hold the same digit.
    ///     c c d B
    ///     c d d d
    struct Leftovers {
        Cells inLines;
        Cells inRegions;
    };

    explicit BoardTables(const Board& board) : size(static_cast<std::size_t>(board.size())) {
        for (std::size_t position = 0; const Cell cell : board.cells()) {
            only[position].insert(position);
            allCells |= only[position];
            unitsOf[position] = unitMaskOf(board, cell);
            allUnits |= unitsOf[position];
            forEachBit(unitsOf[position],
                       [&](std::size_t unit) { cellsOf[unit] |= only[position]; });
            ++position;
        }
        for (std::size_t cell = 0; cell < size * size; ++cell) {
            Cells seen;
            forEachBit(unitsOf[cell], [&](std::size_t unit) { seen |= cellsOf[unit]; });
            peersOf[cell] = seen - only[cell];
        }
        if (board.rules() == Rules::Jigsaw)
            addLeftovers();
    }

    std::span<const Leftovers> leftovers() const { return {leftovers_.data(), leftoverCount_}; }

    std::size_t size;
    Cells allCells;
    UnitMask allUnits = 0;
    std::array<Cells, side * side> only; ///< For each cell, the set of just that cell.
    std::array<Cells, side * side> peersOf;
    std::array<UnitMask, side * side> unitsOf{};
    std::array<Cells, 3 * side + 9> cellsOf; ///< A windoku has the most units.

private:
    /// Tries each straight cut through the board, with the regions that lie mostly before the cut.
    void addLeftovers() {
        // The units are the rows, then the columns, and then the regions.
        for (const std::size_t firstLine : {std::size_t{0}, size}) {
            Cells lines;
            for (std::size_t count = 1; count < size; ++count) {
                lines |= cellsOf[firstLine + count - 1];
                Cells regions;
                for (const Cells& region : std::span(cellsOf).subspan(2 * size, size))
                    regions |= region.onlyIf((region & lines).size() > size / 2);
                if (regions.size() == lines.size() && !(lines - regions).empty())
                    leftovers_[leftoverCount_++] = {lines - regions, regions - lines};
            }
        }
    }

    std::array<Leftovers, 2 * side> leftovers_;
    std::size_t leftoverCount_ = 0;
};

} // namespace lowbit::unit_solver
