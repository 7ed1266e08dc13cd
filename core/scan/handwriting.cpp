#include "core/scan/handwriting.h"

#include "core/board/position.h"

#include <algorithm>
#include <cmath>

namespace lowbit {
namespace {

/// By how much the rest of the page multiplies the odds that a digit is handwritten.
float oddsOfHandwritingIn(const Readings& readings) {
    constexpr int fewestInPrint = fewestCluesOfAPuzzle - 3; // A few may be misjudged.
    int inPrint = 0;
    int clearlyByHand = 0;
    for (const Cell cell : likeliestDigits(readings).filled()) {
        inPrint += readings[cell].looksLikeAClue() ? 1 : 0;
        clearlyByHand += readings[cell].entry >= sure ? 1 : 0;
    }
    if (inPrint < fewestInPrint) // It was copied out by hand, or is set in a playful font.
        return 0;
    return clearlyByHand == 0 ? 0.1F : 1;
}

/// How far apart two digits' inks are, as parts of their paper's light, so that shadows cancel.
float inkDistance(const CellReading& one, const CellReading& other) {
    const auto gap = [&](std::size_t channel) {
        return one.ink[channel] / (one.paper[channel] + 1) -
               other.ink[channel] / (other.paper[channel] + 1);
    };
    return std::hypot(gap(0), gap(1), gap(2));
}

/// The same factor for a digit whose shape leaves it open, by whether its ink is the pen's.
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
    constexpr float plainGap = 0.2F;
    return toPrint - toPen > plainGap ? 50 : 1;
}

} // namespace

Readings weighedByTheWholePage(const Readings& readings) {
    const float byPage = oddsOfHandwritingIn(readings);
    Readings weighed = readings;
    for (CellReading& cell : weighed.items) {
        const float odds = byPage * oddsByInk(cell, readings);
        cell.entry = odds == 0 ? 0 : odds * cell.entry / (odds * cell.entry + 1 - cell.entry);
    }
    return weighed;
}

} // namespace lowbit
