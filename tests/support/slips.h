#pragma once

#include "core/board/random.h"
#include "core/diagnosis/repair.h"

namespace lowbit {

/// Returns the puzzle with one random typing error of this kind. Sometimes that changes nothing.
inline Grid mistyped(Grid puzzle, Slip slip, Random& random) {
    const Cell clue = random.pick(puzzle.filled());
    const int row = clue.row();
    const Cell beside(row, clue.column() == 0   ? 1
                           : clue.column() == 8 ? 7
                                                : clue.column() + 2 * random.below(2) - 1);
    switch (slip) {
    case Slip::WrongDigit:
        return puzzle.with(clue, random.pick(classic::allDigits - DigitSet{puzzle[clue].value()}));
    case Slip::MisplacedClue:
    case Slip::SwappedClues:
        if (puzzle[beside].has_value() != (slip == Slip::SwappedClues))
            return puzzle;
        return puzzle.with(beside, puzzle[clue]).with(clue, puzzle[beside]);
    case Slip::MissingClue:
        return puzzle.with(clue, std::nullopt);
    case Slip::ExtraClue:
        return puzzle.with(random.pick(puzzle.blanks()), random.digit());
    case Slip::DroppedCell:
    case Slip::DoubledCell: {
        std::string keys = puzzle.toLine();
        const std::size_t at = random.below(cellCount);
        if (slip == Slip::DroppedCell)
            keys.erase(at, 1).push_back('.');
        else
            // Typing one character twice gives 82 characters. The cursor stops at the last cell, so
            // character 82 overwrites character 81.
            keys.insert(at, 1, keys[at]).erase(80, 1);
        return Grid::fromLine(keys).value();
    }
    case Slip::ShiftedRow:
        break;
    }
    const Grid before = puzzle;
    const bool right = random.below(2) == 0;
    if (!right && before[{row, 0}])
        return puzzle;
    for (int column = 0; column < 9; ++column) {
        const int from = right ? column - 1 : column + 1;
        puzzle.set({row, column}, from < 0 || from > 8 ? std::nullopt : before[{row, from}]);
    }
    return puzzle;
}

} // namespace lowbit
