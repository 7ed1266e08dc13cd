#include "core/vision/glyphs.h"

#include <algorithm>
#include <opencv2/imgproc.hpp>

namespace lowbit {
namespace {

/// Returns a mask of the pixels at which the colour changes. It shows light and dark digits alike.
cv::Mat edgesIn(const cv::Mat& colour, int leastChange) {
    cv::Mat changes;
    cv::morphologyEx(colour, changes, cv::MORPH_GRADIENT, cv::Mat1b(2, 2, 1));
    cv::Mat even;
    cv::inRange(changes, cv::Scalar::all(0), cv::Scalar::all(leastChange), even);
    // A terminal's first column may touch the frame of its window.
    cv::rectangle(even, cv::Rect({}, even.size()), 255, 2);
    return ~even;
}

/// `leastDistance` is how near, in heights, the next glyph may be.
std::vector<cv::Point2d> loneGlyphsOf(const std::vector<Glyph>& glyphs, int height,
                                      double leastDistance) {
    const auto countNear = [&](const std::vector<cv::Point2d>& centres, cv::Point2d place,
                               double reach) {
        return std::ranges::count_if(
            centres, [&](cv::Point2d centre) { return cv::norm(centre - place) < reach * height; });
    };
    // The inner and the outer edge of a 0 are two shapes with one centre.
    std::vector<cv::Point2d> alike;
    for (const Glyph& glyph : glyphs)
        if (glyph.height <= height && glyph.height >= 0.75 * height &&
            countNear(alike, glyph.centre, 0.25) == 0)
            alike.push_back(glyph.centre);
    std::vector<cv::Point2d> lone;
    std::ranges::copy_if(alike, std::back_inserter(lone), [&](cv::Point2d centre) {
        return countNear(alike, centre, leastDistance) == 1;
    });
    return lone;
}

} // namespace

std::vector<Glyph> glyphsIn(const cv::Mat& colour, int leastChange) {
    constexpr int smallest = 7;
    constexpr std::size_t mostGlyphs = 1500;
    cv::Mat labels;
    cv::Mat1i boxes;
    cv::Mat centroids;
    const int shapes =
        cv::connectedComponentsWithStats(edgesIn(colour, leastChange), labels, boxes, centroids);
    std::vector<Glyph> glyphs;
    for (int shape = 1; shape < shapes; ++shape) { // Shape 0 is the background.
        const cv::Rect2d box(boxes(shape, cv::CC_STAT_LEFT), boxes(shape, cv::CC_STAT_TOP),
                             boxes(shape, cv::CC_STAT_WIDTH) - 1,
                             boxes(shape, cv::CC_STAT_HEIGHT) - 1);
        if (box.height >= smallest && box.width < 1.15 * box.height && 3.2 * box.width > box.height)
            glyphs.push_back({(box.tl() + box.br()) / 2, static_cast<int>(box.height),
                              box.width < 0.9 * box.height});
    }
    std::ranges::stable_sort(glyphs, std::greater(), &Glyph::height);
    glyphs.resize(std::min(glyphs.size(), mostGlyphs));
    return glyphs;
}

std::vector<LoneGlyphs> loneGlyphsByHeight(const std::vector<Glyph>& glyphs) {
    constexpr double spaced = 0.95;
    constexpr double adjacent = 0.6;
    std::vector<Glyph> narrow;
    std::ranges::copy_if(glyphs, std::back_inserter(narrow), &Glyph::isNarrow);
    std::vector<LoneGlyphs> sets;
    for (int height = glyphs.empty() ? 0 : glyphs.front().height; height > 0;
         height = height * 9 / 10) {
        sets.push_back({height, loneGlyphsOf(narrow, height, spaced)});
        if (const auto all = loneGlyphsOf(glyphs, height, spaced); all != sets.back().centres)
            sets.push_back({height, all, GlyphKind::AnyShape});
        sets.push_back({height, loneGlyphsOf(narrow, height, adjacent), GlyphKind::Adjacent});
    }
    return sets;
}

} // namespace lowbit
