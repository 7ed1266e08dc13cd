#include "core/vision/digit_lattice.h"

#include "core/board/position.h"
#include "core/vision/glyphs.h"
#include "core/vision/spacing.h"

#include <algorithm>

namespace lowbit {
namespace {

/// Only a square around each digit is read. That leaves out the gaps between boxes, and the bars
/// and dashes with which a terminal draws lines.
Lattice latticeOf(const Spacing& across, const Spacing& down, int height, double scale) {
    const double side = std::min({across.pitch, down.pitch, 2.1 * height});
    Lattice lattice{.columnParts = across.parts(side), .rowParts = down.parts(side)};
    for (std::size_t row = 0; row < Lattice::lines; ++row)
        for (std::size_t column = 0; column < Lattice::lines; ++column)
            lattice.rows[row][column] = scale * QPointF(across.line(column), down.line(row));
    return lattice;
}

/// A lattice, and how well the glyphs match it.
struct Match {
    Lattice lattice;
    double score = 0;
};

/// Adds the lattices that the centres suggest. Number buttons or headings may pass for a row or a
/// column of the grid, so several spacings are tried in each direction.
void addMatches(const std::vector<cv::Point2d>& centres, int height, double scale,
                std::vector<Match>& matches) {
    constexpr int mostGlyphsOfAGrid = 320;
    if (std::ssize(centres) < fewestCluesOfAPuzzle || std::ssize(centres) > mostGlyphsOfAGrid)
        return;
    std::vector<double> xs;
    std::ranges::transform(centres, std::back_inserter(xs), &cv::Point2d::x);
    for (const Spacing& across : spacingsOf(xs, height)) {
        std::vector<double> ys;
        for (const cv::Point2d centre : centres)
            if (across.hasARowAt(centre.x))
                ys.push_back(centre.y);
        for (const Spacing& down : spacingsOf(ys, height)) {
            const auto inCells = std::ranges::count_if(centres, [&](cv::Point2d centre) {
                return across.hasARowAt(centre.x) && down.hasARowAt(centre.y);
            });
            if (inCells >= fewestCluesOfAPuzzle && across.pitch < 3.5 * down.pitch &&
                down.pitch < 2.5 * across.pitch)
                matches.push_back({latticeOf(across, down, height, scale),
                                   static_cast<double>(inCells) + across.score + down.score});
        }
    }
}

/// The tiles of a grid and their digits give the same corners, but different parts to read.
bool differsFromAll(const Lattice& lattice, const std::vector<Lattice>& known) {
    return std::ranges::all_of(known, [&](const Lattice& other) {
        return isNew(lattice, {other}) ||
               lattice.rowParts[0].length < 0.8 * other.rowParts[0].length;
    });
}

} // namespace

std::vector<Lattice> latticesOfDigitsIn(const Pyramid& colour) {
    constexpr std::size_t mostLattices = 24;
    const cv::Mat copy = colour.within(2000);
    const double scale = static_cast<double>(colour.full().cols) / copy.cols;
    std::vector<Match> matches;
    // The low limit finds pale digits. The high one ignores shadows and patterns around digits.
    for (const int leastChange : {28, 80})
        for (const auto& [height, centres] : loneGlyphsByHeight(glyphsIn(copy, leastChange)))
            addMatches(centres, height, scale, matches);
    std::ranges::stable_sort(matches, std::greater(), &Match::score);
    std::vector<Lattice> lattices;
    for (const Match& match : matches)
        if (lattices.size() < mostLattices && differsFromAll(match.lattice, lattices))
            lattices.push_back(match.lattice);
    return lattices;
}

} // namespace lowbit
