#pragma once

#include <QThreadPool>
#include <QVariant>

namespace lowbit {

/// Writes settings one after the other. QSettings flushes to the disk, behind whatever large file
/// is being saved, so the window does not wait for it.
QThreadPool& settingsPool();

void storeSetting(const char* key, const QVariant& value);

} // namespace lowbit
