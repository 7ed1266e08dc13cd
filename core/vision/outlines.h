#pragma once

#include <array>
#include <opencv2/core.hpp>
#include <vector>

namespace lowbit {

/// The four corners of a shape, in clockwise order.
using Quad = std::array<cv::Point2f, 4>;

/// Returns shapes in a grey picture that may be the outline of a grid. Most of them are not, so the
/// caller must check each shape.
///
/// A grid's border may be cut off or may touch other print, and its thin lines may be too faint to
/// see. So the outlines are found in three ways: from one large four-sided shape, from a group of
/// similar shapes that may be the boxes, and from a group that may be the cells.
std::vector<Quad> possibleOutlines(const cv::Mat& grey);

/// Like possibleOutlines(), but for grids with any number of cells. Each outline surrounds the 9 by
/// 9 cells in the middle of a grid. If the grid has fewer cells, the outline is larger than the
/// grid.
std::vector<Quad> possiblePatches(const cv::Mat& grey);

} // namespace lowbit
