#include "core/scan/typed_entries.h"

#include "core/board/position.h"
#include "core/engine/engine.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <vector>

namespace lowbit {
namespace {

// How likely a digit is to be an entry. The last two are marked as doubtful.
constexpr Probability surelyAnEntry = 0.99F;
constexpr Probability probablyAnEntry = 0.8F;
constexpr Probability perhapsAnEntry = 0.4F;

// Distances between colours of paper.
constexpr float alikeInAPhoto = 14;
constexpr float alikeOnAScreen = 4;

/// Pink too, but neither orange nor purple.
bool isRed(const Rgb& colour) {
    constexpr float leastRedness = 22;
    const auto [red, green, blue] = colour;
    return red - green > std::max({leastRedness, 1.5F * (green - blue), blue - red});
}

float distance(const Rgb& one, const Rgb& other) {
    return std::hypot(one[0] - other[0], one[1] - other[1], one[2] - other[2]);
}

float chromaOf(const Rgb& colour) {
    return std::ranges::max(colour) - std::ranges::min(colour);
}

float lightnessOf(const Rgb& colour) {
    return (colour[0] + colour[1] + colour[2]) / 3;
}

template <typename Predicate>
CellSet cellsWhere(const Readings& readings, const Predicate& holds) {
    CellSet cells;
    for (const Cell cell : allCells)
        if (holds(readings[cell]))
            cells.insert(cell);
    return cells;
}

/// Far more coloured than the plainest digit, since a whole puzzle may be printed in colour.
CellSet inColouredInk(const Readings& readings, CellSet digits) {
    constexpr float standsOut = 60;
    float plainest = 255;
    for (const Cell cell : digits)
        plainest = std::min(plainest, chromaOf(readings[cell].ink));
    return digits & cellsWhere(readings, [&](const CellReading& cell) {
               return chromaOf(cell.ink) > plainest + standsOut;
           });
}

/// GNOME Sudoku and KSudoku tint the clues' cells, and leave an entry's like a blank one.
CellSet onBlankPaper(const Readings& readings, CellSet digits, float alike) {
    const float unlike = 1.85F * alike;
    CellSet cells;
    int inBetween = 0;
    for (const Cell cell : digits) {
        float nearest = unlike;
        for (const CellReading& other : readings.items)
            if (!other.likeliest())
                nearest = std::min(nearest, distance(readings[cell].paper, other.paper));
        if (nearest < alike)
            cells.insert(cell);
        else if (nearest < unlike)
            ++inBetween;
    }
    return inBetween <= 2 ? cells : CellSet(); // Or it is only a shadow.
}

/// The digits in the paler of two plainly different shades, such as grey beside black.
CellSet inPalerInk(const Readings& readings, CellSet digits) {
    // How much of the way from the paper to black the ink goes, or to white on dark paper. A shadow
    // leaves this as it is.
    const auto strengthOf = [&](Cell cell) {
        const float paper = lightnessOf(readings[cell].paper);
        const float ink = lightnessOf(readings[cell].ink);
        return std::abs(paper - ink) / (1 + (ink < paper ? paper : 255 - paper));
    };
    std::vector<Cell> cells;
    for (const Cell cell : digits)
        cells.push_back(cell);
    std::ranges::sort(cells, {}, strengthOf);
    // The shades part at the widest step between two digits that are next in strength.
    float widest = 0.12F;
    CellSet paler;
    CellSet soFar;
    for (std::size_t index = 1; index < cells.size(); ++index) {
        soFar.insert(cells[index - 1]);
        const float step = strengthOf(cells[index]) - strengthOf(cells[index - 1]);
        if (step > widest) {
            widest = step;
            paler = soFar;
        }
    }
    return paler;
}

SolutionCount solutionsWith(const Readings& readings, CellSet clues) {
    Grid grid;
    for (const Cell cell : clues)
        grid.set(cell, readings[cell].likeliest());
    return solve(grid, 2).count;
}

} // namespace

void weighTypedEntries(Readings& readings) {
    CellSet printed = cellsWhere(readings, std::mem_fn(&CellReading::looksLikeAClue));
    const CellSet coloured = inColouredInk(readings, printed);
    // GNOME Sudoku has both, and then the paper is the one that points to the mistake.
    const CellSet onRed =
        cellsWhere(readings, [](const CellReading& cell) { return isRed(cell.paper); });
    const CellSet inRed =
        coloured & cellsWhere(readings, [](const CellReading& cell) { return isRed(cell.ink); });
    const CellSet red = onRed.empty() ? inRed : onRed;
    const auto weigh = [&](CellSet cells, Probability entry) {
        for (const Cell cell : cells)
            readings[cell].entry = entry;
    };
    // Most apps write entries in blue, and mistakes in red. A colour is believed only if the digits
    // without it are a puzzle, but for those mistakes.
    const bool onlyRedIsColoured = coloured == inRed && solutionsWith(readings, printed) > 0;
    for (const CellSet entries : {onlyRedIsColoured ? inRed : coloured - inRed,
                                  onBlankPaper(readings, printed - red, alikeInAPhoto),
                                  onBlankPaper(readings, printed - red, alikeOnAScreen)}) {
        const CellSet clues = printed - entries;
        if (clues.size() < fewestCluesOfAPuzzle || solutionsWith(readings, clues) > 1 ||
            solutionsWith(readings, clues - red) == 0)
            continue;
        // One or two may only be the cells that were chosen.
        weigh(entries, entries.size() > 2 ? surelyAnEntry : probablyAnEntry);
        printed = clues;
    }
    // Red may mark a mistake or the clue that it clashes with, so the rules decide.
    const CellSet suspects =
        printed & (solutionsWith(readings, printed) == 0 ? (coloured - inRed) | red : coloured);
    if (2 * suspects.size() < printed.size())
        weigh(suspects, perhapsAnEntry);

    // Other apps write entries in grey. If the darker digits are no puzzle by themselves, either
    // shade may be the entries, and the rarer shade is marked.
    const CellSet plain = printed - coloured - red;
    const CellSet grey = inPalerInk(readings, plain);
    const CellSet dark = plain - grey;
    DigitSet greyDigits; // One or two may only be the digits that an app highlights.
    for (const Cell cell : grey)
        greyDigits.insert(readings[cell].likeliest().value());
    if (solutionsWith(readings, printed - grey - red) == 1)
        weigh(grey, greyDigits.size() > 2 ? surelyAnEntry : probablyAnEntry);
    else
        weigh(grey.size() <= dark.size() ? grey : dark, perhapsAnEntry);
}

} // namespace lowbit
