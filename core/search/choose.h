#pragma once

// Lets code outside a Search ask what a strategy would do with a grid.

#include "core/search/masked_grid.h"
#include "core/search/strategies.h"

namespace lowbit {

/// Returns which counts of candidates the strategy reads, and a MaskedGrid must therefore keep up
/// to date.
Counting countingFor(Strategy strategy);

/// Returns what the strategy would try next: usually a cell with its candidates (see node.h). The
/// grid must have an empty cell, and must have kept the counts that countingFor() names.
Node chooseNode(Strategy strategy, const MaskedGrid& grid);

} // namespace lowbit
