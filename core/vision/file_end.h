#pragma once

#include <QByteArray>

namespace lowbit {

/// Returns whether a picture file ends earlier than its format requires. Qt does not report this:
/// for example, it fills the rest of a JPEG with grey. `format` is QImageReader's name for the
/// format.
bool isCutShort(const QByteArray& file, const QByteArray& format);

} // namespace lowbit
