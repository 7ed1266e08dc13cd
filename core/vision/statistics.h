#pragma once

#include <algorithm>
#include <opencv2/core.hpp>

namespace lowbit {

/// Returns the value below which the fraction `part` of the values lie; 0.5 gives the median. The
/// matrix must have one channel.
inline float quantileOf(const cv::Mat& values, double part) {
    cv::Mat1f copy;
    values.convertTo(copy, CV_32F);
    float* first = copy[0];
    float* nth = first + cvRound(part * static_cast<double>(copy.total() - 1));
    std::nth_element(first, nth, first + copy.total());
    return *nth;
}

} // namespace lowbit
