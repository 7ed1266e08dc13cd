#pragma once

#include "core/board/grid.h"

namespace lowbit {

/// A probability, from 0 to 1.
using Probability = float;
/// If what was read in a cell has a lower probability than this, the user is asked to check the
/// cell.
inline constexpr Probability sure = 0.9F;

/// Red, green and blue, from 0 to 255.
using Rgb = std::array<float, 3>;

/// What one cell of a picture seems to hold, as a probability for a blank and for each digit. The
/// rules of Sudoku have not been used for these probabilities.
struct CellReading {
    Probability blank = 1; ///< A cell that holds only pencil marks counts as blank.
    PerDigit<Probability> digits{};
    /// The probability that the cell's digit, if it has one, is a player's entry and not a clue.
    Probability entry = 0;
    Rgb paper{};
    Rgb ink{};

    Probability chanceOf(std::optional<Digit> digit) const {
        return digit ? digits[*digit] : blank;
    }
    bool looksLikeAClue() const { return likeliest() && entry < 0.5F; }
    bool showsAClearDigit() const { return likeliest() && chanceOf(likeliest()) >= sure; }
    std::optional<Digit> likeliest() const {
        std::optional<Digit> best;
        for (const Digit digit : classic::allDigits)
            if (digits[digit] > chanceOf(best))
                best = digit;
        return best;
    }
};

using Readings = classic::PerCell<CellReading>;

inline Grid likeliestDigits(const Readings& readings) {
    Grid digits;
    for (const Cell cell : classic::allCells)
        digits.set(cell, readings[cell].likeliest());
    return digits;
}

inline int clearDigitsIn(const Readings& readings) {
    int clear = 0;
    for (const CellReading& cell : readings.items)
        clear += cell.showsAClearDigit() ? 1 : 0;
    return clear;
}

} // namespace lowbit
