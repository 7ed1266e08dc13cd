#include "ui/document/write_file.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QSaveFile>

#include <cerrno>

namespace lowbit {

std::optional<QString> writeFile(const QString& path, const QByteArray& bytes) {
    return writeFile(path, [&](QIODevice& file) { return file.write(bytes) == bytes.size(); });
}

std::optional<QString> writeFile(const QString& path, const std::function<bool(QIODevice&)>& fill) {
    QSaveFile file(path);
    const auto failure = [&](const QString& cause) {
        return QCoreApplication::translate("Saving", "Could not save %1: %2.")
            .arg(QFileInfo(path).fileName(), cause);
    };
    if (!file.open(QIODevice::WriteOnly))
        return failure(file.errorString());
    // Qt gives no cause for a short write, and some versions of commit() overlook a failed flush.
    if (!fill(file) || !file.flush())
        return failure(qt_error_string(errno));
    return file.commit() ? std::nullopt : std::optional(failure(file.errorString()));
}

} // namespace lowbit
