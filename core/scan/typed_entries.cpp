#include "core/scan/typed_entries.h"

#include "core/board/position.h"
#include "core/engine/engine.h"

#include <algorithm>
#include <cmath>

namespace lowbit {
namespace {

bool isRed(const Rgb& colour) {
    const auto [red, green, blue] = colour;
    return red - green > 22 && red - green > 1.5F * (green - blue) && red - green > blue - red;
}

float distance(const Rgb& one, const Rgb& other) {
    return std::hypot(one[0] - other[0], one[1] - other[1], one[2] - other[2]);
}

/// Lowbit and most apps write entries in blue. Red says only that a digit clashes.
CellSet inColouredInk(const Readings& readings, CellSet digits) {
    CellSet cells;
    for (const Cell cell : digits) {
        const Rgb& ink = readings[cell].ink;
        if (std::ranges::max(ink) - std::ranges::min(ink) > 65 && !isRed(ink))
            cells.insert(cell);
    }
    return cells;
}

/// GNOME Sudoku and KSudoku tint the clues' cells, and leave an entry's like a blank one.
CellSet onBlankPaper(const Readings& readings, CellSet digits) {
    constexpr float alike = 14;
    constexpr float unlike = 26;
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

SolutionCount solutionsWith(const Readings& readings, CellSet clues) {
    Grid grid;
    for (const Cell cell : clues)
        grid.set(cell, readings[cell].likeliest());
    return solve(grid, 2).count;
}

} // namespace

void weighTypedEntries(Readings& readings) {
    CellSet printed;
    CellSet onRed;
    for (const Cell cell : allCells) {
        if (readings[cell].likeliest() && readings[cell].entry < 0.5F)
            printed.insert(cell);
        if (isRed(readings[cell].paper))
            onRed.insert(cell);
    }
    // A colour is believed only if the digits without it are a puzzle, but for mistakes on red.
    for (const CellSet entries :
         {inColouredInk(readings, printed), onBlankPaper(readings, printed - onRed)}) {
        const CellSet clues = printed - entries;
        if (clues.size() < fewestCluesOfAPuzzle || solutionsWith(readings, clues) > 1 ||
            solutionsWith(readings, clues - onRed) == 0)
            continue;
        for (const Cell cell : entries)
            readings[cell].entry = 0.99F;
        printed = clues;
    }
    // Red may lie under a mistake or under the clue that it clashes with, so the rules decide.
    const CellSet suspects = printed & onRed;
    if (2 * suspects.size() < printed.size() && solutionsWith(readings, printed) == 0)
        for (const Cell cell : suspects)
            readings[cell].entry = 0.4F;
}

} // namespace lowbit
