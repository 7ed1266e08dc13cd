#pragma once

// The rule of each strategy. A rule is a function that takes a grid with at least one empty cell,
// and returns a Node (see node.h) that says what to try next. A node is usually a cell with its
// candidates.
//
// This header is private to core/search. The rules are defined here so that the compiler can inline
// them into the search's loop. Other folders call chooseNode() in choose.h.

#include "core/search/arcs.h"
#include "core/search/strategies.h"

#include <algorithm>

namespace lowbit::rules {

/// Returns the same cell as CellSet::first(), but without an `if` that tests which of the set's two
/// 64-bit words holds the cell. The chosen cells can be anywhere in the grid, so the processor
/// would often predict that `if` wrongly, which is slow.
inline Cell firstOf(classic::CellSet cells) {
    const auto [low, high] = std::bit_cast<std::array<std::uint64_t, 2>>(cells);
    // Setting this bit makes sure that the argument of countr_zero() is never 0. The compiler can
    // then leave out its test for 0.
    constexpr std::uint64_t topBit = std::uint64_t{1} << 63;
    const std::uint64_t inHigh = -std::uint64_t{low == 0}; // All bits set, or no bit set.
    return Cell(static_cast<std::size_t>(std::countr_zero(low | (high & inHigh) | topBit)) +
                (inHigh & 64));
}

inline Cell firstOf(CellSet cells) {
    return cells.first();
}

/// Chooses the first empty cell.
template <typename GridType>
Node sequential(const Masks<GridType>& grid) {
    return grid.nodeFor(grid.blanks().first());
}

/// Chooses a cell with no candidate if there is such a cell, and otherwise the first empty cell.
template <typename GridType>
Node forward(const Masks<GridType>& grid) {
    const auto deadEnds = grid.withNoCandidate();
    return deadEnds.empty() ? sequential(grid) : Node(firstOf(deadEnds), DigitSet{});
}

/// Chooses the cell with the fewest candidates. A tie goes to the first cell.
template <typename GridType>
Node mrv(const Masks<GridType>& grid) {
    // Usually some cell has no candidate or only one. These two cases are quicker to find than the
    // lowest count in general, so they are tested first.
    if (const auto deadEnds = grid.withNoCandidate(); !deadEnds.empty())
        return {firstOf(deadEnds), DigitSet{}};
    const auto forced = grid.withAtMostOneCandidate();
    return grid.nodeFor(firstOf(forced.empty() ? grid.fewestCandidates() : forced));
}

/// Chooses the cell with the fewest candidates. A tie between cells with two or more candidates
/// goes to the cell with the most empty peers.
template <typename GridType>
Node degree(const Masks<GridType>& grid) {
    const auto tied = grid.fewestCandidates();
    Cell best = firstOf(tied);
    if (grid.candidates(best).hasSeveral()) {
        int most = -1;
        for (const Cell cell : tied) {
            if (const int peers = grid.emptyPeers(cell); peers > most) {
                best = cell;
                most = peers;
            }
        }
    }
    return grid.nodeFor(best);
}

/// Sorts the candidates of the node by cost, lowest first. The cost of a candidate is
/// the number of empty peers that would lose the digit if it were placed. This is an insertion
/// sort, so candidates of equal cost keep their order.
template <typename GridType>
void putLeastConstrainingFirst(const Masks<GridType>& grid, Node& node) {
    for (std::size_t turn = 1; turn < node.count(); ++turn) {
        const int cost = grid.costOf(node.candidate(turn));
        std::size_t to = turn;
        while (to > 0 && grid.costOf(node.candidate(to - 1)) > cost)
            --to;
        node.promote(turn, to);
    }
}

/// Chooses the same cell as degree(), and first tries the digit that the fewest empty peers have as
/// a candidate.
template <typename GridType>
Node lcv(const Masks<GridType>& grid) {
    Node node = degree(grid);
    putLeastConstrainingFirst(grid, node);
    return node;
}

/// Chooses the same cell as mrv(), unless some digit has fewer possible cells ("places") in a unit
/// than that cell has candidates. In that case it chooses to try each place of the digit. Only a
/// digit with fewer than `placeLimit` places is considered.
template <typename GridType>
Node cellOrDigit(const Masks<GridType>& grid, std::size_t placeLimit) {
    const Node cellNode = mrv(grid);
    const auto found =
        cellNode.count() == 0
            ? std::nullopt
            : grid.fewestPlacesBelow(static_cast<int>(std::min(cellNode.count(), placeLimit)));
    return found ? grid.nodeFor(found->unit, found->digit) : cellNode;
}

/// Prefers a digit to a cell only if the digit has one place in a unit, or no place.
template <typename GridType>
Node singles(const Masks<GridType>& grid) {
    return cellOrDigit(grid, 2);
}

/// Prefers a digit to a cell whenever that leaves fewer candidates to try.
template <typename GridType>
Node exactCover(const Masks<GridType>& grid) {
    return cellOrDigit(grid, largestSize);
}

/// Chooses like mrv(), but counts only the candidates that arc consistency leaves.
template <typename GridType>
Node arcConsistency(const Masks<GridType>& grid) {
    const Domains domains(grid);
    Cell best = domains.emptied().value_or(grid.blanks().first());
    for (const Cell cell : grid.blanks())
        if (domains[cell].size() < domains[best].size())
            best = cell;
    return {best, domains[best]};
}

/// A strategy's rule, and the counts that the rule reads from the grid.
template <typename GridType>
struct Row {
    Strategy id;
    Node (*choose)(const Masks<GridType>&);
    Counting counting;
};

// clang-format off
template <typename GridType>
inline constexpr auto table = std::to_array<Row<GridType>>({
    {Strategy::Sequential, sequential, Counting::Nothing},
    {Strategy::Forward,    forward,    Counting::CandidatesOnly},
    {Strategy::Mrv,        mrv,        Counting::CandidatesOnly},
    {Strategy::Degree,     degree,     Counting::CandidatesOnly},
    {Strategy::Lcv,        lcv,        Counting::CandidatesOnly},
    {Strategy::Singles,    singles,    Counting::CandidatesAndPlaces},
    {Strategy::ExactCover, exactCover, Counting::CandidatesAndPlaces},
    {Strategy::ArcConsistency, arcConsistency, Counting::Nothing},
});
// clang-format on
static_assert(std::ranges::equal(table<Grid>, strategyTable, {}, &Row<Grid>::id, &StrategyRow::id),
              "Every strategy needs a rule, in the order of strategyTable.");

/// Returns the counts that the strategy reads. The strategy must not be Strategy::Log.
constexpr Counting countingOf(Strategy strategy) {
    return table<Grid>.at(static_cast<std::size_t>(strategy)).counting;
}

/// Calls the rule of a strategy that is known at compile time, so that the call can be inlined.
template <Strategy strategy, typename GridType>
Node choose(const Masks<GridType>& grid) {
    constexpr auto rule = table<GridType>.at(static_cast<std::size_t>(strategy)).choose;
    return rule(grid);
}

/// The counts that the grid must keep for a strategy that is known at compile time.
template <Strategy strategy>
inline constexpr Counting counting = countingOf(strategy);

} // namespace lowbit::rules
