#pragma once

#include <array>
#include <opencv2/core.hpp>
#include <vector>

namespace lowbit {

/// Four corners, clockwise.
using Quad = std::array<cv::Point2f, 4>;

/// Guesses at where a grid may be in a grey picture, of which most are wrong.
///
/// A grid's own outline may be cut off, or run into other print, and its thin lines may be too
/// faint to see. So every four-sided shape is tried as a grid, every group of them as its boxes,
/// and every group as its cells.
std::vector<Quad> possibleOutlines(const cv::Mat& grey);

/// Guesses at 9 by 9 cells in the middle of a grid of any size. They reach beyond a smaller grid.
std::vector<Quad> possiblePatches(const cv::Mat& grey);

} // namespace lowbit
