#pragma once

#include <opencv2/core.hpp>
#include <vector>

namespace lowbit {

/// A connected shape that may be a digit, or the tile of a cell.
struct Glyph {
    cv::Point2d centre;
    int height = 0;
    /// Most digits are narrow. A tile, a blocky digit and the + of a terminal are not.
    bool isNarrow = false;
};

/// Returns the shapes in an RGBA picture that are neither wide nor very thin, tallest first. At the
/// edge of a shape, red, green or blue changes by more than `leastChange`.
std::vector<Glyph> glyphsIn(const cv::Mat& colour, int leastChange);

/// Glyphs that are nearly `height` tall, and are not part of a word.
struct LoneGlyphs {
    int height = 0;
    std::vector<cv::Point2d> centres;
};

/// Returns the lone glyphs of each height: the narrow ones, and then all of them if that is
/// another set.
std::vector<LoneGlyphs> loneGlyphsByHeight(const std::vector<Glyph>& glyphs);

} // namespace lowbit
