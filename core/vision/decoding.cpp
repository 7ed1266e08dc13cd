#include "core/vision/decoding.h"

#include "core/vision/file_end.h"

#include <QBuffer>
#include <QFile>
#include <QImageReader>
#include <QMimeDatabase>
#include <QPainter>

namespace lowbit {
namespace {

qint64 pixelsIn(QSize size) {
    return qint64{size.width()} * size.height();
}

bool isTooLarge(QSize size) {
    return pixelsIn(size) > mostMegapixels * 1'000'000;
}

/// Halves the size until it is small enough. A JPEG decodes much faster at a half or a quarter of
/// its size.
QSize workingSize(QSize size) {
    constexpr qint64 mostPixels = 9'000'000; // A 4K screenshot keeps its size.
    // OpenCV's remap() accepts sides of only about twice this length.
    constexpr int longest = 16'000;
    while (pixelsIn(size) > mostPixels || std::max(size.width(), size.height()) > longest)
        size = (size / 2).expandedTo({1, 1});
    return size;
}

/// Names the format of a file that Qt cannot decode, if the format is known.
PhotoError errorAboutFormatOf(const QByteArray& file) {
    const QMimeType type = QMimeDatabase().mimeTypeForData(file);
    if (QImageReader::supportedMimeTypes().contains(type.name().toLatin1()))
        return {PhotoError::Kind::Damaged, type.preferredSuffix().toUpper()};
    if (type.preferredSuffix().isEmpty() || type.isDefault() || type.name() == "text/plain")
        return {PhotoError::Kind::UnknownFormat};
    return {PhotoError::Kind::UnreadableFormat, type.preferredSuffix().toUpper()};
}

} // namespace

Decoded decode(const QString& path) {
    using Kind = PhotoError::Kind;
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return PhotoError{Kind::NoFile, file.errorString()};
    if (file.size() > mostPictureMegabytes * 1'000'000)
        return PhotoError{Kind::TooLarge};
    constexpr int bytesOfADeepPixel = 8;
    QImageReader::setAllocationLimit(mostMegapixels * bytesOfADeepPixel);
    QBuffer bytes;
    bytes.setData(file.read(file.isSequential() ? mostPictureMegabytes * 1'000'000 : file.size()));
    QImageReader reader(&bytes);
    reader.setDecideFormatFromContent(true);
    reader.setAutoTransform(true);
    if (!reader.canRead())
        return errorAboutFormatOf(bytes.data());
    const QByteArray format = reader.format();
    const QSize size = reader.size();
    if (isTooLarge(size))
        return PhotoError{Kind::TooLarge};
    if (isCutShort(bytes.data(), format))
        return PhotoError{Kind::CutShort};
    if (workingSize(size) != size)
        reader.setScaledSize(workingSize(size));
    const QImage image = reader.read();
    return image.isNull() ? PhotoError{Kind::Damaged, reader.errorString()} : decode(image);
}

Decoded decode(const QImage& image) {
    if (image.isNull())
        return PhotoError{PhotoError::Kind::Damaged};
    if (isTooLarge(image.size()))
        return PhotoError{PhotoError::Kind::TooLarge};
    QImage opaque(workingSize(image.size()), QImage::Format_RGBX8888);
    opaque.fill(Qt::white);
    QPainter(&opaque).drawImage(opaque.rect(), image.scaled(opaque.size(), Qt::IgnoreAspectRatio,
                                                            Qt::SmoothTransformation));
    return opaque;
}

} // namespace lowbit
