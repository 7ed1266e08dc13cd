#include "ui/document/draft.h"

#include "core/formats/list_writer.h"
#include "core/formats/splice.h"
#include "core/formats/unmodelled_text.h"
#include "ui/document/file_io.h"

#include <QFileInfo>

namespace lowbit {

std::optional<Draft> draftOf(const Contents& contents, std::optional<Layout> layout,
                             const QString& path, const Cancelled& cancelled) {
    const Source& source = contents.source;
    if (!layout) {
        const std::optional<Layout> gridLayout =
            path.endsWith(u".sdk", Qt::CaseInsensitive)   ? std::optional(Layout::Sdk)
            : path.endsWith(u".sdx", Qt::CaseInsensitive) ? std::optional(Layout::Sdx)
                                                          : std::nullopt;
        const auto spliced =
            splice(source.bytes, source.records, contents.changes, gridLayout, cancelled);
        return spliced ? std::optional(Draft{spliced->bytes, spliced->losses}) : std::nullopt;
    }
    Draft draft;
    const Storage& storage = contents.storage;
    const bool replacesOrigin =
        !storage.origin.isEmpty() && QFileInfo(path) == QFileInfo(storage.origin);
    // With a layout in the storage, an earlier save has already left the text out.
    if ((replacesOrigin || !storage.layout) && hasUnmodelledText(source.bytes, cancelled))
        draft.otherText = replacesOrigin || storage.origin.isEmpty() ? Draft::OtherText::Lost
                                                                     : Draft::OtherText::LeftOut;
    ListWriter writer(*layout);
    forEachRecord(source.bytes, contents.changes, [&](RecordIndex, const Record& record) {
        if (record.error) {
            ++draft.droppedRecords;
            return true;
        }
        draft.bytes += writer.next(record.puzzle);
        draft.losses |= lossesOf(record.puzzle, *layout);
        return !cancelled();
    });
    return draft;
}

bool changedOnDisk(const Storage& storage) {

    const FileBytes file = readFile(storage.path);
    return file.problem ? QFileInfo(storage.path).size() > largestFile
                        : qHash(file.bytes) != storage.fingerprint;
}

} // namespace lowbit
