#pragma once

#include <QThreadPool>
#include <QVariant>

namespace lowbit {

/// Returns a pool with one thread, which writes settings in the order they were stored. Writing a
/// setting can wait for the disk while a large file is being saved, so the window leaves the
/// writing to this pool.
QThreadPool& settingsPool();

/// Stores a value in QSettings in the background. `key` must outlive the write, as a string literal
/// does.
void storeSetting(const char* key, const QVariant& value);

} // namespace lowbit
