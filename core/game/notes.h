#pragma once

#include "core/board/candidate.h"

#include <QList>
#include <QMap>

namespace lowbit {

enum class Colour : std::uint8_t { Green, Yellow, Orange, Pink, Purple, Blue };

inline constexpr std::array allColours{Colour::Green, Colour::Yellow, Colour::Orange,
                                       Colour::Pink,  Colour::Purple, Colour::Blue};
inline constexpr qsizetype mostLinks = 200;

/// Digits for some cells. No cell in it has none.
using SparseMarks = QMap<Cell, DigitSet>;

/// What a player writes on the board beside its digits and candidates. Logic never reads it.
struct Notes {
    SparseMarks corners{}; ///< Where a digit can go in a box. They are never a cell's full list.
    QMap<Cell, Colour> cellColours{};
    QMap<Candidate, Colour> candidateColours{};
    QList<Link> links{};

    /// Marks that entries have rubbed out. They come back when the entries go.
    SparseMarks rubbedOut{};
    SparseMarks rubbedOutOfCorners{};
    /// Cells that have lost their last centre mark, which is not the same as having had none.
    CellSet emptied{};

    bool showsAnything() const {
        return !corners.isEmpty() || !cellColours.isEmpty() || !candidateColours.isEmpty() ||
               !links.isEmpty();
    }
    friend bool operator==(const Notes&, const Notes&) = default;
};

} // namespace lowbit
