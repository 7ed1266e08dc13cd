#pragma once

#include <QIODevice>

#include <functional>
#include <optional>

namespace lowbit {

/// The window keeps a file's bytes, to save it faithfully. The command line has no such limit.
inline constexpr qint64 largestFile = qint64{512} << 20;

struct FileBytes {
    QByteArray bytes{};
    std::optional<QString> problem{}; ///< Why there are none, as part of a sentence.
};

// All of these wait for the disk, so they belong in a job.

FileBytes readFile(const QString& path);

/// Replaces the file in one step, or leaves it whole. On failure, returns a message with the cause.
[[nodiscard]] std::optional<QString> writeFile(const QString& path, const QByteArray& bytes);
/// The same, for contents that `fill` streams. It returns false to leave the file alone.
[[nodiscard]] std::optional<QString> writeFile(const QString& path,
                                               const std::function<bool(QIODevice&)>& fill);

} // namespace lowbit
