#pragma once

#include "core/formats/collection.h"

#include <QMap>
#include <QSet>

#include <functional>

namespace lowbit {

/// Puzzles that were added to a file are numbered from here.
inline constexpr RecordIndex firstAdded = RecordIndex{1} << 30;

/// How a file's puzzles differ from its records. Copies are cheap.
struct Changes {
    QMap<RecordIndex, Puzzle> puzzles; ///< Edited and added.
    QSet<RecordIndex> removed;         ///< Never one of `puzzles`, and never an added one.

    bool empty() const { return puzzles.isEmpty() && removed.isEmpty(); }
    /// The index that the next added puzzle gets.
    RecordIndex nextAdded() const {
        return puzzles.isEmpty() ? firstAdded : std::max(firstAdded, puzzles.lastKey() + 1);
    }
    friend bool operator==(const Changes&, const Changes&) = default;
};

/// Streams the file's records with the changes made, for as long as `visit` returns true.
bool forEachRecord(const QByteArray& source, const Changes& changes,
                   const std::function<bool(RecordIndex, const Record&)>& visit);

} // namespace lowbit
