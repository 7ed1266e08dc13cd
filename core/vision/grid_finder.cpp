#include "core/vision/grid_finder.h"

#include "core/vision/line_fit.h"
#include "core/vision/outlines.h"
#include "core/vision/ruling_survey.h"

#include <algorithm>

namespace lowbit {
namespace {

constexpr double smallestCell = 11;
constexpr std::size_t mostGuesses = 150;
constexpr std::size_t mostGrids = 4;
constexpr std::size_t mostLattices = 3;

/// Finds outlines that may be grids, in scaled copies of the picture. Returns a lattice for each
/// different outline, largest first. A lattice is the 10 by 10 points where a grid's lines would
/// cross.
std::vector<Lattice> guessesIn(const Pyramid& grey, std::initializer_list<int> sides,
                               std::vector<Quad> (*outlinesIn)(const cv::Mat&)) {
    std::vector<Lattice> guesses;
    for (const int side : sides) {
        const cv::Mat copy = grey.within(side);
        const double scale = static_cast<double>(grey.full().cols) / copy.cols;
        for (const Quad& outline : outlinesIn(copy)) {
            Corners corners;
            std::ranges::transform(outline, corners.begin(), [&](cv::Point2d corner) {
                return QPointF(corner.x + 0.5, corner.y + 0.5) * scale;
            });
            const Lattice guess = latticeOn(corners);
            if (cellSideOf(guess) >= smallestCell && isNew(guess, guesses))
                guesses.push_back(guess);
        }
    }
    std::ranges::stable_sort(guesses, std::greater(), cellSideOf);
    guesses.resize(std::min(guesses.size(), mostGuesses));
    return guesses;
}

/// Returns whether we can skip `guess`, a possible position of a grid, because `fit` has already
/// matched the picture's lines at that place. If `fit` is good, we skip much smaller grids inside
/// it, because they are only its boxes. If `fit` is nearly perfect, we skip every grid that
/// overlaps it.
bool rulesOut(const LineFit& fit, const Lattice& guess) {
    const bool isPart = cellSideOf(guess) < 0.5 * cellSideOf(fit.lattice);
    return fit.score > (isPart ? 0.7 : 0.93) && overlap(fit.lattice, guess);
}

PossibleLattices latticesAround(const LineFit& best, const std::vector<LineFit>& bestFirst) {
    PossibleLattices lattices{best.lattice};
    for (const LineFit& fit : bestFirst)
        if (lattices.size() < mostLattices && fit.score > best.score - 0.2 &&
            overlap(best.lattice, fit.lattice) && isNew(fit.lattice, lattices))
            lattices.push_back(fit.lattice);
    return lattices;
}

} // namespace

std::vector<PossibleLattices> findGridsIn(const Pyramid& grey, std::initializer_list<int> sides) {
    std::vector<LineFit> fits;
    for (const Lattice& guess : guessesIn(grey, sides, possibleOutlines)) {
        if (std::ranges::any_of(fits, [&](const LineFit& fit) { return rulesOut(fit, guess); }))
            continue;
        if (const LineFit first = fitToLines(grey, guess); first.score >= leastLineScore)
            fits.push_back(fitToLines(grey, first.lattice));
    }

    std::ranges::stable_sort(fits, std::greater(), &LineFit::score);
    std::vector<LineFit> apart;
    for (const LineFit& fit : fits)
        if (std::ranges::none_of(
                apart, [&](const LineFit& better) { return overlap(better.lattice, fit.lattice); }))
            apart.push_back(fit);

    // Prefer large grids, because a newspaper prints yesterday's solution smaller than today's
    // puzzle.
    std::ranges::stable_sort(apart, std::greater(), [](const LineFit& fit) {
        return std::sqrt(std::max(fit.score, 0.0)) * cellSideOf(fit.lattice);
    });
    std::vector<PossibleLattices> grids;
    for (std::size_t index = 0; index < std::min(apart.size(), mostGrids); ++index)
        grids.push_back(latticesAround(apart[index], fits));
    return grids;
}

std::vector<Ruling> findRulingsIn(const Pyramid& grey, std::initializer_list<int> sides) {
    constexpr std::size_t mostPatches = 16;
    constexpr double leastClarity = 0.4;
    std::vector<Lattice> guesses = guessesIn(grey, sides, possiblePatches);
    guesses.resize(std::min(guesses.size(), mostPatches));
    std::vector<Ruling> rulings;
    for (const Lattice& guess : guesses) {
        const Ruling ruling = surveyRuling(grey, fitToLines(grey, guess).lattice);
        if (std::min(ruling.rows, ruling.columns) >= 3 &&
            std::max(ruling.rows, ruling.columns) >= 4 && ruling.clarity >= leastClarity)
            rulings.push_back(ruling);
    }
    // The 3 by 3 boxes of a Sudoku also look like a grid. That grid covers the same area with fewer
    // cells, so this formula sorts it after the real grid.
    std::ranges::stable_sort(rulings, std::greater(), [](const Ruling& ruling) {
        return ruling.clarity * ruling.rows * ruling.columns * cellSideOf(ruling.lattice);
    });
    std::vector<Ruling> apart;
    for (const Ruling& ruling : rulings)
        if (std::ranges::none_of(apart, [&](const Ruling& better) {
                return overlap(better.lattice, ruling.lattice);
            }))
            apart.push_back(ruling);
    return apart;
}

} // namespace lowbit
