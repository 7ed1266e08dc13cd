#include "core/formats/earlier_puzzles.h"

#include "core/formats/record.h"

#include <algorithm>

namespace lowbit {
namespace {

bool isSolvedBy(const classic::Grid& puzzle, const classic::Grid& full) {
    return std::ranges::equal(puzzle.bytes(), full.bytes(),
                              [](int clue, int digit) { return clue == 0 || clue == digit; }) &&
           puzzle != full && puzzle.filled().size() >= fewestCluesOfAPuzzle;
}

/// The rules are not compared, because a text does not repeat them for the solution.
bool isSolvedBy(const Grid& puzzle, const Grid& full) {
    return puzzle.board().size() == full.board().size() && full.extends(puzzle) &&
           !isFull(puzzle) && puzzle.filled().size() >= fewestCluesOn(puzzle.board());
}

} // namespace

template <typename GridType>
bool EarlierPuzzles::Ring<GridType>::hasSolution(const GridType& full) {
    if (puzzles.empty())
        return false;
    if (isSolvedBy(at(added - 1), full))
        return true;
    const std::size_t tried = searchesLeft > 0 ? puzzles.size() : 1;
    for (std::size_t index = expected; index < expected + tried; ++index) {
        if (isSolvedBy(at(index), full)) {
            expected = index + 1;
            return true;
        }
    }
    searchesLeft = std::max(0, searchesLeft - 1);
    return false;
}

void EarlierPuzzles::add(const Grid& clues) {
    if (const std::optional<classic::Grid> small = classic::Grid::from(clues))
        classic_.add(*small);
    else
        others_.add(clues);
}

bool EarlierPuzzles::hasSolution(const Grid& grid) {
    if (!isFull(grid))
        return false;
    const std::optional<classic::Grid> small = classic::Grid::from(grid);
    return (small && classic_.hasSolution(*small)) || others_.hasSolution(grid);
}

bool EarlierPuzzles::lastAgreesWith(const Grid& digits) const {
    if (classic_.puzzles.empty())
        return false;
    const Grid last = classic_.at(classic_.added - 1);
    const Grid both = Position{last, digits}.digits();
    return last.filled().size() >= fewestCluesOfAPuzzle && !isFull(last) && both.extends(last) &&
           both.clashes().empty();
}

} // namespace lowbit
