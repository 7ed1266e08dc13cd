// A lattice is 9 by 9 cells that we lay over the picture. The real grid in the picture may be
// larger or smaller. A row of the lattice belongs to the real grid if vertical lines cross it:
//
//     |   |   |   |     crossed by 4 lines: a row of the grid
//     +---+---+---+
//     |   |   |   |     crossed by 4 lines: a row of the grid
//     +---+---+---+
//       some text       crossed by none: the grid has ended
//
// If the lattice's first or last row belongs to the grid, the lattice is moved by one cell to see
// whether the grid continues. The code counts only rows. To count columns, it transposes the
// lattice.

#include "core/vision/ruling_survey.h"

#include "core/board/unit.h"
#include "core/vision/line_fit.h"
#include "core/vision/statistics.h"

#include <QRectF>

namespace lowbit {
namespace {

constexpr int mostRowsBeyond = 17; // This is enough for a grid of 25 by 25.

bool isInPicture(const Pyramid& grey, const Lattice& lattice, double x, double y) {
    return QRectF(0, 0, grey.full().cols, grey.full().rows).contains(pointAt(lattice, x, y));
}

/// Returns whether the edge of the picture cuts off part of the area where the cell's digit would
/// be.
bool isClipped(const Pyramid& grey, const Lattice& lattice, Cell cell) {
    constexpr double low = 0.22;
    constexpr double high = 1 - low;
    return std::ranges::any_of(
        Corners{{{0.5, low}, {high, 0.5}, {0.5, high}, {low, 0.5}}}, [&](QPointF point) {
            return !isInPicture(grey, lattice, cell.column() + point.x(), cell.row() + point.y());
        });
}

/// Returns the cells for which isClipped() is true. If that is most of an outer row or column, the
/// whole row or column is returned, because the lattice is least accurate near the edge of the
/// picture.
CellSet clippedCellsOf(const Pyramid& grey, const Lattice& lattice) {
    CellSet clipped;
    for (const Cell cell : classic::allCells)
        if (isClipped(grey, lattice, cell))
            clipped.insert(cell);
    CellSet widened = clipped;
    for (const int outer : {0, 8})
        for (const CellSet strip :
             {classic::cellsOf(Unit::row(outer)), classic::cellsOf(Unit::column(outer))})
            if ((clipped & strip).size() >= 5)
                widened |= strip;
    return widened;
}

/// Returns how many vertical lines cross the row on the cells' sides, minus how many cross the
/// cells' middles. Text has about as many in both places, so it scores near 0. Lines outside the
/// picture are not counted.
float crossingsOf(const Pyramid& grey, const LineFit& fit, int row) {
    const auto shows = [&](double x) {
        return isInPicture(grey, fit.lattice, x, row + 0.2) ||
               isInPicture(grey, fit.lattice, x, row + 0.8);
    };
    float crossings = 0;
    for (int line = 0; line <= 9; ++line) {
        crossings += fit.vertical.sides(line, row) != 0 && shows(line) ? 1.0F : 0.0F;
        if (line < 9 && fit.vertical.middles(line, row) != 0 && shows(line + 0.5))
            --crossings;
    }
    return crossings;
}

/// The rows of the real grid.
struct Rows {
    cv::Range inLattice{0, 0}; ///< The lattice's rows that belong to the grid.
    int count = 0;             ///< The number of rows, including those beyond the lattice.
    bool endsOutside = false;  ///< Whether the picture ends inside a row beyond the lattice.
};

/// Adds the grid's rows above the lattice (if `step` is -1) or below it (if `step` is 1) to `rows`.
void addRowsBeyond(const Pyramid& grey, LineFit fit, int step, float usualCrossings, Rows& rows) {
    const int row = step < 0 ? 0 : 8;
    const int outerLine = step < 0 ? 0 : 9;
    for (int moves = 0; moves < mostRowsBeyond; ++moves) {
        fit = fitToLines(grey, movedDown(fit.lattice, step));
        const bool endsOutside = !isInPicture(grey, fit.lattice, 4.5, row + 0.5 + 0.3 * step);
        const bool isClosed = cv::countNonZero(fit.horizontal.sides.row(outerLine)) >= 5;
        if (!(isClosed || endsOutside) || crossingsOf(grey, fit, row) < 0.6F * usualCrossings)
            return;
        ++rows.count;
        rows.endsOutside |= endsOutside;
    }
}

/// Returns the longest range of consecutive rows whose first and last rows have at least `least`
/// crossings (see crossingsOf()). A row between them may have fewer. But a row with almost no
/// crossings ends the range, because that row is the gap before another puzzle.
cv::Range longestRun(const cv::Mat1f& crossings, float least) {
    cv::Range run(0, 0);
    for (int first = 0; first < 9; ++first)
        for (int last = first; last < 9 && crossings(last) >= 0.45F * least; ++last)
            if (std::min(crossings(first), crossings(last)) >= least && last - first >= run.size())
                run = {first, last + 1};
    return run;
}

Rows rowsUnder(const Pyramid& grey, const Lattice& lattice) {
    const LineFit fit = fitToLines(grey, lattice);
    cv::Mat1f crossings(1, 9);
    for (int row = 0; row < 9; ++row)
        crossings(row) = crossingsOf(grey, fit, row);
    const float usual = quantileOf(crossings, 0.75);
    if (usual < 2)
        return {};
    cv::Range run = longestRun(crossings, 0.45F * usual);
    // A small grid has few lines, so the limit used above is low. The two edges of the page alone
    // could then make an empty row reach that limit. So if we found only a few rows, we count again
    // with a higher limit.
    if (run.size() < 8)
        run = longestRun(crossings, 0.6F * usual);
    Rows rows{run, run.size()};
    if (run.start == 0)
        addRowsBeyond(grey, fit, -1, usual, rows);
    if (run.end == 9)
        addRowsBeyond(grey, fit, 1, usual, rows);
    return rows;
}

double clarityOf(const LinesSeen& seen, cv::Range across, cv::Range along) {
    return (cv::mean(seen.sides({across.start, across.end + 1}, along))[0] -
            cv::mean(seen.middles(across, along))[0]) /
           255;
}

int sidesSeenOf(const LineFit& fit, Cell cell) {
    return cv::countNonZero(fit.horizontal.sides(cv::Rect(cell.column(), cell.row(), 1, 2))) +
           cv::countNonZero(fit.vertical.sides(cv::Rect(cell.row(), cell.column(), 1, 2)));
}

/// Returns the cells that seem to be covered. A cell seems covered if none of its four sides is
/// visible. It also seems covered if one side is visible and a neighbouring cell shows at most one
/// side. The test needs that neighbour because handwriting that touches the lines can hide three
/// sides of one cell.
CellSet unruledCellsOf(const LineFit& fit) {
    CellSet unruled;
    for (const Cell cell : classic::allCells) {
        const auto isBareNeighbour = [&](Cell other) {
            return std::abs(other.row() - cell.row()) + std::abs(other.column() - cell.column()) ==
                       1 &&
                   sidesSeenOf(fit, other) <= 1;
        };
        const int sides = sidesSeenOf(fit, cell);
        if (sides == 0 || (sides == 1 && std::ranges::any_of(classic::allCells, isBareNeighbour)))
            unruled.insert(cell);
    }
    return unruled;
}

} // namespace

Ruling surveyRuling(const Pyramid& grey, const Lattice& lattice) {
    const CellSet clipped = clippedCellsOf(grey, lattice);
    Ruling ruling{.lattice = lattice, .unseen = clipped};
    const Rows rows = rowsUnder(grey, lattice);
    const Rows columns = rowsUnder(grey, lattice.transposed());
    if (rows.count == 0 || columns.count == 0)
        return ruling;

    const LineFit fit = fitToLines(grey, lattice);
    ruling.rows = rows.count;
    ruling.columns = columns.count;
    ruling.crossesTheEdge = rows.endsOutside || columns.endsOutside;
    ruling.clarity = std::min(clarityOf(fit.horizontal, rows.inLattice, columns.inLattice),
                              clarityOf(fit.vertical, columns.inLattice, rows.inLattice));
    const cv::Rect onTheGrid(columns.inLattice.start, rows.inLattice.start,
                             columns.inLattice.size(), rows.inLattice.size());
    ruling.fillsTheLattice = onTheGrid.size() == cv::Size(9, 9);
    for (const Cell cell : classic::allCells) {
        if (!onTheGrid.contains({cell.column(), cell.row()}))
            ruling.unseen.insert(cell);
        else if (clipped.contains(cell))
            ruling.crossesTheEdge = true;
    }
    // If the lines are faint everywhere, a missing line does not mean that the cell is covered.
    if (ruling.clarity > 0.7)
        ruling.unruled = unruledCellsOf(fit);
    return ruling;
}

} // namespace lowbit
