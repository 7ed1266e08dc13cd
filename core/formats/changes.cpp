#include "core/formats/changes.h"

#include "core/formats/reader.h"

namespace lowbit {

bool forEachRecord(const QByteArray& source, const Changes& changes,
                   const std::function<bool(RecordIndex, const Record&)>& visit) {
    Reader reader(source);
    for (RecordIndex index = 0; auto record = reader.next(); ++index) {
        if (const auto edited = changes.puzzles.find(index); edited != changes.puzzles.end())
            record->puzzle = *edited;
        if (!changes.removed.contains(index) && !visit(index, *record))
            return false;
    }
    for (auto added = changes.puzzles.lowerBound(firstAdded); added != changes.puzzles.end();
         ++added)
        if (!visit(added.key(), {*added}))
            return false;
    return true;
}

} // namespace lowbit
