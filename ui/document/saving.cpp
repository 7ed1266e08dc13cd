#include "ui/document/saving.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QSaveFile>

#include <cerrno>

namespace lowbit {

std::optional<Draft> draftOf(const Contents& contents, std::optional<Layout> layout,
                             const QString& path) {
    const Source& source = *contents.source;
    if (!layout) {
        const bool isSdk = path.endsWith(u".sdk", Qt::CaseInsensitive);
        const auto spliced = splice(source.bytes, source.records, contents.changes,
                                    isSdk ? std::optional(Layout::Sdk) : std::nullopt);
        return spliced ? std::optional(Draft{spliced->bytes, spliced->losses}) : std::nullopt;
    }
    Draft draft;
    forEachRecord(source.bytes, contents.changes, [&](RecordIndex, const Record& record) {
        if (record.error) {
            ++draft.droppedRecords;
            return true;
        }
        if (!draft.bytes.isEmpty())
            draft.bytes += separatorFor(*layout);
        draft.bytes += write(record.puzzle, *layout);
        draft.losses |= lossesOf(record.puzzle, *layout);
        return true;
    });
    return draft;
}

bool changedOnDisk(const Source& source) {
    QFile file(source.path);
    return file.open(QIODevice::ReadOnly) && qHash(file.readAll()) != source.fingerprint;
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
    if (!file.open(QIODevice::WriteOnly))
        return failure(file.errorString());
    // Qt gives no cause for a short write, and some versions of commit() overlook a failed flush.
    if (!fill(file) || !file.flush())
        return failure(qt_error_string(errno));
    return file.commit() ? std::nullopt : std::optional(failure(file.errorString()));
}

} // namespace lowbit
