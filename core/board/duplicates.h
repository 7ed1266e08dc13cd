#pragma once

#include "core/board/cancel.h"
#include "core/board/grid.h"

#include <vector>

namespace lowbit {

/// The indices of grids that are the same puzzle: they differ only by an Arrangement (see
/// arrangement.h). Only classic grids have a canonical form, so grids on other boards count as the
/// same only if their identityOf() is equal.
using DuplicateGroup = std::vector<std::size_t>;

/// Returns bytes that are equal for two grids only if they have the same units and digits.
std::string identityOf(const Grid& grid);

/// Returns every group of two or more duplicates among `count` grids, or no groups if cancelled.
/// Each group is in ascending order, and the groups are sorted by their first index. `gridAt` is
/// called once for each index, in ascending order.
std::vector<DuplicateGroup> duplicatesAmong(std::size_t count,
                                            const std::function<Grid(std::size_t)>& gridAt,
                                            const Cancelled& cancelled = neverCancelled);

} // namespace lowbit
