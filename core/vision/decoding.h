#pragma once

#include "core/scan/photo.h"

#include <QImage>

namespace lowbit {

/// Opaque, with a byte each for red, green, blue and nothing, and no larger than a grid needs.
using Decoded = std::variant<QImage, PhotoError>;

/// A picture that is too large is refused by its header. A file that is cut short is refused too.
Decoded decode(const QString& path);
Decoded decode(const QImage& image);

} // namespace lowbit
