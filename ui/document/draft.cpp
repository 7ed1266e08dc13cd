#include "ui/document/draft.h"

#include "core/formats/extra_text.h"
#include "core/formats/list_writer.h"
#include "core/formats/splice.h"
#include "ui/document/file_io.h"

#include <QFileInfo>

namespace lowbit {
namespace {

std::optional<Draft> splicedDraft(const Contents& contents, const QString& path,
                                  const Cancelled& cancelled) {
    const OpenedText& source = contents.source;
    // A file named .sdk or .sdx must have that layout. In any other file, a changed grid keeps the
    // layout that it had.
    const std::optional<Layout> gridLayout =
        path.endsWith(u".sdk", Qt::CaseInsensitive)   ? std::optional(Layout::Sdk)
        : path.endsWith(u".sdx", Qt::CaseInsensitive) ? std::optional(Layout::Sdx)
                                                      : std::nullopt;
    const auto spliced =
        splice(source.bytes, source.records, contents.changes, gridLayout, cancelled);
    return spliced ? std::optional(Draft{spliced->bytes, spliced->losses}) : std::nullopt;
}

/// Says what happens to the text around the puzzles if only the puzzles are written to `path`, in a
/// layout that the user chose.
Draft::OtherText otherTextAfterRewrite(const Contents& contents, const QString& path,
                                       const Cancelled& cancelled) {
    using enum Draft::OtherText;
    const Storage& storage = contents.storage;
    const bool isInAFile = !storage.otherTextPath.isEmpty();
    const bool replacesThatFile = isInAFile && QFileInfo(path) == QFileInfo(storage.otherTextPath);
    // If an earlier save also wrote only the puzzles, the user has already agreed to leave the
    // other text out.
    if (storage.method.rewrites() && !replacesThatFile)
        return Unaffected;
    if (!hasExtraText(contents.source.bytes, cancelled))
        return Unaffected;
    return isInAFile && !replacesThatFile ? LeftOut : Lost;
}

Draft rewrittenDraft(const Contents& contents, Layout layout, const QString& path,
                     const Cancelled& cancelled) {
    const OpenedText& source = contents.source;
    Draft draft{.otherText = otherTextAfterRewrite(contents, path, cancelled)};
    ListWriter writer(layout);
    forEachRecord(source.bytes, contents.changes, [&](RecordIndex, const Record& record) {
        if (record.error) {
            ++draft.droppedRecords;
            return true;
        }
        draft.bytes += writer.next(record.puzzle);
        draft.losses |= lossesOf(record.puzzle, layout);
        return !cancelled();
    });
    return draft;
}

} // namespace

std::optional<Draft> draftOf(const Contents& contents, SaveMethod method, const QString& path,
                             const Cancelled& cancelled) {
    if (method.splices())
        return splicedDraft(contents, path, cancelled);
    return rewrittenDraft(contents, method.layout(), path, cancelled);
}

bool changedOnDisk(const Storage& storage) {
    // A file that is missing or cannot be read counts as unchanged, unless it has grown too large.
    const FileBytes file = readFile(storage.path);
    return file.problem ? QFileInfo(storage.path).size() > largestFile
                        : !storage.fingerprint.matches(file.bytes);
}

} // namespace lowbit
