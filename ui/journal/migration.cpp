#include "ui/journal/migration.h"

#include "core/formats/one_line.h"
#include "core/formats/reader.h"
#include "core/formats/source_lines.h"
#include "core/formats/variants.h"

namespace lowbit {
namespace {

/// How many records the readers of version 1 made of a text that is one record today.
enum class CountedAs : std::uint8_t { One, None, Unknown };

CountedAs countOf(const Record& record, SourceLines& lines) {
    using enum ReadError::Cause;
    const QString line = QString::fromUtf8(lines.at(record.lines.first)).trimmed();
    if (record.error) {
        const ReadError::Cause cause = record.error->cause;
        const bool isNew = cause == Unexplained || cause == OtherSize || cause == Pattern ||
                           (cause == NotClassic && record.error->text == jigsaw);
        return isNew ? CountedAs::Unknown : CountedAs::One;
    }
    if (record.listsCells ||
        (record.layout != Layout::Line && line.contains(u"<br", Qt::CaseInsensitive)))
        return CountedAs::Unknown;
    // A line with '#' for its blanks, or GNOME Sudoku's code.
    const bool wasComment = line.contains(u'#') && record.layout == Layout::Line &&
                            (line.count(u'#') > 9 || gnomeCode(line)) &&
                            puzzleString(line).isEmpty();
    return wasComment ? CountedAs::None : CountedAs::One;
}

} // namespace

JournalState migrated(JournalState state, const QByteArray& source, const Cancelled& cancelled) {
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
    Reader first(source, {.keepsSolutions = state.isOfFirstRelease, .cancelled = cancelled});
    Reader present(source, {.cancelled = cancelled});
    std::optional<Record> record = present.next();
    SourceLines lines(source);
    RecordIndex before = 0;
    bool hasLostCount = false;
    for (RecordIndex now = 0; const std::optional<Record> counted = first.next();) {
        const CountedAs count = countOf(*counted, lines);
        hasLostCount = count == CountedAs::Unknown;
        if (hasLostCount)
            break;
        const bool isStillOne = record && record->lines.first == counted->lines.first &&
                                record->puzzle.position.clues == counted->puzzle.position.clues;
        if (count == CountedAs::One)
            keep(before++, isStillOne ? std::optional(now) : std::nullopt);
        if (!isStillOne)
            continue;
        if (const auto game = changes.puzzles.find(now);
            game != changes.puzzles.end() && game->isInProgress())
            game->position.excluded = record->puzzle.position.excluded;
        record = present.next();
        ++now;
    }
    // What is left lies past such a text, or past the end of a source that was cut short.
    for (const RecordIndex index : old.changes.puzzles.keys() + old.changes.removed.values()) {
        if (index < before || index >= firstAdded)
            continue;
        keep(index, hasLostCount || old.changes.removed.contains(index) ? std::nullopt
                                                                        : std::optional(index));
        state.whole &= !hasLostCount;
    }
    return state;
}

} // namespace lowbit
