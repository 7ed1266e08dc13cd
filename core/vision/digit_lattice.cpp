#include "core/vision/digit_lattice.h"

#include "core/board/position.h"
#include "core/vision/glyphs.h"
#include "core/vision/spacing.h"

#include <algorithm>
#include <functional>

namespace lowbit {
namespace {

using Centres = std::vector<cv::Point2d>;

/// Nine columns and nine rows, and how well glyphs of one height match them.
struct Match {
    Spacing across;
    Spacing down;
    int height = 0;
    double score = 0;

    bool covers(cv::Point2d point) const {
        return point.x > across.line(0) && point.x < across.line(9) && point.y > down.line(0) &&
               point.y < down.line(9);
    }
};

std::vector<double> ysInColumns(const Centres& centres, const Spacing& across) {
    std::vector<double> ys;
    for (const cv::Point2d centre : centres)
        if (across.hasARowAt(centre.x))
            ys.push_back(centre.y);
    return ys;
}

std::vector<double> xsInRows(const Centres& centres, const Spacing& down) {
    std::vector<double> xs;
    for (const cv::Point2d centre : centres)
        if (down.hasARowAt(centre.y))
            xs.push_back(centre.x);
    return xs;
}

/// Number buttons or headings may pass for a row or a column of the grid, so several spacings are
/// tried in each direction.
std::vector<Match> matchesOf(const Centres& centres, int height) {
    constexpr int mostGlyphs = 320;
    std::vector<Match> matches;
    if (std::ssize(centres) < fewestCluesOfAPuzzle || std::ssize(centres) > mostGlyphs)
        return matches;
    std::vector<double> xs;
    std::ranges::transform(centres, std::back_inserter(xs), &cv::Point2d::x);
    for (const Spacing& across : spacingsOf(xs, height)) {
        for (const Spacing& down : spacingsOf(ysInColumns(centres, across), height)) {
            const auto inCells = std::ranges::count_if(centres, [&](cv::Point2d centre) {
                return across.hasARowAt(centre.x) && down.hasARowAt(centre.y);
            });
            if (inCells >= fewestCluesOfAPuzzle && across.pitch < 3.5 * down.pitch &&
                down.pitch < 2.5 * across.pitch)
                matches.push_back({across, down, height,
                                   static_cast<double>(inCells) + across.score + down.score});
        }
    }
    return matches;
}

/// Looks for a second grid too, because a program often prints a puzzle and its solution.
std::vector<Match> matchesOfWholeGrids(const Centres& centres, int height) {
    const auto isPartOfMore = [&](const Match& match) {
        return isPartOfMoreRows(match.across, xsInRows(centres, match.down)) ||
               isPartOfMoreRows(match.down, ysInColumns(centres, match.across));
    };
    std::vector<Match> matches = matchesOf(centres, height);
    std::erase_if(matches, isPartOfMore);
    if (matches.empty())
        return matches;
    const Match best = std::ranges::max(matches, {}, &Match::score);
    Centres others = centres;
    std::erase_if(others, [&](cv::Point2d centre) { return best.covers(centre); });
    std::ranges::copy_if(matchesOf(others, height), std::back_inserter(matches),
                         std::not_fn(isPartOfMore));
    return matches;
}

/// Only a square around each digit is read. That leaves out the gaps between boxes, and the bars
/// and dashes with which a terminal draws lines.
Lattice latticeOf(const Match& match, double scale) {
    const auto& [across, down, height, score] = match;
    const double side = std::min({across.pitch, down.pitch, 2.1 * height});
    Lattice lattice{.columnParts = across.parts(side), .rowParts = down.parts(side)};
    for (std::size_t row = 0; row < Lattice::lines; ++row)
        for (std::size_t column = 0; column < Lattice::lines; ++column)
            lattice.rows[row][column] = scale * QPointF(across.line(column), down.line(row));
    return lattice;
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
    constexpr std::size_t mostLattices = 16;
    constexpr int mostAtOnePlace = 6;
    const cv::Mat copy = colour.within(2000);
    const double scale = static_cast<double>(colour.full().cols) / copy.cols;
    std::vector<Match> matches;
    // The low limit finds pale digits. The high one ignores shadows and patterns around digits.
    for (const int leastChange : {28, 80})
        for (const auto& [height, centres] : loneGlyphsByHeight(glyphsIn(copy, leastChange)))
            std::ranges::copy(matchesOfWholeGrids(centres, height), std::back_inserter(matches));
    std::ranges::stable_sort(matches, std::greater(), &Match::score);
    std::vector<Lattice> lattices;
    for (const Match& match : matches) {
        const Lattice lattice = latticeOf(match, scale);
        const auto atItsPlace = std::ranges::count_if(
            lattices, [&](const Lattice& other) { return overlap(lattice, other); });
        if (lattices.size() < mostLattices && atItsPlace < mostAtOnePlace &&
            differsFromAll(lattice, lattices))
            lattices.push_back(lattice);
    }
    return lattices;
}

} // namespace lowbit
