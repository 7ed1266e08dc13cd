#pragma once

#include <QIODevice>

#include <functional>
#include <optional>

namespace lowbit {

/// Replaces the file in one step, or leaves it whole. On failure, returns a message with the cause.
[[nodiscard]] std::optional<QString> writeFile(const QString& path, const QByteArray& bytes);
/// The same, for contents that `fill` streams. It returns false to leave the file alone.
[[nodiscard]] std::optional<QString> writeFile(const QString& path,
                                               const std::function<bool(QIODevice&)>& fill);

} // namespace lowbit
