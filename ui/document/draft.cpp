#include "ui/document/draft.h"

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
    // Such text is lost only if the one file that holds it is replaced.
    const bool replacesSource = QFileInfo(path) == QFileInfo(contents.storage.origin);
    draft.losses.unmodelledText = replacesSource && hasUnmodelledText(source.bytes, cancelled);
    forEachRecord(source.bytes, contents.changes, [&](RecordIndex, const Record& record) {
        if (record.error) {
            ++draft.droppedRecords;
            return true;
        }
        if (!draft.bytes.isEmpty())
            draft.bytes += separatorFor(*layout);
        draft.bytes += write(record.puzzle, *layout);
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
