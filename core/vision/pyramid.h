#pragma once

#include "core/scan/lattice.h"

#include <opencv2/core.hpp>
#include <vector>

namespace lowbit {

/// A picture and its halvings, so that it can be made smaller without losing thin lines.
class Pyramid {
public:
    explicit Pyramid(const cv::Mat& picture);

    const cv::Mat& full() const { return levels_.front(); }
    /// No longer than this on either side.
    cv::Mat within(int side) const;
    /// The grid as a square of cells `cellSide` pixels wide, and `margin` pixels of what is around.
    cv::Mat straightened(const Lattice& lattice, int cellSide, int margin) const;

private:
    /// The smallest level that has at least this part of the full resolution.
    const cv::Mat& levelFor(double scale) const;

    std::vector<cv::Mat> levels_;
};

} // namespace lowbit
