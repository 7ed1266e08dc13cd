#include "ui/journal/migration.h"

#include "core/formats/one_line.h"
#include "core/formats/reader.h"
#include "core/formats/source_lines.h"
#include "core/formats/variants.h"

namespace lowbit {
namespace {

/// Old releases of Lowbit divided a text into records differently. For a piece of text that is one
/// record today, this says how many records an old release counted.
enum class CountedAs : std::uint8_t { One, None, Unknown };

bool isOnOtherBoard(const Record& record) {
    using enum ReadError::Cause;
    if (!record.error)
        return !record.puzzle.position.board().isClassic();
    const ReadError& error = *record.error;
    return error.size != 9 || error.cause == OtherSize ||
           (error.cause >= TwoAlphabets && error.cause <= NewerVersion) ||
           (error.cause == NotClassic && error.text == jigsaw);
}

CountedAs countOf(const Record& record, SourceLines& lines, JournalFormat format) {
    using enum ReadError::Cause;
    if (isOnOtherBoard(record))
        return CountedAs::Unknown;
    if (format == JournalFormat::Version2)
        return CountedAs::One;
    if (record.error) {
        const bool isNew = record.error->cause == Unexplained || record.error->cause == Pattern;
        return isNew ? CountedAs::Unknown : CountedAs::One;
    }
    const QString line = QString::fromUtf8(lines.at(record.lines.first)).trimmed();
    if (record.listsCells ||
        (record.layout != Layout::Line && line.contains(u"<br", Qt::CaseInsensitive)))
        return CountedAs::Unknown;
    // The old releases took two kinds of puzzle for comments: a line with '#' for its blanks, and
    // the text that the app GNOME Sudoku copies to the clipboard, such as `#?>H5%...`.
    const bool wasComment = line.contains(u'#') && record.layout == Layout::Line &&
                            (line.count(u'#') > 9 || gnomeCode(line)) &&
                            puzzleString(line).isEmpty();
    return wasComment ? CountedAs::None : CountedAs::One;
}

bool hasVersion1Hash(const QByteArray& bytes, const QString& hash) {
    return !bytes.isEmpty() && QString::number(qHash(bytes)) == hash;
}

bool endsInUnreadableRecord(const QByteArray& text) {
    bool isUnreadable = false;
    for (Reader reader(text); const std::optional<Record> record = reader.next();)
        isUnreadable = record->error.has_value();
    return isUnreadable;
}

} // namespace

JournalState withFingerprints(JournalState state, const QByteArray& copy, const QByteArray& file) {
    const JournalState::Version1Hashes& hashes = state.version1Hashes;
    const bool fileIsUnchanged = hasVersion1Hash(file, hashes.ofFile);
    const bool copyIsDamaged =
        copy.isEmpty() || (!hasVersion1Hash(copy, hashes.ofSource) &&
                           (fileIsUnchanged || endsInUnreadableRecord(copy)));
    if (hasVersion1Hash(file, hashes.ofSource))
        state.sourceFingerprint = Fingerprint::of(file);
    else if (!copyIsDamaged)
        state.sourceFingerprint = Fingerprint::of(copy);

    if (hashes.ofFile == hashes.ofSource) // The file has not been saved since it was opened.
        state.storage.fingerprint = state.sourceFingerprint;
    else if (fileIsUnchanged)
        state.storage.fingerprint = Fingerprint::of(file);
    return state;
}

JournalState withCurrentRecordNumbers(JournalState state, const QByteArray& source,
                                      const Cancelled& cancelled) {
    const JournalState old = state;
    Changes& changes = state.changes;
    changes.removed.clear();
    changes.puzzles.removeIf([](const auto& puzzle) { return puzzle.key() < firstAdded; });

    // Moves the journal's data about one record to its new number. An edited puzzle that has no
    // new number is added at the end.
    const auto renumber = [&](RecordIndex from, std::optional<RecordIndex> to) {
        if (old.changes.removed.contains(from) && to)
            changes.removed.insert(*to);
        if (old.changes.puzzles.contains(from)) {
            to = to.value_or(changes.nextAdded());
            changes.puzzles.insert(*to, old.changes.puzzles[from]);
        }
        if (old.current == from && to)
            state.current = *to;
    };

    // Two readers go through the opened text together. `oldReader` finds the records as the old
    // release did, and `newReader` finds them as this release does.
    const bool isOfFirstRelease = state.format == JournalFormat::Version1WithoutChecksum;
    Reader oldReader(source, {.keepsSolutions = isOfFirstRelease, .cancelled = cancelled});
    Reader newReader(source, {.cancelled = cancelled});
    std::optional<Record> newRecord = newReader.next();
    SourceLines lines(source);
    RecordIndex oldIndex = 0;
    bool hasLostCount = false;
    for (RecordIndex newIndex = 0; const std::optional<Record> oldRecord = oldReader.next();) {
        const CountedAs count = countOf(*oldRecord, lines, state.format);
        hasLostCount = count == CountedAs::Unknown;
        if (hasLostCount)
            break;
        const bool isSameRecord =
            newRecord && newRecord->lines.first == oldRecord->lines.first &&
            newRecord->puzzle.position.clues == oldRecord->puzzle.position.clues;
        if (count == CountedAs::One)
            renumber(oldIndex++, isSameRecord ? std::optional(newIndex) : std::nullopt);
        if (!isSameRecord)
            continue;
        if (const auto game = changes.puzzles.find(newIndex);
            state.format < JournalFormat::Version2 && game != changes.puzzles.end() &&
            game->isInProgress())
            game->position.excluded = newRecord->puzzle.position.excluded;
        newRecord = newReader.next();
        ++newIndex;
    }

    // Some changes may refer to records that the loop above did not reach. Either the loop stopped
    // at a piece of text with an unknown number of records, or the end of the opened text is
    // missing.
    for (const RecordIndex index : old.changes.puzzles.keys() + old.changes.removed.values()) {
        if (index < oldIndex || index >= firstAdded)
            continue;
        const bool keepsItsNumber = !hasLostCount && !old.changes.removed.contains(index);
        renumber(index, keepsItsNumber ? std::optional(index) : std::nullopt);
        state.whole &= !hasLostCount;
    }
    return state;
}

} // namespace lowbit
