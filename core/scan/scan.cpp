#include "core/scan/scan.h"

#include "core/engine/engine.h"

#include <algorithm>

namespace lowbit {
namespace {

using Refusal = ScanRefusal::Kind;

/// A grid whose digits look like a Sudoku's, and what its lines say.
struct GridRead {
    Transcript transcript;
    Ruling ruling;

    bool isProper() const { return solve(transcript.position.clues, 2).count == 1; }
    /// It is printed full. Solutions are printed small, so many cells may have been missed, or
    /// taken for handwriting.
    bool isASolution() const {
        const int clues = transcript.position.clues.filled().size();
        return clues > 55 || (clues > 40 && transcript.position.digits().filled().size() > 60);
    }
    /// It is neither a solution, nor a keypad, nor a blur.
    bool isPlainlyAPuzzle() const {
        return !isASolution() &&
               transcript.position.clues.filled().size() >= fewestCluesOfAPuzzle &&
               transcript.doubtful.size() < 20;
    }
};

/// What is wrong with the number of rows and columns, if anything.
std::optional<ScanRefusal> faultOf(const Ruling& ruling) {
    const auto [fewer, more] = std::minmax(ruling.rows, ruling.columns);
    if (fewer == 0 || (fewer == 9 && more == 9))
        return std::nullopt;
    if (fewer == more && more != 9 && !ruling.crossesTheEdge)
        return ScanRefusal{Refusal::OtherSize, more};
    return ScanRefusal{fewer + more > 2 * 9 + 1 ? Refusal::TooLarge : Refusal::CutOff};
}

/// Lines may go on beyond a proper puzzle, into a row of headings or a spreadsheet. But one
/// solution does not make up for a lost row, because the other rows may have one solution by
/// chance.
std::optional<ScanRefusal> faultOf(const GridRead& grid) {
    if (grid.ruling.rows > 0 && !grid.ruling.fillsTheLattice)
        return faultOf(grid.ruling).value_or(ScanRefusal{Refusal::CutOff});
    return grid.isProper() ? std::nullopt : faultOf(grid.ruling);
}

std::optional<GridRead> readGrid(const Photo& photo, const Lattice& lattice) {
    const Sighting sighting = photo.read(lattice);
    std::optional<Transcript> transcript = transcribeIfAPuzzle(sighting.readings);
    if (!transcript)
        return std::nullopt;
    const Ruling ruling = photo.rulingAt(sighting.lattice);
    transcript->markUnseen(ruling.unseen);
    for (const Cell cell : ruling.unruled)
        if (!sighting.readings[cell].showsAClearDigit())
            transcript->markUnseen({cell});
    return GridRead{*transcript, ruling};
}

/// How good a reading is, from the worst to the best.
enum class Merit : std::uint8_t { None, Damaged, Whole, Proper };

Merit meritOf(const std::optional<GridRead>& grid) {
    if (!grid)
        return Merit::None;
    if (faultOf(*grid))
        return Merit::Damaged;
    return grid->isProper() ? Merit::Proper : Merit::Whole;
}

/// The first placing of the highest merit.
std::optional<GridRead> readBestOf(const Photo& photo, const Placings& placings) {
    std::optional<GridRead> best;
    for (const Lattice& lattice : placings) {
        if (const auto grid = readGrid(photo, lattice); meritOf(grid) > meritOf(best))
            best = grid;
        if (meritOf(best) == Merit::Proper)
            break;
    }
    return best;
}

struct Choice {
    std::optional<GridRead> grid{};
    bool hasAnotherPuzzle = false;
};

bool holdsAPuzzle(const Photo& photo, const Placings& placings) {
    // The lines come first, because they take far less time than the digits.
    const Ruling ruling = photo.rulingAt(placings.front());
    if (!ruling.fillsTheLattice || faultOf(ruling))
        return false;
    const auto transcript = transcribeIfAPuzzle(photo.read(ruling.lattice).readings);
    return transcript && GridRead{*transcript, ruling}.isPlainlyAPuzzle();
}

/// The most prominent grid. If that is damaged or a printed solution, a whole puzzle beside it is
/// taken instead.
Choice chooseGrid(const Photo& photo, Photo::Look look) {
    const std::vector<Placings> grids = photo.findGrids(look);
    std::optional<GridRead> first;
    for (auto next = grids.begin(); next != grids.end();) {
        const std::optional<GridRead> grid = readBestOf(photo, *next++);
        if (grid && !faultOf(*grid) && (first ? grid->isPlainlyAPuzzle() : !grid->isASolution())) {
            const auto isAPuzzle = [&](const Placings& other) {
                return holdsAPuzzle(photo, other);
            };
            return {grid,
                    (first && !first->isASolution()) || std::any_of(next, grids.end(), isAPuzzle)};
        }
        first = first ? first : grid;
    }
    return {first};
}

/// Whether a second look gave a better reading of the same grid, or found a better grid.
bool isBetter(const std::optional<GridRead>& second, const std::optional<GridRead>& first) {
    if (!second || !first)
        return second.has_value();
    return meritOf(second) > meritOf(first) &&
           (overlap(second->ruling.lattice, first->ruling.lattice) || second->isPlainlyAPuzzle());
}

/// An empty table, a crossword or a tiled floor has none.
bool holdsDigits(const Photo& photo, const Ruling& ruling) {
    return clearDigitsIn(photo.read(ruling.lattice).readings) >= 3;
}

/// Whether a grid of any size explains the picture better than the 9 by 9 grid that was read.
bool outweighs(const Ruling& other, const GridRead& grid) {
    // Yesterday's solution must not stand in for today's puzzle.
    if (!grid.isPlainlyAPuzzle() && other.clarity > 0.6 &&
        other.area() > 1.5 * grid.ruling.area() &&
        cellSideOf(other.lattice) > 1.2 * cellSideOf(grid.ruling.lattice))
        return true;
    return !grid.isProper() && overlap(other.lattice, grid.ruling.lattice) &&
           other.clarity > grid.ruling.clarity + 0.05;
}

/// A grid of another size, or one that has lost several rows, is not found as 9 by 9 at all, or a
/// lattice is stretched over it. This looks for such a grid.
std::optional<ScanRefusal> faultOfAnyGrid(const Photo& photo, const std::optional<GridRead>& read) {
    for (const Ruling& ruling : photo.findRulings()) {
        std::optional<ScanRefusal> fault = faultOf(ruling);
        // A lattice that ends within the picture may have been squeezed onto a grid that does not.
        if (!fault && ruling.crossesTheEdge && !(read && read->ruling.crossesTheEdge))
            fault = {Refusal::CutOff};
        if (fault && (!read || outweighs(ruling, *read)) && holdsDigits(photo, ruling))
            return fault;
    }
    return std::nullopt;
}

ScanResult resultOf(const Photo& photo, const Choice& choice) {
    const std::optional<GridRead>& grid = choice.grid;
    if (!grid || !grid->isProper() || grid->isASolution())
        if (const auto fault = faultOfAnyGrid(photo, grid))
            return *fault;
    if (!grid)
        return ScanRefusal{};
    if (const auto fault = faultOf(*grid))
        return *fault;
    return Scan{grid->ruling.lattice, grid->transcript, choice.hasAnotherPuzzle};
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
        if (meritOf(quick.grid) == Merit::Proper)
            return resultOf(photo, quick);
        const Choice close = chooseGrid(photo, Photo::Look::Close);
        return resultOf(photo, isBetter(close.grid, quick.grid) ? close : quick);
    });
}

ScanResult scan(const Photo& photo, const Corners& corners) {
    return refusedIfItThrows([&] {
        std::optional<GridRead> grid = readGrid(photo, photo.gridAt(corners));
        // The person has said where the rows belong, so it is enough to mark the lost ones.
        if (grid && (grid->ruling.rows == 9 || grid->ruling.columns == 9)) {
            grid->ruling.rows = grid->ruling.columns = 9;
            grid->ruling.fillsTheLattice = true;
        }
        return resultOf(photo, {grid});
    });
}

} // namespace lowbit
