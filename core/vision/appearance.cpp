#include "core/vision/appearance.h"

#include "core/vision/statistics.h"

#include <opencv2/imgproc.hpp>

namespace lowbit {
namespace {

/// Returns the picture without a border, whose width is the fraction `part` of the picture's.
cv::Mat inset(const cv::Mat& picture, double part) {
    const int border = cvRound(part * picture.cols);
    return picture({border, border, picture.cols - 2 * border, picture.rows - 2 * border});
}

Rgb medianColour(const cv::Mat& pixels) {
    std::vector<cv::Mat> planes;
    cv::split(pixels, planes);
    return {quantileOf(planes[0], 0.5), quantileOf(planes[1], 0.5), quantileOf(planes[2], 0.5)};
}

/// Returns how far each pixel's colour is from the paper's. This is about 0 on the paper, and 1 on
/// the strongest ink in the middle of the picture.
cv::Mat1f coverageOf(const cv::Mat& pixels, const Rgb& paper) {
    cv::Mat gaps;
    cv::absdiff(pixels, cv::Scalar(paper[0], paper[1], paper[2]), gaps);
    cv::cvtColor(gaps, gaps, cv::COLOR_RGBA2GRAY);
    cv::Mat1f coverage;
    gaps.convertTo(coverage, CV_32F, 1 / std::max(quantileOf(inset(gaps, 0.18), 0.98), 1.0F));
    return coverage;
}

/// Returns a mask of the digit, without any pencil marks or lines around it. The digit is the
/// connected shape that has the most pixels in the middle of the picture.
cv::Mat digitIn(const cv::Mat1f& coverage) {
    cv::Mat1i shapes;
    std::vector<int> pixels(
        static_cast<std::size_t>(cv::connectedComponents(coverage > 0.4, shapes)));
    for (const int shape : cv::Mat1i(inset(shapes, 0.18)))
        pixels[static_cast<std::size_t>(shape)] += shape == 0 ? 0 : 1; // 0 is the paper.
    return shapes == static_cast<double>(std::ranges::max_element(pixels) - pixels.begin());
}

/// A stroke's area is its length times its width, and its outline is about twice its length. So the
/// width is twice the area divided by the outline.
double strokeWidthOf(const cv::Mat1f& coverage, const cv::Mat& digit) {
    const cv::Mat ink = cv::min(coverage, 1);
    cv::Mat1f across;
    cv::Mat1f down;
    cv::Sobel(ink, across, CV_32F, 1, 0, 1, 0.5);
    cv::Sobel(ink, down, CV_32F, 0, 1, 1, 0.5);
    cv::Mat1f outline;
    cv::magnitude(across, down, outline);
    cv::Mat withSoftEdges;
    cv::dilate(digit, withSoftEdges, cv::Mat(), {-1, -1}, 2);
    return 2 * cv::mean(ink, withSoftEdges)[0] /
           std::max(cv::mean(outline, withSoftEdges)[0], 0.01);
}

} // namespace

CellAppearance appearanceOf(const cv::Mat& cell) {
    const cv::Mat inside = inset(cell, 0.09);
    const Rgb paper = medianColour(inset(cell, 0.13));
    const cv::Mat1f coverage = coverageOf(inside, paper);
    const cv::Mat digit = digitIn(coverage);
    const cv::Mat core = digit & (coverage >= 0.95);
    if (cv::countNonZero(core) == 0)
        return {.paper = paper, .ink = paper};
    const cv::Vec4f ink = cv::mean(inside, core);
    const cv::Rect bounds = cv::boundingRect(digit);
    const auto inCells = [&](double pixels) { return static_cast<float>(pixels / cell.rows); };
    return {.paper = paper,
            .ink = {ink[0], ink[1], ink[2]},
            .size = inCells(std::max(bounds.width, bounds.height)),
            .strokeWidth = inCells(strokeWidthOf(coverage, digit)),
            .x = 0.5F + inCells(bounds.x + (bounds.width - inside.cols) / 2.0),
            .y = 0.5F + inCells(bounds.y + (bounds.height - inside.rows) / 2.0)};
}

float weightOfLineIn(const cv::Mat& grey) {
    // The median of each column of pixels ignores a digit that touches the line.
    std::vector<float> profile;
    for (int x = 0; x < grey.cols; ++x)
        profile.push_back(quantileOf(grey.col(x), 0.5));
    const auto [darker, lighter] = std::minmax(profile.front(), profile.back());
    float weight = 0;
    for (const float value : profile)
        weight += std::abs(value - std::clamp(value, darker, lighter));
    return weight / std::max(lighter, 255 - lighter);
}

} // namespace lowbit
