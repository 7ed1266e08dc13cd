#pragma once

#include <array>
#include <opencv2/core.hpp>
#include <vector>

namespace lowbit {

/// The four corners of a shape, in clockwise order.
using Quad = std::array<cv::Point2f, 4>;

/// Returns guesses at the outline of a grid in a grey picture. Most of the guesses are wrong.
///
/// A grid's border may be cut off or may touch other print, and its thin lines may be too faint to
/// see. So each large four-sided shape is tried as a whole grid. Each group of similar shapes is
/// tried as a grid's boxes, and also as its cells.
std::vector<Quad> possibleOutlines(const cv::Mat& grey);

/// Returns guesses at the outline of the middle 9 by 9 cells of a grid of any size. For a smaller
/// grid, the outline extends beyond the grid.
std::vector<Quad> possiblePatches(const cv::Mat& grey);

} // namespace lowbit
