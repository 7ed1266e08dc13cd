#include "core/vision/digit_lattice.h"

#include "core/board/position.h"

#include <algorithm>
#include <opencv2/imgproc.hpp>

namespace lowbit {
namespace {

/// A connected shape that may be a digit.
struct Glyph {
    cv::Point2d centre;
    int height = 0;
};

/// Returns the dark shapes that are taller than wide, tallest first.
std::vector<Glyph> glyphsIn(const cv::Mat& grey) {
    constexpr int smallest = 7;
    constexpr std::size_t mostGlyphs = 1500;
    cv::Mat ink;
    cv::adaptiveThreshold(grey, ink, 255, cv::ADAPTIVE_THRESH_MEAN_C, cv::THRESH_BINARY_INV, 25,
                          30);
    std::vector<std::vector<cv::Point>> outlines;
    std::vector<cv::Vec4i> hierarchy;
    cv::findContours(ink, outlines, hierarchy, cv::RETR_CCOMP, cv::CHAIN_APPROX_SIMPLE);
    const cv::Rect inside(1, 1, grey.cols - 2, grey.rows - 2);
    std::vector<Glyph> glyphs;
    for (std::size_t index = 0; index < outlines.size(); ++index) {
        const cv::Rect box = cv::boundingRect(outlines[index]);
        const bool isAHole = hierarchy[index][3] >= 0;
        if (!isAHole && box.height >= smallest && box.width < box.height &&
            5 * box.width > box.height && (box & inside) == box)
            glyphs.push_back({cv::Point2d(box.tl() + box.br()) / 2, box.height});
    }
    std::ranges::stable_sort(glyphs, std::greater(), &Glyph::height);
    glyphs.resize(std::min(glyphs.size(), mostGlyphs));
    return glyphs;
}

/// Returns the centres of the glyphs that are nearly `height` tall, and are not part of a word.
std::vector<cv::Point2d> loneGlyphsOf(const std::vector<Glyph>& glyphs, int height) {
    std::vector<cv::Point2d> alike;
    for (const Glyph& glyph : glyphs)
        if (glyph.height <= height && glyph.height >= 0.75 * height)
            alike.push_back(glyph.centre);
    std::vector<cv::Point2d> lone;
    std::ranges::copy_if(alike, std::back_inserter(lone), [&](cv::Point2d centre) {
        return std::ranges::none_of(alike, [&](cv::Point2d other) {
            return other != centre && cv::norm(other - centre) < 1.1 * height;
        });
    });
    return lone;
}

/// Where the middles of nine rows, or of nine columns, lie. They are `pitch` apart, with an extra
/// `gap` between boxes.
struct Spacing {
    double first = 0;
    double pitch = 0;
    double gap = 0;
    double score = 0;

    double middle(int index) const {
        const int box = index / 3;
        return first + index * pitch + box * gap;
    }
    /// Returns where the line before a row lies. Line 9 comes after the last row.
    double line(int index) const {
        if (index == 0 || index == 9)
            return index == 0 ? first - pitch / 2 : middle(8) + pitch / 2;
        return (middle(index - 1) + middle(index)) / 2;
    }
};

/// Returns how well the spacing matches the sorted coordinates of glyphs. Glyphs count more the
/// nearer they are to the middle of a row. The score is 0 if more than one row is empty.
double scoreOf(const Spacing& spacing, const std::vector<double>& places) {
    const double reach = 0.15 * spacing.pitch;
    double score = 0;
    int emptyRows = 0;
    for (int index = 0; index < 9; ++index) {
        const double middle = spacing.middle(index);
        const auto begin = std::ranges::lower_bound(places, middle - reach);
        const auto end = std::ranges::lower_bound(places, middle + reach);
        emptyRows += begin == end ? 1 : 0;
        // The square root keeps a full row of number buttons from outweighing a row of the grid.
        double row = 0;
        for (auto place = begin; place != end; ++place)
            row += 1 - std::abs(*place - middle) / reach;
        score += std::sqrt(std::max(row, 0.0));
    }
    return emptyRows <= 1 ? score : 0;
}

/// Returns the spacings that match the coordinates best, and that start at different rows.
std::vector<Spacing> spacingsOf(std::vector<double> places, int height, std::size_t wanted) {
    std::ranges::sort(places);
    std::vector<double> distinct = places;
    const auto isNear = [&](double one, double other) { return other - one < 0.08 * height; };
    distinct.erase(std::unique(distinct.begin(), distinct.end(), isNear), distinct.end());

    std::vector<Spacing> spacings;
    for (const double first : distinct) {
        for (const double last : distinct) {
            for (const double gap : {0.0, 0.08, 0.16, 0.3, 0.5, 0.75, 1.0}) {
                const double pitch = (last - first) / (8 + 2 * gap);
                if (pitch < 1.1 * height || pitch > 7 * height)
                    continue;
                Spacing spacing{first, pitch, gap * pitch};
                spacing.score = scoreOf(spacing, places);
                if (spacing.score > 0)
                    spacings.push_back(spacing);
            }
        }
    }
    std::ranges::stable_sort(spacings, std::greater(), &Spacing::score);
    std::vector<Spacing> best;
    for (const Spacing& spacing : spacings)
        if (best.size() < wanted && std::ranges::none_of(best, [&](const Spacing& better) {
                return std::abs(better.first - spacing.first) < better.pitch / 2;
            }))
            best.push_back(spacing);
    return best;
}

Lattice latticeOf(const Spacing& across, const Spacing& down, double scale) {
    Lattice lattice;
    for (std::size_t row = 0; row < Lattice::lines; ++row)
        for (std::size_t column = 0; column < Lattice::lines; ++column)
            lattice.rows[row][column] = scale * QPointF(across.line(static_cast<int>(column)),
                                                        down.line(static_cast<int>(row)));
    return lattice;
}

/// A lattice, and how well the glyphs match it.
struct Match {
    Lattice lattice;
    double score = 0;
};

/// Adds the lattices that the centres suggest. A row of number buttons may pass for a row of the
/// grid, so two positions from top to bottom are tried.
void addMatches(const std::vector<cv::Point2d>& centres, int height, double scale,
                std::vector<Match>& matches) {
    std::vector<double> xs;
    std::vector<double> ys;
    for (const cv::Point2d centre : centres) {
        xs.push_back(centre.x);
        ys.push_back(centre.y);
    }
    for (const Spacing& across : spacingsOf(xs, height, 1))
        for (const Spacing& down : spacingsOf(ys, height, 2))
            if (across.pitch < 2 * down.pitch && down.pitch < 2 * across.pitch)
                matches.push_back(
                    {latticeOf(across, down, scale), (across.score + down.score) * height});
}

} // namespace

std::vector<Lattice> latticesOfDigitsIn(const Pyramid& grey) {
    constexpr std::size_t mostLattices = 4;
    constexpr int mostGlyphsOfAGrid = 130;
    const cv::Mat copy = grey.within(1400);
    const double scale = static_cast<double>(grey.full().cols) / copy.cols;
    std::vector<Match> matches;
    for (const cv::Mat& darkDigits : {copy, cv::Mat(~copy)}) {
        const std::vector<Glyph> glyphs = glyphsIn(darkDigits);
        for (int height = glyphs.empty() ? 0 : glyphs.front().height; height > 0;
             height = height * 9 / 10) {
            const std::vector<cv::Point2d> centres = loneGlyphsOf(glyphs, height);
            if (std::ssize(centres) >= fewestCluesOfAPuzzle &&
                std::ssize(centres) <= mostGlyphsOfAGrid)
                addMatches(centres, height, scale, matches);
        }
    }
    std::ranges::stable_sort(matches, std::greater(), &Match::score);
    std::vector<Lattice> lattices;
    for (const Match& match : matches)
        if (lattices.size() < mostLattices && isNew(match.lattice, lattices))
            lattices.push_back(match.lattice);
    return lattices;
}

} // namespace lowbit
