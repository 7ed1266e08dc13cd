#pragma once

#include "core/board/candidate.h"

#include <QList>
#include <QMap>

namespace lowbit {

enum class Colour : std::uint8_t { Green, Yellow, Orange, Pink, Purple, Blue };

inline constexpr std::array allColours{Colour::Green, Colour::Yellow, Colour::Orange,
                                       Colour::Pink,  Colour::Purple, Colour::Blue};
inline constexpr qsizetype mostLinks = 200;

/// Pencil marks by cell. A cell without marks is not in the map.
using SparseMarks = QMap<Cell, DigitSet>;

/// What a player writes on the board besides entries and centre marks (the ordinary pencil marks).
/// The solvers never read it.
struct Notes {
    /// Corner marks show where a digit can go in a box. Unlike centre marks, they do not list all
    /// of a cell's candidates.
    SparseMarks corners{};
    QMap<Cell, Colour> cellColours{};
    QMap<Candidate, Colour> candidateColours{};
    QList<Link> links{};

    /// The centre marks and corner marks that are hidden because an entry has made them impossible.
    /// These marks are shown again when that entry is cleared.
    SparseMarks rubbedOut{};
    SparseMarks rubbedOutOfCorners{};
    /// The empty cells whose last centre mark has been removed. When the board shows candidates
    /// automatically, these cells show none, while a cell that never had marks shows all of them.
    CellSet emptied{};

    bool showsAnything() const {
        return !corners.isEmpty() || !cellColours.isEmpty() || !candidateColours.isEmpty() ||
               !links.isEmpty();
    }
    friend bool operator==(const Notes&, const Notes&) = default;
};

} // namespace lowbit
