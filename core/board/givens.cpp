#include "core/board/givens.h"

namespace lowbit {

bool hasAnyDigit(const PerCell<DigitSet>& cells) {
    // This runs for every puzzle of a large file. Without an early exit, the compiler can turn the
    // loop into vector instructions.
    std::uint16_t all = 0;
    for (const DigitSet digits : cells.items)
        all |= digits.mask();
    return all != 0;
}

Givens::Givens(const Grid& grid, const PerCell<DigitSet>& excludedDigits)
    : clues(grid), excluded(excludedDigits) {
    if (isSukaku())
        for (const Cell cell : clues.filled())
            excluded[cell] = {};
}

DigitSet Givens::allowedIn(Cell cell) const {
    const std::optional<Digit> clue = clues[cell];
    return clue ? DigitSet{*clue} : ~excluded[cell];
}

std::string Givens::toLine() const {
    if (!isSukaku())
        return clues.toLine();
    std::string line;
    for (const Cell cell : allCells)
        for (const Digit digit : DigitSet::all())
            line += allowedIn(cell).contains(digit) ? digit.character() : '.';
    return line;
}

} // namespace lowbit
