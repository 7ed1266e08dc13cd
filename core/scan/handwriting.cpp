#include "core/scan/handwriting.h"

#include "core/board/position.h"

#include <algorithm>
#include <cmath>

namespace lowbit {
namespace {

/// Returns the factor by which the page as a whole changes the odds that a digit is handwritten.
float oddsOfHandwritingIn(const Readings& readings) {
    // A few printed digits may have been taken for handwriting.
    constexpr int fewestInPrint = fewestCluesOfAPuzzle - 3;
    int inPrint = 0;
    int clearlyByHand = 0;
    for (const Cell cell : likeliestDigits(readings).filled()) {
        inPrint += readings[cell].looksLikeAClue() ? 1 : 0;
        clearlyByHand += readings[cell].entry >= sure ? 1 : 0;
    }
    // Too few digits look printed, so the clues themselves are handwritten or in a script font.
    if (inPrint < fewestInPrint)
        return 0;
    return clearlyByHand == 0 ? 0.1F : 1;
}

/// Returns how different two digits' inks are. Each ink is measured relative to its own paper, so
/// that shadows have no effect.
float inkDistance(const CellReading& one, const CellReading& other) {
    const auto gap = [&](std::size_t channel) {
        return one.ink[channel] / (one.paper[channel] + 1) -
               other.ink[channel] / (other.paper[channel] + 1);
    };
    return std::hypot(gap(0), gap(1), gap(2));
}

/// Returns a second factor for the odds of handwriting, for a digit whose shape could be print or
/// handwriting. The factor is large if the digit's ink is clearly closer to the pen's ink than to
/// the printed ink.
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
