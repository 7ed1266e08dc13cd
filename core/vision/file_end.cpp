#include "core/vision/file_end.h"

#include <QtEndian>

namespace lowbit {
namespace {

/// Returns the byte at this position, or 0 past the end of the file.
int byteAt(const QByteArray& file, qsizetype place) {
    return place < file.size() ? static_cast<uchar>(file[place]) : 0;
}

/// Returns whether a JPEG file has its end marker. A marker is the byte 0xFF followed by a code.
/// Most markers start a segment, which is a block of data that begins with its length. We skip each
/// segment, because it may hold a small preview picture with its own end marker. More data may
/// follow the end marker, because some phones append a video.
bool jpegHasItsEnd(const QByteArray& file) {
    constexpr int startOfImage = 0xD8;
    constexpr int endOfImage = 0xD9;
    for (qsizetype at = file.indexOf('\xFF'); at >= 0; at = file.indexOf('\xFF', at + 1)) {
        const int code = byteAt(file, at + 1);
        if (code == endOfImage)
            return true;
        const bool isRestart = code >= 0xD0 && code <= 0xD7;
        if (code >= 0xC0 && code != 0xFF && code != startOfImage && !isRestart)
            at += 1 + 256 * byteAt(file, at + 2) + byteAt(file, at + 3);
    }
    return false;
}

/// Returns whether a GIF's first image is complete; later frames are never read. Image data is a
/// series of blocks. Each block starts with its length, and the last block is empty.
bool gifHasItsFirstImage(const QByteArray& file) {
    const auto paletteSize = [&](qsizetype flagsAt) {
        const int flags = byteAt(file, flagsAt);
        return (flags & 0x80) != 0 ? 6 << (flags & 7) : 0;
    };
    for (qsizetype at = 13 + paletteSize(10); at < file.size(); ++at) {
        const bool isImage = file[at] == ','; // Otherwise it is an extension, such as a comment.
        at += isImage ? 11 + paletteSize(at + 9) : 2;
        while (byteAt(file, at) != 0)
            at += 1 + byteAt(file, at);
        if (isImage)
            return at < file.size();
    }
    return false;
}

qint64 lengthStatedAt(const QByteArray& file, qsizetype place) {
    return qFromLittleEndian<quint32>(file.mid(place, 4).leftJustified(4, '\xFF').constData());
}

} // namespace

bool isCutShort(const QByteArray& file, const QByteArray& format) {
    if (format == "jpeg" || format == "jpg")
        return !jpegHasItsEnd(file);
    if (format == "png")
        return file.lastIndexOf("IEND") < 0;
    if (format == "gif")
        return !gifHasItsFirstImage(file);
    if (format == "bmp")
        return file.size() < lengthStatedAt(file, 2);
    if (format == "webp")
        return file.size() < 8 + lengthStatedAt(file, 4);
    return false; // The TIFF and PPM decoders report a short file themselves.
}

} // namespace lowbit
