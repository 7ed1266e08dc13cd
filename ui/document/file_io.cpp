#include "ui/document/file_io.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QSaveFile>

#include <cerrno>
#include <system_error>

namespace lowbit {

FileBytes readFile(const QString& path) {
    QFile file(path);
    const QFileInfo info(file);
    if (info.exists() && !info.isFile())
        return {.problem = QCoreApplication::translate("Loading", "it is not an ordinary file")};
    if (info.size() > largestFile)
        return {.problem =
                    QCoreApplication::translate(
                        "Loading", "it is larger than %1 MB; lowbit-cli takes files of any size")
                        .arg(largestFile >> 20)};
    const QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    return file.error() == QFile::NoError ? FileBytes{bytes}
                                          : FileBytes{.problem = file.errorString()};
}

std::optional<QString> writeFile(const QString& path, const QByteArray& bytes) {
    return writeFile(path, [&](QIODevice& file) { return file.write(bytes) == bytes.size(); });
}

std::optional<QString> writeFile(const QString& path, const std::function<bool(QIODevice&)>& fill) {
    QSaveFile file(path);
    const auto failure = [&](const QString& cause) {
        return QCoreApplication::translate("Saving", "Could not save %1: %2.")
            .arg(QFileInfo(path).fileName(), cause);
    };
    if (!file.open(QIODevice::WriteOnly)) {
        // QSaveFile writes a new file beside the old file, so the folder must be writable too.
        const QFileInfo folder(QFileInfo(path).absolutePath());
        return failure(folder.isDir() && !folder.isWritable()
                           ? QCoreApplication::translate("Saving", "the folder %1 is read-only")
                                 .arg(folder.fileName())
                           : file.errorString());
    }
    // Qt gives no cause when it writes only a part of the bytes, so the cause is taken from errno.
    // flush() is called here because, in some versions of Qt, commit() does not notice that
    // flushing has failed.
    errno = 0;
    if (!fill(file) || !file.flush())
        return failure(
            QString::fromStdString(std::generic_category().message(errno != 0 ? errno : EIO)));
    return file.commit() ? std::nullopt : std::optional(failure(file.errorString()));
}

} // namespace lowbit
