#include "ui/document/draft.h"

#include <QFile>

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

} // namespace lowbit
