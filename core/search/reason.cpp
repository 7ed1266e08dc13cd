#include "core/search/reason.h"

#include "core/search/propagation.h"

#include <algorithm>
#include <utility>

namespace lowbit {

std::vector<RankedCell> rankedCellsOf(const Search& search) {
    const MaskedGrid& grid = search.masks();
    std::vector<RankedCell> cells;
    const bool usesArcs = search.strategy() == Strategy::ArcConsistency;
    const PerCell<DigitSet> left =
        usesArcs ? Propagation::of(search).candidatesAtEnd() : PerCell<DigitSet>();
    for (const Cell cell : grid.blanks())
        cells.push_back(
            {cell, usesArcs ? left[cell] : grid.candidates(cell), grid.emptyPeers(cell)});
    // Each cell gets a pair of numbers as its sort key: the strategy's main criterion, and then its
    // tie-break. The lowest pair comes first, and cells with equal pairs stay in reading order.
    std::ranges::stable_sort(cells, {}, [strategy = search.strategy()](const RankedCell& ranked) {
        const int count = ranked.candidates.size();
        if (strategy == Strategy::Sequential || strategy == Strategy::Forward)
            return std::pair(strategy == Strategy::Forward && count == 0 ? 0 : 1, 0);
        const bool byPeers =
            count > 1 && (strategy == Strategy::Degree || strategy == Strategy::Lcv);
        return std::pair(count, byPeers ? -ranked.emptyPeers : 0);
    });
    return cells;
}

CellSet tiesOf(const Search& search) {
    const Node& node = search.pending();
    if (search.strategy() < Strategy::Mrv || search.finished() || node.unit() ||
        node.isOverridden() || node.tried() > 0 || node.count() == 0)
        return {};
    if (search.strategy() != Strategy::ArcConsistency)
        return search.masks().fewestCandidates() - CellSet{node.cell()};
    CellSet tied;
    for (const RankedCell& ranked : rankedCellsOf(search))
        if (ranked.candidates.size() == static_cast<int>(node.count()) &&
            ranked.cell != node.cell())
            tied.insert(ranked.cell);
    return tied;
}

CellSet cellsWithoutCandidates(const Search& search) {
    CellSet cells;
    for (const Cell cell : search.masks().blanks())
        if (search.candidates(cell).empty())
            cells.insert(cell);
    return cells;
}

bool isDeadEndByArcs(const Search& search) {
    return search.strategy() == Strategy::ArcConsistency && search.atDeadEnd() &&
           !search.candidates(search.pending().cell()).empty();
}

Blockers blockersOf(const Search& search) {
    assert(search.atDeadEnd() && !isDeadEndByArcs(search));
    const Node& node = search.pending();
    const Grid grid = search.grid();
    const Board& board = grid.board();
    CellSet clues = grid.filled();
    for (const Node& caller : search.path())
        clues.erase(caller.last().cell);

    // The dead end is a cell with no digit left, or a digit with no place left in a unit (see
    // node.h). Start with all `digits` of that cell, or all `places` of that digit. Then go through
    // the filled cells, clues first. A filled cell is a blocker if it rules out a digit or place
    // that no earlier cell has ruled out.
    const MaskedGrid& masks = search.masks();
    DigitSet digits = board.digits() - (node.unit() ? DigitSet{} : masks.excludedFrom(node.cell()));
    CellSet places;
    for (const Cell cell : node.unit() ? board.cellsOf(*node.unit()) - clues : CellSet{})
        if (!masks.excludedFrom(cell).contains(node.digit()))
            places.insert(cell);
    const auto blocks = [&](Cell cell) {
        const Digit digit = grid.digitAt(cell);
        if (node.unit()) {
            const CellSet taken = digit == node.digit() ? board.peersOf(cell) : CellSet{cell};
            return std::exchange(places, places - taken).intersects(taken);
        }
        return board.peersOf(node.cell()).contains(cell) &&
               std::exchange(digits, digits - DigitSet{digit}).contains(digit);
    };

    Blockers blockers;
    for (const Cell clue : clues)
        if (blocks(clue))
            blockers.cells.insert(clue);
    for (const Node& caller : search.path()) {
        if (blocks(caller.last().cell)) {
            blockers.cells.insert(caller.last().cell);
            blockers.placements.push_back(caller.last());
        }
    }
    return blockers;
}

std::optional<BacktrackTarget> backtrackTargetOf(const Search& search) {
    std::optional<BacktrackTarget> target;
    int guesses = 0;
    for (const Node& node : search.path()) {
        guesses += node.isGuess() ? 1 : 0;
        if (!node.isExhausted())
            target = {node.candidate(node.tried()), node.last().cell, guesses};
    }
    return target;
}

} // namespace lowbit
