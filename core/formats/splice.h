#pragma once

#include "core/formats/collection.h"
#include "core/formats/writer.h"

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
    friend bool operator==(const Changes&, const Changes&) = default;
};

/// Streams the file's records with the changes made, for as long as `visit` returns true.
bool forEachRecord(const QByteArray& source, const Changes& changes,
                   const std::function<bool(RecordIndex, const Record&)>& visit);

struct Spliced {
    QByteArray bytes;
    Losses losses; ///< What the changed puzzles hold and their layouts do not.
};

/// The file with the changes made and every other byte as it was. UTF-16 comes back as UTF-8.
///
/// `records` needs to hold only as much of the file as the changes reach. Changed grids keep their
/// layout unless `gridLayout` names another. The result is read back before it is returned: where
/// it would not give exactly the expected puzzles, as in XML or a program, there is none.
std::optional<Spliced> splice(const QByteArray& source, const Collection& records,
                              const Changes& changes, std::optional<Layout> gridLayout = {});

} // namespace lowbit
