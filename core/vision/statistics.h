#pragma once

#include <algorithm>
#include <array>
#include <numeric>
#include <opencv2/core.hpp>
#include <span>

namespace lowbit {

/// Returns the value below which the fraction `part` of the values lie; 0.5 gives the median. The
/// matrix must have one channel.
inline float quantileOf(const cv::Mat& values, double part) {
    const int rank = cvRound(part * static_cast<double>(values.total() - 1));
    if (values.depth() == CV_8U) { // Counting bytes is much faster than sorting them.
        std::array<int, 256> counts{};
        for (int row = 0; row < values.rows; ++row)
            for (const uchar value : std::span(values.ptr(row), values.ptr(row) + values.cols))
                ++counts[value];
        std::partial_sum(counts.begin(), counts.end(), counts.begin());
        return static_cast<float>(std::ranges::upper_bound(counts, rank) - counts.begin());
    }
    cv::Mat1f copy;
    values.convertTo(copy, CV_32F);
    float* first = copy[0];
    float* nth = first + rank;
    std::nth_element(first, nth, first + copy.total());
    return *nth;
}

} // namespace lowbit
