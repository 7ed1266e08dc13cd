#pragma once

#include <QByteArray>

namespace lowbit {

/// Whether a picture's file ends before its format says that it should. Qt does not tell: it gives
/// the rest of a JPEG as grey, for example. `format` is the name that QImageReader uses.
bool isCutShort(const QByteArray& file, const QByteArray& format);

} // namespace lowbit
