#pragma once

// Lets code outside a Search ask what a strategy would do with a grid.

#include "core/search/masked_grid.h"
#include "core/search/strategies.h"

namespace lowbit {

/// Returns the counts that a grid must keep up to date for this strategy.
MaskedGrid::Counting countingFor(Strategy strategy);

/// Returns the node that the strategy would work on next. The grid must have an empty cell, and
/// must have kept the counts that countingFor() names.
Node chooseNode(Strategy strategy, const MaskedGrid& grid);

} // namespace lowbit
