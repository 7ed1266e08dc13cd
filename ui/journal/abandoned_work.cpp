#include "ui/journal/abandoned_work.h"

#include "ui/document/file_io.h"
#include "ui/journal/migration.h"

namespace lowbit {
namespace {

/// How many of the source's records the state speaks of.
RecordIndex reachOf(const JournalState& state) {
    RecordIndex reach = 0;
    for (const RecordIndex index :
         state.changes.puzzles.keys() + state.changes.removed.values() + QList{state.current})
        reach = index < firstAdded ? std::max(reach, index + 1) : reach;
    return reach;
}

/// Makes the changes fit the source: a puzzle whose record is missing is added at the end. Returns
/// whether they fitted already.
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

/// The changed puzzles alone, for when nothing of the source is left.
Contents contentsOf(QList<Puzzle> puzzles) {
    Contents contents = Contents::of(puzzles.takeFirst());
    for (const Puzzle& puzzle : puzzles)
        contents.changes.puzzles.insert(contents.nextAdded(), puzzle);
    return contents;
}

} // namespace

std::vector<AbandonedJournal> AbandonedJournal::all() {
    std::vector<AbandonedJournal> journals;
    for (const JournalFolder& folder : JournalFolder::all()) {
        // An empty folder is one that a window is about to lock.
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
    // A window that is starting holds each lock for a moment.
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
    Condition condition = Condition::Whole;
    QByteArray bytes = readFile(folder.filePath(state->sourceFile)).bytes;
    if (!state->isSource(bytes)) {
        const QByteArray original = readFile(state->storage.path).bytes;
        condition = state->isSource(original) ? Condition::Mended : Condition::Salvaged;
        bytes = condition == Condition::Mended ? original : bytes;
    }

    if (state->isOfVersion1)
        state = migrated(*state, bytes, cancelled);
    Contents contents{Source::start(bytes, reachOf(*state), cancelled), state->storage,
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
    if (const RecordIndex last = contents.source.records.size() - 1;
        wasCut && !contents.isReadable(last))
        contents.changes.removed.insert(last);
    if (!contents.holds(contents.current) || !contents.isReadable(contents.current))
        contents.selectNearestReadable();
    if (condition == Condition::Salvaged)
        contents.storage = {
            .name = state->storage.name, .layout = contents.storage.layout, .saved = std::nullopt};
    return {condition, contents};
}

} // namespace lowbit
