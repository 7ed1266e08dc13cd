#pragma once

#include "core/scan/photo.h"

#include <QImage>

namespace lowbit {

/// An image in Format_RGBX8888, scaled down if it is very large, or the reason why there is none.
using Decoded = std::variant<QImage, PhotoError>;

/// Reads a picture file. It refuses a file that is cut short. It also refuses a picture whose
/// header gives too large a size, without decoding it.
Decoded decode(const QString& path);
Decoded decode(const QImage& image);

} // namespace lowbit
