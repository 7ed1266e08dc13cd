// The regions start as boxes, or as rows, and then trade cells. In one trade, a region gives a cell
// to a neighbour and takes another cell from it, so all regions keep their size:
//
//     a a b b        a a A b
//     a a b b  --->  a B b b
//
// A trade is undone if it cuts a region in two. A trade that makes the walls between the regions
// longer is often undone too, because the regions would otherwise become thin snakes.

#include "core/generate/regions.h"

namespace lowbit {
namespace {

class RegionTrader {
public:
    explicit RegionTrader(int size)
        : board_(Board::of(size, Rules::Jigsaw).value()), regions_(board_.regions()),
          members_(static_cast<std::size_t>(size)) {
        for (const Cell cell : board_.cells()) {
            members_[regionOf(cell)].insert(cell);
            for (const Cell other : board_.cells())
                if (std::abs(cell.row() - other.row()) + std::abs(cell.column() - other.column()) ==
                    1)
                    neighbours_[cell].insert(other);
        }
    }

    Board board() const { return Board::jigsaw(regions_).value(); }

    void tryTrade(Random& random) {
        const Cell given = random.cell(board_);
        const std::size_t giver = regionOf(given);
        const std::size_t taker = regionOf(random.pick(neighbours_[given]));
        const CellSet offers = members_[taker] & around(members_[giver]);
        if (giver == taker)
            return;
        const Cell taken = random.pick(offers);
        const CellSet traded{given, taken};
        const CellSet first = members_[giver] ^ traded;
        const CellSet second = members_[taker] ^ traded;
        const int growth =
            wallsOf(first) + wallsOf(second) - wallsOf(members_[giver]) - wallsOf(members_[taker]);
        // Every two more walls halve the chance that the trade is kept.
        if ((growth > 0 && random.below(1 << growth / 2) != 0) || !isOnePiece(first) ||
            !isOnePiece(second))
            return;
        members_[giver] = first;
        members_[taker] = second;
        std::swap(regions_[board_.positionOf(given)], regions_[board_.positionOf(taken)]);
    }

    bool looksLikeAJigsaw() const {
        int rectangles = 0;
        for (const CellSet region : members_) {
            unsigned rows = 0;
            unsigned columns = 0;
            for (const Cell cell : region) {
                rows |= 1U << cell.row();
                columns |= 1U << cell.column();
            }
            if (std::has_single_bit(rows) || std::has_single_bit(columns))
                return false;
            rectangles += std::popcount(rows) * std::popcount(columns) == board_.size() ? 1 : 0;
        }
        return rectangles <= board_.size() / 4;
    }

private:
    std::size_t regionOf(Cell cell) const { return regions_[board_.positionOf(cell)]; }

    CellSet around(CellSet cells) const {
        CellSet all;
        for (const Cell cell : cells)
            all |= neighbours_[cell];
        return all;
    }

    /// Returns the length of the region's outline.
    int wallsOf(CellSet region) const {
        int walls = 0;
        for (const Cell cell : region)
            walls += 4 - (neighbours_[cell] & region).size();
        return walls;
    }

    bool isOnePiece(CellSet region) const {
        for (CellSet front{region.first()}; !front.empty(); front = around(front) & region)
            region -= front;
        return region.empty();
    }

    Board board_;
    Board::Regions regions_;
    std::vector<CellSet> members_; ///< The cells of each region.
    PerCell<CellSet> neighbours_;  ///< The cells above, below, left and right of each cell.
};

} // namespace

Board randomJigsaw(int size, Random& random) {
    RegionTrader trader(size);
    do {
        for (int tries = 30 * size * size; tries > 0; --tries)
            trader.tryTrade(random);
    } while (!trader.looksLikeAJigsaw());
    return trader.board();
}

} // namespace lowbit
