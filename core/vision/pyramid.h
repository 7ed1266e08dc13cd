#pragma once

#include "core/scan/lattice.h"

#include <opencv2/core.hpp>
#include <vector>

namespace lowbit {

/// A picture with copies at a half, a quarter and so on of its size. Scaling down from the nearest
/// copy keeps thin lines visible.
class Pyramid {
public:
    explicit Pyramid(const cv::Mat& picture);

    const cv::Mat& full() const { return levels_.front(); }
    /// Returns the picture scaled down, if necessary, so that neither side is longer than `side`
    /// pixels.
    cv::Mat within(int side) const;
    /// Returns the grid as a square image with cells `cellSide` pixels wide, plus `margin` pixels
    /// of its surroundings on each side.
    cv::Mat straightened(const Lattice& lattice, int cellSide, int margin) const;

private:
    /// Returns the smallest copy that is at least `scale` times the full size.
    const cv::Mat& levelFor(double scale) const;

    std::vector<cv::Mat> levels_;
};

} // namespace lowbit
