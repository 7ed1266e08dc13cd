#include "core/scan/scan.h"

#include "core/engine/engine.h"

#include <algorithm>

namespace lowbit {
namespace {

using Refusal = ScanRefusal::Kind;

/// A grid in the picture whose digits look like a Sudoku. `transcript` holds the digits, and
/// `ruling` describes the printed lines.
struct FoundGrid {
    Transcript transcript;
    Ruling ruling;
    std::optional<Variant> variant{};

    /// Returns whether the clues have exactly one solution.
    bool isUnique() const { return solve(transcript.position.clues, 2).count == 1; }
    /// Returns whether the grid has so many digits that it is probably the printed solution of a
    /// puzzle. The limits are far below 81, because solutions are printed small. Many of their
    /// digits may have been missed or mistaken for handwriting.
    bool isASolution() const {
        const int clues = transcript.position.clues.filled().size();
        return clues > 55 || (clues > 40 && transcript.position.digits().filled().size() > 60);
    }
    /// Returns whether the grid has a normal number of clues and few uncertain cells. This is false
    /// for a printed solution, the number buttons of an app, or a blurred grid.
    bool isClearlyAPuzzle() const {
        return !isASolution() &&
               transcript.position.clues.filled().size() >= fewestCluesOfAPuzzle &&
               transcript.doubtful.size() < 20;
    }
};

/// Returns a refusal if the grid has the wrong number of rows or columns.
std::optional<ScanRefusal> faultOf(const Ruling& ruling) {
    const auto [fewer, more] = std::minmax(ruling.rows, ruling.columns);
    if (fewer == 0 || (fewer == 9 && more == 9))
        return std::nullopt;
    if (fewer == more && more != 9 && !ruling.crossesTheEdge)
        return ScanRefusal{Refusal::OtherSize, more};
    return ScanRefusal{fewer + more > 2 * 9 + 1 ? Refusal::TooLarge : Refusal::CutOff};
}

/// Returns a refusal if the grid that was read is not a whole 9 by 9 grid. Extra rows or columns
/// around the grid are accepted if the puzzle has one solution, because they may be headings or
/// other cells of a spreadsheet. A grid with a missing row is always refused. Its visible clues
/// might have exactly one solution, but they would still not be the whole puzzle.
std::optional<ScanRefusal> faultOf(const FoundGrid& grid) {
    if (grid.ruling.rows > 0 && !grid.ruling.fillsTheLattice)
        return faultOf(grid.ruling).value_or(ScanRefusal{Refusal::CutOff});
    return grid.isUnique() ? std::nullopt : faultOf(grid.ruling);
}

std::optional<FoundGrid> readGrid(const Photo& photo, const Lattice& lattice) {
    const GridReading gridReading = photo.read(lattice);
    const std::optional<Variant> variant = variantShownBy(gridReading.readings);
    std::optional<Transcript> transcript = variant
                                               ? transcribeWithoutCorrections(gridReading.readings)
                                               : transcribeIfAPuzzle(gridReading.readings);
    // The digits of a killer puzzle never clash. If these do, they are really the sums of its
    // cages.
    if (!transcript ||
        (variant == Variant::Cages && transcript->position.digits().clashes().size() > 4))
        return std::nullopt;
    const Ruling ruling = photo.rulingAt(gridReading.lattice);
    transcript->markUnseen(ruling.unseen);
    for (const Cell cell : ruling.unruled)
        if (!gridReading.readings[cell].showsAClearDigit())
            transcript->markUnseen({cell});
    return FoundGrid{*transcript, ruling, variant};
}

/// How good the result of reading a grid is, from worst to best: no puzzle, a grid with the wrong
/// number of rows or columns, a whole grid, and a whole grid with exactly one solution.
enum class Quality : std::uint8_t { None, Damaged, Whole, Unique };

Quality qualityOf(const std::optional<FoundGrid>& grid) {
    if (!grid)
        return Quality::None;
    if (faultOf(*grid))
        return Quality::Damaged;
    return grid->isUnique() ? Quality::Unique : Quality::Whole;
}

/// Reads the grid at each of its possible positions, and returns the result with the best Quality.
/// Of equally good results, it returns the first.
std::optional<FoundGrid> readBestOf(const Photo& photo, const PossibleLattices& lattices) {
    std::optional<FoundGrid> best;
    for (const Lattice& lattice : lattices) {
        if (const auto grid = readGrid(photo, lattice); qualityOf(grid) > qualityOf(best))
            best = grid;
        if (qualityOf(best) == Quality::Unique)
            break;
    }
    return best;
}

/// The grid that was chosen from a picture, if there was any.
struct Choice {
    std::optional<FoundGrid> grid{};
    bool hasAnotherPuzzle = false;
};

bool holdsAPuzzle(const Photo& photo, const PossibleLattices& lattices) {
    // The lines are checked first, because that is much faster than reading the digits.
    const Ruling ruling = photo.rulingAt(lattices.front());
    if (!ruling.fillsTheLattice || faultOf(ruling))
        return false;
    const auto transcript = transcribeIfAPuzzle(photo.read(ruling.lattice).readings);
    return transcript && FoundGrid{*transcript, ruling}.isClearlyAPuzzle();
}

/// Chooses the first grid that Photo::findGrids() returns. If that grid is not a whole 9 by 9 grid,
/// or is a printed solution, this function prefers a whole puzzle elsewhere in the picture.
Choice chooseGrid(const Photo& photo, Photo::Look look) {
    const std::vector<PossibleLattices> grids = photo.findGrids(look);
    std::optional<FoundGrid> first;
    for (auto next = grids.begin(); next != grids.end();) {
        const std::optional<FoundGrid> grid = readBestOf(photo, *next++);
        if (grid && !faultOf(*grid) && (first ? grid->isClearlyAPuzzle() : !grid->isASolution())) {
            const auto isAPuzzle = [&](const PossibleLattices& other) {
                return holdsAPuzzle(photo, other);
            };
            return {grid,
                    (first && !first->isASolution()) || std::any_of(next, grids.end(), isAPuzzle)};
        }
        first = first ? first : grid;
    }
    return {first};
}

/// Compares the grids from two attempts on one picture. Returns true if `second` has a better
/// Quality than `first`, and is either at the same place or clearly a puzzle.
bool isBetter(const std::optional<FoundGrid>& second, const std::optional<FoundGrid>& first) {
    if (!second || !first)
        return second.has_value();
    return qualityOf(second) > qualityOf(first) &&
           (overlap(second->ruling.lattice, first->ruling.lattice) || second->isClearlyAPuzzle());
}

/// Returns the cells of the rows and columns that hold no digit.
CellSet emptyLinesOf(const Grid& digits) {
    CellSet cells;
    for (const Unit unit : classic::allUnits)
        if (unit.isLine() && !digits.filled().intersects(classic::cellsOf(unit)))
            cells |= classic::cellsOf(unit);
    return cells;
}

/// Looks for a puzzle where digits stand in rows and columns. No lines confirm that these are the
/// cells of a whole grid, so the digits must: they must be clear, and have a solution.
std::optional<FoundGrid> findByDigits(const Photo& photo) {
    constexpr int mostDoubts = 8;
    std::optional<FoundGrid> best;
    for (const Lattice& lattice : photo.findLatticesOfDigits()) {
        const auto [upright, readings] = photo.read(lattice);
        const std::optional<Transcript> transcript = transcribeIfAPuzzle(readings);
        if (!transcript || variantShownBy(readings) || transcript->doubtful.size() > mostDoubts ||
            transcript->position.clues.filled().size() < fewestCluesOfAPuzzle ||
            solve(transcript->position.clues).count == 0)
            continue;
        // A row or a column without any digit may be covered.
        FoundGrid grid{*transcript, {upright}};
        grid.transcript.markUnseen(emptyLinesOf(transcript->position.digits()));
        if (grid.isUnique())
            return grid;
        if (!best && grid.transcript.unseen.empty())
            best = grid;
    }
    return best;
}

/// Returns false for a grid without digits, such as an empty table, a crossword or a tiled floor.
bool holdsDigits(const Photo& photo, const Ruling& ruling) {
    return clearDigitsIn(photo.read(ruling.lattice).readings) >= 3;
}

/// Returns whether `other`, a grid of any size, is more likely to be what the user photographed
/// than `grid`, the 9 by 9 grid that was read.
bool outweighs(const Ruling& other, const FoundGrid& grid) {
    // A newspaper may print a small solution beside a large puzzle. If the puzzle is partly cut
    // off, we must refuse the picture and not read the solution instead.
    if (!grid.isClearlyAPuzzle() && other.clarity > 0.6 &&
        other.area() > 1.5 * grid.ruling.area() &&
        cellSideOf(other.lattice) > 1.2 * cellSideOf(grid.ruling.lattice))
        return true;
    return !grid.isUnique() && overlap(other.lattice, grid.ruling.lattice) &&
           other.clarity > grid.ruling.clarity + 0.05;
}

/// Looks for a grid that is not 9 by 9, or that has several rows outside the picture. Returns the
/// refusal for that grid, if there is one. This needs its own search, because Photo::findGrids()
/// either misses such a grid or wrongly divides it into 9 by 9 cells.
std::optional<ScanRefusal> faultOfAnyGrid(const Photo& photo,
                                          const std::optional<FoundGrid>& read) {
    for (const Ruling& ruling : photo.findRulings()) {
        std::optional<ScanRefusal> fault = faultOf(ruling);
        // The real grid continues past the edge of the picture, but the 9 by 9 cells that we read
        // do not. So we may have wrongly divided only the visible part of the grid into 9 by 9
        // cells.
        if (!fault && ruling.crossesTheEdge && !(read && read->ruling.crossesTheEdge))
            fault = {Refusal::CutOff};
        if (fault && (!read || outweighs(ruling, *read)) && holdsDigits(photo, ruling))
            return fault;
    }
    return std::nullopt;
}

/// A killer puzzle may have no digits at all.
bool showsCages(const Photo& photo) {
    const std::vector<PossibleLattices> grids = photo.findGrids(Photo::Look::Quick);
    return !grids.empty() &&
           variantShownBy(photo.read(grids.front().front()).readings) == Variant::Cages;
}

ScanResult resultOf(const Photo& photo, const Choice& choice) {
    const std::optional<FoundGrid>& grid = choice.grid;
    if (qualityOf(grid) < Quality::Whole && showsCages(photo))
        return ScanRefusal{Refusal::Cages};
    if (!grid || !grid->isUnique() || grid->isASolution())
        if (const auto fault = faultOfAnyGrid(photo, grid))
            return *fault;
    if (!grid)
        return ScanRefusal{};
    if (const auto fault = faultOf(*grid))
        return *fault;
    return Scan{grid->ruling.lattice, grid->transcript, choice.hasAnotherPuzzle, grid->variant};
}

template <typename Work>
ScanResult refusedIfItThrows(const Work& work) {
    try {
        return work();
    } catch (const std::exception& error) {
        return ScanRefusal{.kind = Refusal::Failed, .detail = QString(error.what()).simplified()};
    }
}

} // namespace

ScanResult scan(const Photo& photo) {
    return refusedIfItThrows([&] {
        const Choice quick = chooseGrid(photo, Photo::Look::Quick);
        if (qualityOf(quick.grid) == Quality::Unique)
            return resultOf(photo, quick);
        const Choice close = chooseGrid(photo, Photo::Look::Close);
        const Choice& byLines = isBetter(close.grid, quick.grid) ? close : quick;
        if (qualityOf(byLines.grid) != Quality::Unique)
            if (const auto grid = findByDigits(photo); isBetter(grid, byLines.grid))
                return ScanResult(Scan{grid->ruling.lattice, grid->transcript});
        return resultOf(photo, byLines);
    });
}

ScanResult scan(const Photo& photo, const Corners& corners) {
    return refusedIfItThrows([&] {
        std::optional<FoundGrid> grid = readGrid(photo, photo.gridAt(corners));
        // The user has shown where the grid is, so we do not refuse a grid with missing rows. The
        // missing cells are already listed in Transcript::unseen.
        if (grid && (grid->ruling.rows == 9 || grid->ruling.columns == 9)) {
            grid->ruling.rows = grid->ruling.columns = 9;
            grid->ruling.fillsTheLattice = true;
        }
        return resultOf(photo, {grid});
    });
}

} // namespace lowbit
