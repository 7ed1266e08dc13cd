#pragma once

#include "core/formats/board_hints.h"
#include "core/formats/written_cells.h"

namespace lowbit {

/// The alphabets (see symbols.h) in which a grid that is larger than 9 by 9 may be written.
struct Alphabets {
    /// The likeliest alphabet comes first. The list is never empty: if no alphabet has all of the
    /// grid's symbols, it holds the alphabet that has most of them.
    std::vector<Symbols> fitting{};
    /// True if the alphabets disagree on which cells are blank, and neither is likelier. Otherwise
    /// they give the same solution, but write it with other symbols.
    bool areRivals = false;
};

Alphabets alphabetsOf(const WrittenCells& cells, const Board& board, const BoardHints& hints);

} // namespace lowbit
