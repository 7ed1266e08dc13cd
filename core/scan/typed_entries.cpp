#include "core/scan/typed_entries.h"

#include "core/board/position.h"
#include "core/engine/engine.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <vector>

namespace lowbit {
namespace {

// Probabilities that a digit is an entry. `probablyAnEntry` and `perhapsAnEntry` make the cell
// doubtful.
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
    for (const Cell cell : allCells)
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
    // If many backgrounds are neither clearly alike nor clearly different, the difference comes
    // from a shadow.
    return inBetween <= 2 ? cells : CellSet();
}

/// Returns the paler digits, if the digits have two clearly different shades such as grey and
/// black.
CellSet inPalerInk(const Readings& readings, CellSet digits) {
    // An ink's strength is how far it goes from the paper's lightness towards black, or towards
    // white on dark paper. A shadow does not change this fraction.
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
    // GNOME Sudoku uses both red digits and red backgrounds. There the background marks the
    // mistake.
    const CellSet onRed =
        cellsWhere(readings, [](const CellReading& cell) { return isRed(cell.paper); });
    const CellSet inRed =
        coloured & cellsWhere(readings, [](const CellReading& cell) { return isRed(cell.ink); });
    const CellSet red = onRed.empty() ? inRed : onRed;
    const auto weigh = [&](CellSet cells, Probability entry) {
        for (const Cell cell : cells)
            readings[cell].entry = entry;
    };
    // Most apps show entries in blue and mistakes in red. A colour is taken to mark entries only if
    // the other digits form a puzzle, apart from the red mistakes.
    const bool onlyRedIsColoured = coloured == inRed && solutionsWith(readings, printed) > 0;
    for (const CellSet entries : {onlyRedIsColoured ? inRed : coloured - inRed,
                                  onBlankPaper(readings, printed - red, alikeInAPhoto),
                                  onBlankPaper(readings, printed - red, alikeOnAScreen)}) {
        const CellSet clues = printed - entries;
        if (clues.size() < fewestCluesOfAPuzzle || solutionsWith(readings, clues) > 1 ||
            solutionsWith(readings, clues - red) == 0)
            continue;
        // If only one or two cells stand out, they may just be selected.
        weigh(entries, entries.size() > 2 ? surelyAnEntry : probablyAnEntry);
        printed = clues;
    }
    // Red may mark a mistake, or the clue that the mistake clashes with. So these cells are only
    // marked as doubtful, and transcribe() decides by the rules of Sudoku.
    const CellSet suspects =
        printed & (solutionsWith(readings, printed) == 0 ? (coloured - inRed) | red : coloured);
    if (2 * suspects.size() < printed.size())
        weigh(suspects, perhapsAnEntry);

    // Other apps show entries in grey. If the darker digits alone are not a puzzle, either shade
    // may be the entries, and the less common shade is marked as doubtful.
    const CellSet plain = printed - coloured - red;
    const CellSet grey = inPalerInk(readings, plain);
    const CellSet dark = plain - grey;
    // If only one or two different digits are grey, the app may just be highlighting them.
    DigitSet greyDigits;
    for (const Cell cell : grey)
        greyDigits.insert(readings[cell].likeliest().value());
    if (solutionsWith(readings, printed - grey - red) == 1)
        weigh(grey, greyDigits.size() > 2 ? surelyAnEntry : probablyAnEntry);
    else
        weigh(grey.size() <= dark.size() ? grey : dark, perhapsAnEntry);
}

} // namespace lowbit
