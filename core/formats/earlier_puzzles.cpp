#include "core/formats/earlier_puzzles.h"

#include "core/board/position.h"

#include <algorithm>

namespace lowbit {

void EarlierPuzzles::add(const Grid& clues) {
    // After 100 puzzles, assume that the file is large and reserve memory for `most` puzzles. The
    // vector then does not have to be copied again and again as it grows.
    constexpr std::size_t largeFileSize = 100;
    if (puzzles_.size() == largeFileSize)
        puzzles_.reserve(most);
    if (puzzles_.size() < most)
        puzzles_.push_back(clues);
    else
        puzzles_[added_ % most] = clues;
    ++added_;
}

bool EarlierPuzzles::isSolvedBy(std::size_t index, const Grid& full) const {
    const Grid& puzzle = puzzles_[index % puzzles_.size()];
    return std::ranges::equal(puzzle.values(), full.values(),
                              [](int clue, int digit) { return clue == 0 || clue == digit; }) &&
           puzzle != full && puzzle.filled().size() >= fewestCluesOfAPuzzle;
}

bool EarlierPuzzles::lastAgreesWith(const Grid& digits) const {
    if (puzzles_.empty())
        return false;
    const Grid& last = puzzles_[(added_ - 1) % puzzles_.size()];
    const Grid both = Position{last, digits}.digits();
    return last.filled().size() >= fewestCluesOfAPuzzle && !last.blanks().empty() &&
           both.extends(last) && both.clashes().empty();
}

bool EarlierPuzzles::hasSolution(const Grid& grid) {
    if (puzzles_.empty() || !grid.blanks().empty())
        return false;
    if (isSolvedBy(added_ - 1, grid))
        return true;
    const std::size_t tried = searchesLeft_ > 0 ? puzzles_.size() : 1;
    for (std::size_t index = expected_; index < expected_ + tried; ++index) {
        if (isSolvedBy(index, grid)) {
            expected_ = index + 1;
            return true;
        }
    }
    searchesLeft_ = std::max(0, searchesLeft_ - 1);
    return false;
}

} // namespace lowbit
