#pragma once

#include "core/formats/collection.h"

#include <QMap>
#include <QSet>

#include <functional>

namespace lowbit {

/// Puzzles that the user adds to a file are numbered from this index upwards. The index is so high
/// that it cannot belong to a record that was read from the file.
inline constexpr RecordIndex firstAdded = RecordIndex{1} << 30;

/// The edits that were made to a file since it was read. Copies are cheap.
struct Changes {
    QMap<RecordIndex, Puzzle> puzzles; ///< The edited and the added puzzles.
    /// The removed records. They are all records of the file, and none of them is also in
    /// `puzzles`.
    QSet<RecordIndex> removed;

    bool empty() const { return puzzles.isEmpty() && removed.isEmpty(); }
    /// The index that the next added puzzle gets.
    RecordIndex nextAdded() const {
        return puzzles.isEmpty() ? firstAdded : std::max(firstAdded, puzzles.lastKey() + 1);
    }
    friend bool operator==(const Changes&, const Changes&) = default;
};

/// Reads the file contents `source`, applies `changes` to its records, and calls `visit` with each
/// resulting record. Stops and returns false as soon as `visit` returns false.
bool forEachRecord(const QByteArray& source, const Changes& changes,
                   const std::function<bool(RecordIndex, const Record&)>& visit);

} // namespace lowbit
