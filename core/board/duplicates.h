#pragma once

#include "core/board/cancel.h"
#include "core/board/grid.h"

#include <vector>

namespace lowbit {

/// Positions in a list of grids that are one puzzle, however turned, shuffled or relabelled.
using DuplicateGroup = std::vector<std::size_t>;

/// The groups of two or more, each in order, and by their first. It asks for each grid once, in
/// order, and gives nothing if cancelled.
std::vector<DuplicateGroup> duplicatesAmong(std::size_t count,
                                            const std::function<Grid(std::size_t)>& gridAt,
                                            const Cancelled& cancelled = neverCancelled);

} // namespace lowbit
