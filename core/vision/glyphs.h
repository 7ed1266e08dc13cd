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

/// Which glyphs are taken for the cells of a grid.
enum class GlyphKind : std::uint8_t {
    Narrow,   ///< Narrow glyphs that are not part of a word.
    AnyShape, ///< Those and wider ones, such as tiles.
    Adjacent, ///< All narrow glyphs, for digits that are printed without spaces.
};

/// Glyphs that are nearly `height` tall, and stand apart from each other.
struct LoneGlyphs {
    int height = 0;
    std::vector<cv::Point2d> centres;
    GlyphKind kind = GlyphKind::Narrow;
};

/// Returns a set of each kind for each height.
std::vector<LoneGlyphs> loneGlyphsByHeight(const std::vector<Glyph>& glyphs);

} // namespace lowbit
