#include "core/scan/typed_entries.h"

#include "core/board/position.h"
#include "core/engine/engine.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <vector>

namespace lowbit {
namespace {

// Probabilities that a digit is an entry. `probablyAnEntry` and `perhapsAnEntry` are uncertain
// enough that the user is asked to check the cell.
constexpr Probability surelyAnEntry = 0.99F;
constexpr Probability probablyAnEntry = 0.8F;
constexpr Probability perhapsAnEntry = 0.4F;

// Two background colours count as the same if their distance in RGB is below this.
constexpr float alikeInAPhoto = 14;
constexpr float alikeOnAScreen = 4;

/// Returns true for red and pink, but not for orange or purple.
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
    for (const Cell cell : classic::allCells)
        if (holds(readings[cell]))
            cells.insert(cell);
    return cells;
}

/// Returns the digits that are much more colourful than the least colourful digit. The test is
/// relative because a whole puzzle may be printed in colour.
CellSet inColouredInk(const Readings& readings, CellSet digits) {
    constexpr float standsOut = 60;
    float plainest = 255;
    for (const Cell cell : digits)
        plainest = std::min(plainest, chromaOf(readings[cell].ink));
    return digits & cellsWhere(readings, [&](const CellReading& cell) {
               return chromaOf(cell.ink) > plainest + standsOut;
           });
}

/// Returns the digits whose background matches the background of a blank cell. GNOME Sudoku and
/// KSudoku shade the cells of clues, but not the cells of entries.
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
    // If many backgrounds are neither clearly alike nor clearly different, the differences probably
    // come from a shadow. They then say nothing about entries, so we return no cells.
    return inBetween <= 2 ? cells : CellSet();
}

/// Returns the paler digits, if the digits have two clearly different shades such as grey and
/// black.
CellSet inPalerInk(const Readings& readings, CellSet digits) {
    // The strength of an ink is 0 if it is as light as the paper, and nearly 1 if it is black. (On
    // dark paper, it is nearly 1 if the ink is white.) A shadow darkens the ink and the paper by
    // the same factor, so it does not change the strength.
    const auto strengthOf = [&](Cell cell) {
        const float paper = lightnessOf(readings[cell].paper);
        const float ink = lightnessOf(readings[cell].ink);
        return std::abs(paper - ink) / (1 + (ink < paper ? paper : 255 - paper));
    };
    std::vector<Cell> cells;
    for (const Cell cell : digits)
        cells.push_back(cell);
    std::ranges::sort(cells, {}, strengthOf);
    // The two shades are divided at the largest gap between the sorted strengths.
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

void adjustForTypedEntries(Readings& readings) {
    CellSet printed = cellsWhere(readings, std::mem_fn(&CellReading::looksLikeAClue));
    const CellSet coloured = inColouredInk(readings, printed);
    // The app GNOME Sudoku shows both red digits and red backgrounds, and it is the background that
    // marks a mistake. So if any cell has a red background, we ignore the red digits.
    const CellSet onRed =
        cellsWhere(readings, [](const CellReading& cell) { return isRed(cell.paper); });
    const CellSet inRed =
        coloured & cellsWhere(readings, [](const CellReading& cell) { return isRed(cell.ink); });
    const CellSet red = onRed.empty() ? inRed : onRed;
    const auto weigh = [&](CellSet cells, Probability entry) {
        for (const Cell cell : cells)
            readings[cell].entry = entry;
    };
    // Most apps show entries in blue and mistakes in red. We accept a group of digits as entries
    // only if the remaining digits can be the clues. There must be at least 17 of them, they must
    // not have several solutions, and they must have a solution when the red digits are left out.
    const bool onlyRedIsColoured = coloured == inRed && solutionsWith(readings, printed) > 0;
    for (const CellSet entries : {onlyRedIsColoured ? inRed : coloured - inRed,
                                  onBlankPaper(readings, printed - red, alikeInAPhoto),
                                  onBlankPaper(readings, printed - red, alikeOnAScreen)}) {
        const CellSet clues = printed - entries;
        if (clues.size() < fewestCluesOfAPuzzle || solutionsWith(readings, clues) > 1 ||
            solutionsWith(readings, clues - red) == 0)
            continue;
        // If only one or two cells look different, the player may just have selected them in the
        // app. So we are less sure that they are entries.
        weigh(entries, entries.size() > 2 ? surelyAnEntry : probablyAnEntry);
        printed = clues;
    }
    // Red may mark a mistake, or the clue that the mistake clashes with. So these cells are only
    // marked as doubtful, and transcribe() decides by the rules of Sudoku.
    const CellSet suspects =
        printed & (solutionsWith(readings, printed) == 0 ? (coloured - inRed) | red : coloured);
    if (2 * suspects.size() < printed.size())
        weigh(suspects, perhapsAnEntry);

    // Other apps show entries in grey. If the darker digits alone are not a puzzle, we cannot tell
    // whether the grey or the dark digits are the entries. The user is then asked to check the
    // smaller of the two groups.
    const CellSet plain = printed - coloured - red;
    const CellSet grey = inPalerInk(readings, plain);
    const CellSet dark = plain - grey;
    // Some apps highlight every copy of one digit, such as all the 5s. So if only one or two
    // different digits are grey, we are less sure that they are entries.
    DigitSet greyDigits;
    for (const Cell cell : grey)
        greyDigits.insert(readings[cell].likeliest().value());
    if (solutionsWith(readings, printed - grey - red) == 1)
        weigh(grey, greyDigits.size() > 2 ? surelyAnEntry : probablyAnEntry);
    else
        weigh(grey.size() <= dark.size() ? grey : dark, perhapsAnEntry);
}

} // namespace lowbit
