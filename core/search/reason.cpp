#include "core/search/reason.h"

#include <algorithm>
#include <utility>

namespace lowbit {

std::vector<Contender> contendersOf(const Search& search) {
    const MaskedGrid& grid = search.masks();
    std::vector<Contender> contenders;
    for (const Cell cell : grid.blanks())
        contenders.push_back({cell, grid.candidates(cell), grid.emptyPeers(cell)});
    std::ranges::stable_sort(contenders, {}, [strategy = search.strategy()](const Contender& one) {
        const int count = one.candidates.size();
        if (strategy == Strategy::Sequential || strategy == Strategy::Forward)
            return std::pair(strategy == Strategy::Forward && count == 0 ? 0 : 1, 0);
        const bool byPeers =
            count > 1 && (strategy == Strategy::Degree || strategy == Strategy::Lcv);
        return std::pair(count, byPeers ? -one.emptyPeers : 0);
    });
    return contenders;
}

CellSet tiesOf(const Search& search) {
    const Node& node = search.pending();
    if (search.strategy() < Strategy::Mrv || search.finished() || node.unit() || node.isPicked() ||
        node.tried() > 0 || node.count() == 0)
        return {};
    return search.masks().fewestCandidates() - CellSet{node.cell()};
}

CellSet doomedCells(const Search& search) {
    CellSet doomed;
    for (const Cell cell : search.masks().blanks())
        if (search.masks().candidates(cell).empty())
            doomed.insert(cell);
    return doomed;
}

Blockers blockersOf(const Search& search) {
    const Node& node = search.pending();
    const Grid& grid = search.grid();
    CellSet clues = grid.filled();
    for (const Node& above : search.path())
        clues.erase(above.last().cell);

    // What is still possible, as each digit in turn takes some of it away.
    const PerCell<DigitSet>& excluded = search.masks().excluded();
    DigitSet digits = node.unit() ? DigitSet::all() : ~excluded[node.cell()];
    CellSet places;
    for (const Cell cell : node.unit() ? cellsOf(*node.unit()) - clues : CellSet{})
        if (!excluded[cell].contains(node.digit()))
            places.insert(cell);
    const auto blocks = [&](Cell cell) {
        const Digit digit = grid[cell].value_or(Digit());
        if (node.unit()) {
            const CellSet taken = digit == node.digit() ? peersOf(cell) : CellSet{cell};
            return std::exchange(places, places - taken).intersects(taken);
        }
        return peersOf(node.cell()).contains(cell) &&
               std::exchange(digits, digits - DigitSet{digit}).contains(digit);
    };

    Blockers blockers;
    for (const Cell clue : clues)
        if (blocks(clue))
            blockers.cells.insert(clue);
    for (const Node& above : search.path()) {
        if (blocks(above.last().cell)) {
            blockers.cells.insert(above.last().cell);
            blockers.culprits.push_back(above.last());
        }
    }
    return blockers;
}

std::optional<Fallback> fallbackOf(const Search& search) {
    std::optional<Fallback> fallback;
    int guesses = 0;
    for (const Node& node : search.path()) {
        guesses += node.isGuess() ? 1 : 0;
        if (!node.isExhausted())
            fallback = {node.option(node.tried()), node.last().cell, guesses};
    }
    return fallback;
}

} // namespace lowbit
