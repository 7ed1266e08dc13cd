#pragma once

#include "core/scan/photo.h"

#include <QImage>

namespace lowbit {

/// An image in Format_RGBX8888, scaled down if it is very large, or the reason why there is none.
using Decoded = std::variant<QImage, PhotoError>;

/// Reads a picture file. Returns an error if the end of the file is missing. If the file's header
/// says that the picture is too large, it returns an error without decoding the picture.
Decoded decode(const QString& path);
Decoded decode(const QImage& image);

} // namespace lowbit
