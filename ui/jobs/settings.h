#pragma once

#include <QThreadPool>
#include <QVariant>

namespace lowbit {

/// Returns the thread pool that writes the settings. It has one thread, so the settings are written
/// in the order of the calls of storeSetting(). The window's own thread does not write them,
/// because it could freeze while the disk is busy saving a large file.
QThreadPool& settingsPool();

/// Stores a value in QSettings in the background. `key` must stay valid until the value has been
/// written, so pass a string literal.
void storeSetting(const char* key, const QVariant& value);

} // namespace lowbit
