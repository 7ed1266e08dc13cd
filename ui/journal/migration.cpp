#include "ui/journal/migration.h"

#include "core/formats/reader.h"

namespace lowbit {

JournalState withPresentNumbers(JournalState state, const QByteArray& source,
                                const Cancelled& cancelled) {
    const JournalState old = state;
    Changes& changes = state.changes;
    changes.removed.clear();
    changes.puzzles.removeIf([](const auto& puzzle) { return puzzle.key() < firstAdded; });

    const auto keep = [&](RecordIndex before, std::optional<RecordIndex> now) {
        if (old.changes.removed.contains(before) && now)
            changes.removed.insert(*now);
        if (old.changes.puzzles.contains(before)) {
            now = now.value_or(changes.nextAdded());
            changes.puzzles.insert(*now, old.changes.puzzles[before]);
        }
        if (old.current == before && now)
            state.current = *now;
    };
    Reader first(source, {.keepsSolutions = true, .cancelled = cancelled});
    Reader present(source, {.cancelled = cancelled});
    std::optional<Record> record = present.next();
    RecordIndex before = 0;
    for (RecordIndex now = 0; const std::optional<Record> counted = first.next(); ++before) {
        const bool isStillOne = record && record->lines.first == counted->lines.first &&
                                record->puzzle.position.clues == counted->puzzle.position.clues;
        keep(before, isStillOne ? std::optional(now++) : std::nullopt);
        if (isStillOne)
            record = present.next();
    }
    for (auto puzzle = old.changes.puzzles.lowerBound(before);
         puzzle != old.changes.puzzles.lowerBound(firstAdded); ++puzzle)
        keep(puzzle.key(), puzzle.key()); // Past the end of a source that was cut short.
    return state;
}

} // namespace lowbit
