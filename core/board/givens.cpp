#include "core/board/givens.h"

namespace lowbit {

Givens::Givens(const Grid& grid, const PerCell<DigitSet>& excludedDigits)
    : clues(grid), excluded(excludedDigits) {
    if (isSukaku())
        for (const Cell cell : clues.filled())
            excluded[cell] = {};
}

DigitSet Givens::allowedIn(Cell cell) const {
    const std::optional<Digit> clue = clues[cell];
    return clue ? DigitSet{*clue} : board().digits() - excluded[cell];
}

std::string Givens::toLine() const {
    if (!isSukaku())
        return clues.toLine();
    std::string line;
    for (const Cell cell : board().cells())
        for (const Digit digit : board().digits())
            line += allowedIn(cell).contains(digit) ? board().symbolOf(digit) : ".";
    return line;
}

} // namespace lowbit
