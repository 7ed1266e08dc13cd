#include "core/vision/cell_reader.h"

#include "core/vision/statistics.h"

#include <QResource>

#include <opencv2/dnn.hpp>
#include <opencv2/imgproc.hpp>

namespace lowbit {
namespace {

// What the model sees of a cell, in pixels.
constexpr int inputCell = 28;
constexpr int inputMargin = 2;
constexpr int inputSide = inputCell + 2 * inputMargin;

// Where its answers are, in a row of logits.
constexpr int firstTurn = 10;
constexpr int handwriting = 14;

/// The cell's pixels in the straightened grid, without so many on each side.
cv::Rect areaOf(Cell cell, int inset) {
    return {inputMargin + cell.column() * inputCell + inset,
            inputMargin + cell.row() * inputCell + inset, inputCell - 2 * inset,
            inputCell - 2 * inset};
}

cv::Rect middleOf(Cell cell) {
    return areaOf(cell, inputCell / 4);
}

/// The grid's cells as amounts of ink: 0 for the cell's own paper, and 1 for a clue's strokes.
/// The model so never knows of shadows, tinted cells or faded print.
struct Inks {
    std::vector<cv::Mat> cells;
    float contrast = 0; ///< How much of the paper's light a clue takes away.

    explicit Inks(const cv::Mat& grey) {
        cv::Mat1f depths;
        for (const Cell cell : allCells) {
            const double paper = quantileOf(grey(areaOf(cell, 0)), 0.5);
            const double scale = 1 / std::max(paper, 40.0);
            grey(areaOf(cell, -inputMargin))
                .convertTo(cells.emplace_back(), CV_32F, -scale, paper * scale);
            double darkest = 0;
            cv::minMaxLoc(grey(middleOf(cell)), &darkest);
            depths.push_back(static_cast<float>((paper - darkest) * scale));
        }
        contrast = std::max(quantileOf(depths, 8.0 / 9), 0.04F);
        for (cv::Mat& ink : cells)
            ink = cv::max(cv::min(ink / contrast, 1.5), -1.5);
    }
};

bool hasLightDigits(const cv::Mat& grey) {
    double excess = 0;
    for (const Cell cell : allCells) {
        const double paper = quantileOf(grey(areaOf(cell, 0)), 0.5);
        double darkest = 0;
        double lightest = 0;
        cv::minMaxLoc(grey(middleOf(cell)), &darkest, &lightest);
        excess += (lightest - paper) - (paper - darkest);
    }
    return excess > 0;
}

cv::Mat1f logitsFor(cv::dnn::Net& model, const Inks& inks) {
    model.setInput(cv::dnn::blobFromImages(inks.cells));
    return model.forward().clone();
}

/// The model is surer than it is right, which the division makes up for.
constexpr float temperature = 1.3F;

cv::Mat1f softmax(const cv::Mat1f& logits) {
    cv::Mat1f weights;
    cv::exp((logits - quantileOf(logits, 1)) / temperature, weights);
    weights /= cv::sum(weights)[0];
    return weights;
}

/// By the votes of the cells that hold digits: quarter turns clockwise.
int turnsOf(const cv::Mat1f& logits) {
    cv::Mat1f votes(1, 4, 0.0F);
    for (int cell = 0; cell < logits.rows; ++cell)
        votes += softmax(logits.row(cell).colRange(firstTurn, handwriting)) *
                 (1 - softmax(logits.row(cell).colRange(0, firstTurn))(0));
    return static_cast<int>(std::max_element(votes.begin(), votes.end()) - votes.begin());
}

Rgb meanColour(const cv::Mat& pixels, const cv::Mat& mask) {
    const cv::Vec4f mean = cv::mean(pixels, mask);
    return {mean[0], mean[1], mean[2]};
}

CellReading readingOf(const cv::Mat1f& logits, const cv::Mat& ink, const cv::Mat& colours) {
    const cv::Mat1f chances = softmax(logits.colRange(0, firstTurn));
    CellReading reading{.blank = chances(0),
                        .entry = 1 / (1 + std::exp(-logits(handwriting) / temperature))};
    for (const Digit digit : DigitSet::all())
        reading.digits[digit] = chances(digit.value());
    const cv::Rect inside(7, 7, inputSide - 14, inputSide - 14);
    const cv::Mat strength = cv::abs(ink(inside));
    reading.paper = meanColour(colours(inside), strength <= quantileOf(strength, 0.3));
    reading.ink = meanColour(colours(inside), strength >= quantileOf(strength, 0.97));
    return reading;
}

} // namespace

Sighting readCells(const Pyramid& colour, const Lattice& lattice) {
    const QByteArray file = QResource(":/scan/digits.onnx").uncompressedData();
    cv::dnn::Net model =
        cv::dnn::readNetFromONNX(file.constData(), static_cast<std::size_t>(file.size()));

    cv::Mat square;
    cv::resize(colour.straightened(lattice, 2 * inputCell, 2 * inputMargin), square, {}, 0.5, 0.5,
               cv::INTER_AREA);
    cv::Mat grey;
    cv::cvtColor(square, grey, cv::COLOR_RGBA2GRAY);
    if (hasLightDigits(grey))
        grey = ~grey;

    Sighting sighting{lattice, {}};
    Inks inks(grey);
    cv::Mat1f logits = logitsFor(model, inks);
    if (const int turns = turnsOf(logits); turns > 0) {
        for (int turn = 0; turn < turns; ++turn) {
            sighting.lattice = sighting.lattice.turned();
            cv::rotate(square.clone(), square, cv::ROTATE_90_COUNTERCLOCKWISE);
            cv::rotate(grey.clone(), grey, cv::ROTATE_90_COUNTERCLOCKWISE);
        }
        inks = Inks(grey);
        logits = logitsFor(model, inks);
    }
    for (const Cell cell : allCells)
        sighting.readings[cell] =
            readingOf(logits.row(static_cast<int>(cell.index())), inks.cells[cell.index()],
                      square(areaOf(cell, -inputMargin)));
    return sighting;
}

} // namespace lowbit
