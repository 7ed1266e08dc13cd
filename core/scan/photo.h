#pragma once

// Pictures are read by a plugin, core/vision, which alone links to OpenCV and decodes images. It is
// loaded when the first picture comes, and may not have been built at all.

#include "core/scan/lattice.h"
#include "core/scan/reading.h"
#include "core/scan/ruling.h"

#include <QtPlugin>

#include <memory>
#include <variant>
#include <vector>

class QImage;

namespace lowbit {

inline constexpr qint64 mostMegapixels = 64;
inline constexpr qint64 mostPictureMegabytes = 100;

/// A grid as it was seen, the right way up.
struct Sighting {
    Lattice lattice;
    Readings readings;
};

/// A photo or a screenshot, which any thread may look at. Where OpenCV fails, a search or a
/// reading throws a std::exception, which `scan` turns into a refusal.
class Photo {
public:
    /// A quick look is at a smaller copy, where a small grid may be missed.
    enum class Look : std::uint8_t { Quick, Close };

    virtual ~Photo() = default;

    /// Upright, opaque, and perhaps smaller than it came. Every point is in its pixels.
    virtual const QImage& image() const = 0;
    /// Whatever is ruled into 9 by 9 cells, the most prominent first.
    virtual std::vector<Placings> findGrids(Look look) const = 0;
    /// Whatever is ruled into square cells, of any number, the most prominent first.
    virtual std::vector<Ruling> findRulings() const = 0;
    virtual Ruling rulingAt(const Lattice& lattice) const = 0;
    /// The grid whose corners are about there.
    virtual Lattice gridAt(const Corners& corners) const = 0;
    virtual Sighting read(const Lattice& lattice) const = 0;
    /// The grid as a square, with cells of so many pixels. It is null where OpenCV fails.
    virtual QImage straightened(const Lattice& lattice, int cellSide) const = 0;
};

struct PhotoError {
    enum class Kind : std::uint8_t {
        NoPlugin,
        NoFile,
        UnknownFormat,
        Damaged,
        TooLarge,
        CutShort,
        Failed
    };
    Kind kind;
    QString detail{}; ///< In the words of Qt, OpenCV or the system.
};

using OpenedPhoto = std::variant<std::shared_ptr<const Photo>, PhotoError>;

/// The plugin's interface.
class Vision {
public:
    virtual ~Vision() = default;
    virtual OpenedPhoto open(const QString& path) const = 0;
    virtual OpenedPhoto open(const QImage& image) const = 0;
};

/// Loads the plugin, or says why it cannot be.
std::optional<PhotoError> whyNoPhotos();
OpenedPhoto openPhoto(const QString& path);
OpenedPhoto openPhoto(const QImage& image);

} // namespace lowbit

#define LOWBIT_VISION_IID "lowbit.Vision/2"
Q_DECLARE_INTERFACE(lowbit::Vision, LOWBIT_VISION_IID)
