#include "core/scan/handwriting.h"

#include "core/board/position.h"

#include <algorithm>
#include <cmath>

namespace lowbit {
namespace {

/// Looks at the whole page, and returns a factor for the odds that any one digit is handwritten.
/// (The odds of a probability p are p / (1 - p).) The factor is 0 if too few digits look printed,
/// 0.1 if no digit is clearly handwritten, and 1 otherwise.
float oddsOfHandwritingIn(const Readings& readings) {
    // The limit is a little below the smallest possible number of clues, because a few printed
    // digits may have been mistaken for handwriting.
    constexpr int fewestInPrint = fewestCluesOfAPuzzle - 3;
    int inPrint = 0;
    int clearlyByHand = 0;
    for (const Cell cell : likeliestDigits(readings).filled()) {
        inPrint += readings[cell].looksLikeAClue() ? 1 : 0;
        clearlyByHand += readings[cell].entry >= sure ? 1 : 0;
    }
    // Too few digits look printed, so the clues themselves are handwritten or in a font that looks
    // like handwriting. In that case, handwriting does not show that a digit is an entry.
    if (inPrint < fewestInPrint)
        return 0;
    return clearlyByHand == 0 ? 0.1F : 1;
}

/// Returns how much the ink colours of two digits differ. Each ink colour is divided by the colour
/// of the paper in the same cell, so that shadows have no effect.
float inkDistance(const CellReading& one, const CellReading& other) {
    const auto gap = [&](std::size_t channel) {
        return one.ink[channel] / (one.paper[channel] + 1) -
               other.ink[channel] / (other.paper[channel] + 1);
    };
    return std::hypot(gap(0), gap(1), gap(2));
}

/// Returns a second factor for the odds of handwriting, for a digit whose shape could be print or
/// handwriting. The factor is large if the digit's ink is clearly closer in colour to a handwritten
/// digit than to any printed digit.
float oddsByInk(const CellReading& cell, const Readings& readings) {
    constexpr Probability clearlyPrint = 0.01F;
    if (cell.entry >= sure || cell.entry <= clearlyPrint)
        return 1;
    float toPen = 1;
    float toPrint = 1;
    for (const CellReading& other : readings.items) {
        if (other.likeliest() && other.entry >= sure)
            toPen = std::min(toPen, inkDistance(cell, other));
        else if (other.likeliest() && other.entry <= clearlyPrint)
            toPrint = std::min(toPrint, inkDistance(cell, other));
    }
    constexpr float clearGap = 0.2F;
    return toPrint - toPen > clearGap ? 50 : 1;
}

} // namespace

Readings adjustedForHandwriting(const Readings& readings) {
    const float byPage = oddsOfHandwritingIn(readings);
    Readings weighed = readings;
    for (CellReading& cell : weighed.items) {
        const float odds = byPage * oddsByInk(cell, readings);
        cell.entry = odds == 0 ? 0 : odds * cell.entry / (odds * cell.entry + 1 - cell.entry);
    }
    return weighed;
}

} // namespace lowbit
