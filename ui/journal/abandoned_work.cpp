#include "ui/journal/abandoned_work.h"

#include "ui/document/file_io.h"
#include "ui/journal/migration.h"

namespace lowbit {
namespace {

/// A journal holds a copy of the text that was opened (the "source"), and a JournalState with the
/// user's changes to it. Returns how many records of the source must be read to reach every record
/// that `state` refers to.
RecordIndex recordsNeededBy(const JournalState& state) {
    RecordIndex reach = 0;
    for (const RecordIndex index :
         state.changes.puzzles.keys() + state.changes.removed.values() + QList{state.current})
        reach = index < firstAdded ? std::max(reach, index + 1) : reach;
    return reach;
}

/// Makes the user's changes fit a source that may have lost records. If a removed record is not in
/// the source, the removal is forgotten. If an edited puzzle's record is missing or unreadable, the
/// puzzle is added at the end. Returns true if nothing had to be changed.
bool fitChanges(Contents& contents) {
    const Changes before = contents.changes;
    const Collection& records = contents.source.records;
    contents.changes.removed.removeIf([&](RecordIndex index) { return index >= records.size(); });
    for (auto puzzle = before.puzzles.begin(); puzzle != before.puzzles.lowerBound(firstAdded);
         ++puzzle) {
        if (puzzle.key() < records.size() && records.isReadable(puzzle.key()))
            continue;
        const RecordIndex added = contents.nextAdded();
        contents.changes.puzzles.remove(puzzle.key());
        contents.changes.puzzles.insert(added, *puzzle);
        if (contents.current == puzzle.key())
            contents.current = added;
    }
    return contents.changes == before;
}

/// Returns contents with only these puzzles. It is used when nothing is left of the source.
Contents contentsOf(QList<Puzzle> puzzles) {
    Q_ASSERT(!puzzles.isEmpty());
    Contents contents = Contents::of(puzzles.takeFirst());
    for (const Puzzle& puzzle : puzzles)
        contents.changes.puzzles.insert(contents.nextAdded(), puzzle);
    return contents;
}

} // namespace

std::vector<AbandonedJournal> AbandonedJournal::all() {
    std::vector<AbandonedJournal> journals;
    for (const JournalFolder& folder : JournalFolder::all()) {
        // A window creates its folder first and locks it just afterwards. An empty folder may
        // therefore belong to a running window, so we skip it.
        const auto lock = folder.isEmpty() ? nullptr : folder.lock();
        if (!lock)
            continue;
        const std::optional<QDateTime> discarded = folder.whenDiscarded();
        const bool hasExpired =
            discarded && discarded->addDays(daysDiscardedWorkIsKept) < QDateTime::currentDateTime();
        if (!folder.holdsWork() || hasExpired)
            ClaimedJournal{folder, lock}.remove();
        else if (const auto state = folder.read())
            journals.push_back({folder, Contents{.storage = state->storage}.name(),
                                folder.lastWritten(), discarded.has_value()});
    }
    std::ranges::sort(journals, std::greater(), &AbandonedJournal::when);
    return journals;
}

std::optional<ClaimedJournal> ClaimedJournal::claim(const JournalFolder& folder) {
    // Another window that searches for journals holds each lock for a moment, so wait a little.
    const auto lock = folder.lock(std::chrono::milliseconds(300));
    return lock && folder.holdsWork() ? std::optional(ClaimedJournal{folder, lock}) : std::nullopt;
}

void ClaimedJournal::remove() const {
    folder.forgetWork();
    lock->unlock(); // Windows cannot remove a file that is held open.
    folder.remove();
}

RecoveredWork RecoveredWork::from(const JournalFolder& folder, const Cancelled& cancelled) {
    std::optional<JournalState> state = folder.read();
    if (!state)
        return {};
    const bool isVersion1 = state->format < JournalFormat::Version2;
    QByteArray bytes = readFile(folder.filePath(state->sourceFile)).bytes;
    if (isVersion1)
        state = withFingerprints(*state, bytes, readFile(state->storage.path).bytes);

    Condition condition = Condition::Whole;
    if (!state->sourceFingerprint.matches(bytes)) {
        const QByteArray file = readFile(state->storage.path).bytes;
        const bool fileIsSource = state->sourceFingerprint.matches(file);
        condition = fileIsSource ? Condition::Repaired : Condition::Salvaged;
        if (fileIsSource)
            bytes = file;
    }

    if (state->format != JournalFormat::Version3)
        state = withCurrentRecordNumbers(*state, bytes, cancelled);
    Contents contents{OpenedText::start(bytes, recordsNeededBy(*state), cancelled), state->storage,
                      state->changes, state->current};
    if (!contents.source.firstReadable()) {
        if (state->changes.puzzles.isEmpty())
            return {};
        contents = contentsOf(state->changes.puzzles.values());
        condition = Condition::Salvaged;
    }
    const bool wasCut = condition == Condition::Salvaged && contents.source.complete;
    if (!fitChanges(contents) || !state->whole)
        condition = Condition::Salvaged;
    // If the end of the source is missing and the last record is unreadable, that record is
    // probably half a puzzle. So we remove it.
    if (const RecordIndex last = contents.source.records.size() - 1;
        wasCut && !contents.isReadable(last))
        contents.changes.removed.insert(last);
    if (!contents.holds(contents.current) || !contents.isReadable(contents.current))
        contents.selectNearestReadable();
    if (condition == Condition::Salvaged)
        contents.storage = {.name = state->storage.name,
                            .method = contents.storage.method,
                            .savedChanges = std::nullopt};
    return {condition, contents};
}

} // namespace lowbit
