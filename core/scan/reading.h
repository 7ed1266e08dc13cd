#pragma once

#include "core/board/grid.h"

namespace lowbit {

/// From 0 to 1.
using Probability = float;
/// A reading that is less likely than this is doubtful.
inline constexpr Probability sure = 0.9F;

/// Red, green and blue, from 0 to 255.
using Rgb = std::array<float, 3>;

/// What one cell of a picture looks like, before any thought of the rules.
struct CellReading {
    Probability blank = 1; ///< Pencil marks alone are a blank.
    PerDigit<Probability> digits{};
    Probability entry = 0; ///< That the digit is a player's, if there is one.
    Rgb paper{};
    Rgb ink{};

    Probability chanceOf(std::optional<Digit> digit) const {
        return digit ? digits[*digit] : blank;
    }
    bool looksLikeAClue() const { return likeliest() && entry < 0.5F; }
    bool showsAClearDigit() const { return likeliest() && chanceOf(likeliest()) >= sure; }
    std::optional<Digit> likeliest() const {
        std::optional<Digit> best;
        for (const Digit digit : DigitSet::all())
            if (digits[digit] > chanceOf(best))
                best = digit;
        return best;
    }
};

using Readings = PerCell<CellReading>;

inline Grid likeliestDigits(const Readings& readings) {
    Grid digits;
    for (const Cell cell : allCells)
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
