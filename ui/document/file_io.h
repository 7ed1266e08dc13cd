#pragma once

#include <QIODevice>

#include <functional>
#include <optional>

namespace lowbit {

/// The size in bytes of the largest file that the window opens. The window keeps the whole file in
/// memory, so that a save can change the edited puzzles and keep all other bytes. The command line
/// has no such limit.
inline constexpr qint64 largestFile = qint64{512} << 20;

/// The result of reading a file.
struct FileBytes {
    QByteArray bytes{};
    /// Why the file could not be read, as the end of a sentence: "it is not an ordinary file".
    std::optional<QString> problem{};
};

// These functions wait for the disk, so call them on a background thread (see ui/jobs/job.h).

FileBytes readFile(const QString& path);

/// Writes a temporary file and then renames it to `path`, so a failure leaves the old file
/// unchanged. Returns nothing on success, and otherwise a message for the user.
[[nodiscard]] std::optional<QString> writeFile(const QString& path, const QByteArray& bytes);
/// Like the function above, but `fill` writes the bytes. If `fill` returns false, the old file
/// stays and the write counts as failed.
[[nodiscard]] std::optional<QString> writeFile(const QString& path,
                                               const std::function<bool(QIODevice&)>& fill);

} // namespace lowbit
