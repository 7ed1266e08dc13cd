#pragma once

// A strategy is a function that picks the next node of a grid that still has an empty cell.

#include "core/search/masked_grid.h"

#include <string_view>
#include <tuple>

namespace lowbit {

namespace strategies {

/// CellSet::first() without its branch, which a cell from anywhere in the grid would mispredict.
inline Cell firstOf(CellSet cells) {
    const auto [low, high] = std::bit_cast<std::array<std::uint64_t, 2>>(cells);
    constexpr std::uint64_t topBit = std::uint64_t{1} << 63; // Spares a test for zero.
    const std::uint64_t inHigh = -std::uint64_t{low == 0};
    return Cell(static_cast<std::size_t>(std::countr_zero(low | (high & inHigh) | topBit)) +
                (inHigh & 64));
}

inline Node digitsOf(const MaskedGrid& grid, Cell cell) {
    return {cell, grid.candidates(cell)};
}

/// The first empty cell.
inline Node sequential(const MaskedGrid& grid) {
    return digitsOf(grid, grid.blanks().first());
}

/// The cell with the fewest candidates; on a tie, the first.
inline Node mrv(const MaskedGrid& grid) {
    // Most nodes are dead ends or forced, and those take less work to find.
    if (const CellSet doomed = grid.withNoCandidate(); !doomed.empty())
        return {firstOf(doomed), DigitSet{}};
    const CellSet forced = grid.withAtMostOneCandidate();
    return digitsOf(grid, firstOf(forced.empty() ? grid.fewestCandidates() : forced));
}

/// The first empty cell, unless some cell has no candidate.
inline Node forward(const MaskedGrid& grid) {
    const CellSet doomed = grid.withNoCandidate();
    return doomed.empty() ? sequential(grid) : Node(firstOf(doomed), DigitSet{});
}

/// As mrv, but a tie between guesses goes to the cell with the most empty peers.
inline Node degree(const MaskedGrid& grid) {
    const CellSet tied = grid.fewestCandidates();
    Cell best = firstOf(tied);
    if (grid.candidates(best).hasSeveral()) {
        int most = -1;
        for (const Cell cell : tied)
            if (const int peers = grid.emptyPeers(cell); peers > most)
                std::tie(best, most) = std::pair(cell, peers);
    }
    return digitsOf(grid, best);
}

/// How many empty peers would lose a candidate.
inline int costOf(const MaskedGrid& grid, Candidate option) {
    return (grid.placesOf(option.digit) & peersOf(option.cell)).size();
}

/// The node with its cheapest options first.
inline Node leastConstrainingFirst(const MaskedGrid& grid, Node node) {
    for (std::size_t turn = 1; turn < node.count(); ++turn) {
        const int cost = costOf(grid, node.option(turn));
        std::size_t to = turn;
        while (to > 0 && costOf(grid, node.option(to - 1)) > cost)
            --to;
        node.promote(turn, to);
    }
    return node;
}

inline Node lcv(const MaskedGrid& grid) {
    return leastConstrainingFirst(grid, degree(grid));
}

/// As mrv, unless a digit has fewer places in a unit than that, and fewer than `limit`.
inline Node fewestOptions(const MaskedGrid& grid, std::size_t limit) {
    const Node ofCell = mrv(grid);
    const auto found =
        ofCell.count() == 0
            ? std::nullopt
            : grid.fewestPlacesBelow(static_cast<int>(std::min(ofCell.count(), limit)));
    return found ? Node(found->unit, found->digit, grid.placesOf(found->digit)) : ofCell;
}

inline Node singles(const MaskedGrid& grid) {
    return fewestOptions(grid, 2);
}

inline Node exactCover(const MaskedGrid& grid) {
    return fewestOptions(grid, 9);
}

} // namespace strategies

/// The seven strategies, each building on those before it. The installed `Strategy` has just two.
enum class Strategy : std::uint8_t {
    Sequential,
    Forward,
    Mrv,
    Degree,
    Lcv,
    Singles,
    ExactCover,
    Log, ///< Whatever a Script does. It has no row in the table.
};

struct StrategyRow {
    Strategy id;
    std::string_view keyword; ///< As the command line spells it.
    Node (*choose)(const MaskedGrid&);
    MaskedGrid::Counting counting;
};

// clang-format off
inline constexpr auto strategyTable = std::to_array<StrategyRow>({
    {Strategy::Sequential, "sequential",  strategies::sequential, MaskedGrid::Counting::Nothing},
    {Strategy::Forward,    "forward",     strategies::forward,    MaskedGrid::Counting::Candidates},
    {Strategy::Mrv,        "mrv",         strategies::mrv,        MaskedGrid::Counting::Candidates},
    {Strategy::Degree,     "degree",      strategies::degree,     MaskedGrid::Counting::Candidates},
    {Strategy::Lcv,        "lcv",         strategies::lcv,        MaskedGrid::Counting::Candidates},
    {Strategy::Singles,    "singles",     strategies::singles,    MaskedGrid::Counting::CandidatesAndPlaces},
    {Strategy::ExactCover, "exact-cover", strategies::exactCover, MaskedGrid::Counting::CandidatesAndPlaces},
});
// clang-format on

constexpr const StrategyRow& rowOf(Strategy strategy) {
    return strategyTable.at(static_cast<std::size_t>(strategy));
}

} // namespace lowbit
