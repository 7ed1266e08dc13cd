#include "core/scan/by_digits.h"

#include <QRectF>

namespace lowbit {
namespace {

/// Returns the cells of the rows and columns that hold no digit.
CellSet emptyLinesOf(const Grid& digits) {
    CellSet cells;
    for (const Unit unit : classic::allUnits)
        if (unit.isLine() && !digits.filled().intersects(classic::cellsOf(unit)))
            cells |= classic::cellsOf(unit);
    return cells;
}

/// Returns the outer rows and columns whose digits the edge of the picture cuts through.
CellSet clippedLinesOf(const Lattice& lattice, const QRectF& picture) {
    // A digit is narrower than it is tall.
    constexpr double across = 0.15;
    constexpr double down = 0.22;
    CellSet cells;
    for (const int outer : {0, 8}) {
        const double outwards = outer == 0 ? -1 : 1;
        if (!picture.contains(pointAt(lattice, outer + 0.5 + outwards * across, 4.5)))
            cells |= classic::cellsOf(Unit::column(outer));
        if (!picture.contains(pointAt(lattice, 4.5, outer + 0.5 + outwards * down)))
            cells |= classic::cellsOf(Unit::row(outer));
    }
    return cells;
}

/// Returns whether an outer row or column counts up or down, and clashes with other digits. It is
/// then a row of number buttons, or the numbers of the rows or columns.
bool hasHeadings(const Grid& digits) {
    const std::array outer{Unit::row(0), Unit::row(8), Unit::column(0), Unit::column(8)};
    return std::ranges::any_of(outer, [&](Unit unit) {
        const CellSet cells = digits.filled() & classic::cellsOf(unit);
        std::vector<Digit> line;
        for (const Cell cell : cells)
            line.push_back(digits.digitAt(cell));
        return line.size() >= 7 && cells.intersects(digits.clashes()) &&
               (std::ranges::is_sorted(line) || std::ranges::is_sorted(line, std::greater()));
    });
}

/// No lines confirm that the lattice lies on a whole grid, so the digits must: they must be clear,
/// and the clues must hardly clash.
std::optional<FoundGrid> readWithoutLines(const Photo& photo, const Lattice& lattice) {
    constexpr int mostUnclear = 8;
    constexpr int mostClashes = 6;
    const auto [upright, readings] = photo.read(lattice);
    const std::optional<Transcript> transcript = transcribeIfAPuzzle(readings);
    if (!transcript)
        return std::nullopt;
    const Grid digits = transcript->position.digits();
    if (transcript->unclear.size() > mostUnclear || digits.filled().size() < fewestCluesOfAPuzzle ||
        transcript->position.clues.clashes().size() > mostClashes || hasHeadings(digits) ||
        3 * digits.clashes().size() > digits.filled().size())
        return std::nullopt;
    FoundGrid grid{.transcript = *transcript, .ruling = {upright}, .wasFoundByDigits = true};
    // An inner row or column without any digit may be covered. An outer one may be no part of the
    // grid at all.
    const CellSet empty = emptyLinesOf(digits);
    grid.transcript.markUnseen(empty | clippedLinesOf(upright, QRectF({}, photo.size())));
    const bool isSound =
        empty.empty() || (grid.isUnique() && !empty.intersects({Cell(0, 0), Cell(8, 8)}));
    return isSound ? std::optional(grid) : std::nullopt;
}

bool isFlawless(const FoundGrid& grid) {
    return qualityOf(grid) == Quality::Unique && grid.transcript.unclear.empty() && !grid.variant;
}

std::optional<FoundGrid> findByDigits(const Photo& photo) {
    constexpr int mostAttempts = 7;
    std::optional<FoundGrid> best;
    int attempts = 0;
    for (const Lattice& lattice : photo.findLatticesOfDigits()) {
        // A program often prints the puzzle and its solution, so a solution does not end the
        // search.
        if (best && isFlawless(*best) &&
            (!best->isASolution() || overlap(lattice, best->ruling.lattice)))
            continue;
        if (++attempts > mostAttempts)
            break;
        if (const auto grid = readWithoutLines(photo, lattice); isBetter(grid, best))
            best = grid;
    }
    return best;
}

CellSet differencesBetween(const Transcript& one, const Transcript& other) {
    const Grid first = one.position.digits();
    const Grid second = other.position.digits();
    CellSet cells;
    for (const Cell cell : classic::allCells)
        if (first[cell] != second[cell])
            cells.insert(cell);
    return cells;
}

} // namespace

std::optional<FoundGrid> improvedByDigits(const Photo& photo, std::optional<FoundGrid> byLines) {
    const bool isUnique = qualityOf(byLines) == Quality::Unique;
    if (isUnique && (!byLines->isAScreenshot || (isFlawless(*byLines) && !byLines->hasTinyDigits)))
        return byLines;
    std::optional<FoundGrid> byDigits = findByDigits(photo);
    if (!byDigits || !byLines)
        return byDigits ? byDigits : byLines;
    // Only the lines show that a part of the grid is covered.
    if (!faultOf(*byLines) && overlap(byLines->ruling.lattice, byDigits->ruling.lattice))
        byDigits->transcript.markUnseen(byLines->transcript.unseen &
                                        byDigits->transcript.position.digits().blanks());
    constexpr int fewDifferences = 6;
    const CellSet differences = differencesBetween(byLines->transcript, byDigits->transcript);
    const bool nearlyAgree = differences.size() <= fewDifferences;
    // Only the reading by lines sees cages and regions, so it is not given up for a small gain.
    if (isBetter(byDigits, byLines) && !(nearlyAgree && byLines->variant && !faultOf(*byLines)))
        return byDigits;
    if (nearlyAgree)
        byLines->transcript.markDoubtful(differences - byDigits->transcript.unclear);
    return byLines;
}

} // namespace lowbit
