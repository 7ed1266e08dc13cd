#include "core/vision/cell_reader.h"
#include "core/vision/decoding.h"
#include "core/vision/grid_finder.h"
#include "core/vision/line_fit.h"

#include <opencv2/imgproc.hpp>

namespace lowbit {
namespace {

cv::Mat greyOf(const cv::Mat& colour) {
    cv::Mat grey;
    cv::cvtColor(colour, grey, cv::COLOR_RGBA2GRAY);
    return grey;
}

/// OpenCV throws when it runs out of memory or cannot take its input, and no caller of the plugin
/// is ready for that.
template <typename Result, typename Work>
Result unlessItThrows(const Work& work, Result fallback = {}) {
    try {
        return work();
    } catch (const std::exception&) {
        return fallback;
    }
}

class OpenCvPhoto : public Photo {
public:
    explicit OpenCvPhoto(QImage image)
        : image_(std::move(image)),
          colour_(cv::Mat(image_.height(), image_.width(), CV_8UC4, image_.bits())),
          grey_(greyOf(colour_.full())) {}

    const QImage& image() const override { return image_; }

    std::vector<Placings> findGrids(Look look) const override {
        return unlessItThrows<std::vector<Placings>>([&] {
            // In the smallest copy, blurred and grainy lines hold together.
            if (look == Look::Quick)
                return findGridsIn(grey_, {900, 450});
            return findGridsIn(grey_, {std::max(image_.width(), image_.height()), 1600, 650});
        });
    }

    Lattice gridAt(const Corners& corners) const override {
        const Lattice given = latticeOn(corners);
        const auto fitted = [&] {
            const LineFit fit = fitToLines(grey_, fitToLines(grey_, given).lattice);
            return fit.score >= leastLineScore ? fit.lattice : given;
        };
        return unlessItThrows(fitted, given);
    }

    Sighting read(const Lattice& lattice) const override {
        return unlessItThrows([&] { return readCells(colour_, lattice); }, Sighting{lattice, {}});
    }

    QImage straightened(const Lattice& lattice, int cellSide) const override {
        return unlessItThrows<QImage>([&] {
            const cv::Mat square = colour_.straightened(lattice, cellSide, 0);
            return QImage(square.data, square.cols, square.rows, image_.format()).copy();
        });
    }

private:
    QImage image_;
    Pyramid colour_; ///< Its first level is the image's own pixels.
    Pyramid grey_;
};

OpenedPhoto photoOf(Decoded decoded) {
    if (const auto* error = std::get_if<PhotoError>(&decoded))
        return *error;
    return unlessItThrows<OpenedPhoto>(
        [&] { return std::make_shared<OpenCvPhoto>(std::get<QImage>(std::move(decoded))); },
        PhotoError{PhotoError::Kind::Damaged});
}

} // namespace

class OpenCvVision : public QObject, public Vision {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID LOWBIT_VISION_IID)
    Q_INTERFACES(lowbit::Vision)

public:
    /// The work is too short to gain from a pool of threads, which would then stay.
    OpenCvVision() { cv::setNumThreads(0); }

    OpenedPhoto open(const QString& path) const override { return photoOf(decode(path)); }
    OpenedPhoto open(const QImage& image) const override { return photoOf(decode(image)); }
};

} // namespace lowbit

#include "plugin.moc"
