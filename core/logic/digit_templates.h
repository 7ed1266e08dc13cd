#pragma once

#include "core/logic/candidates.h"

namespace lowbit::classic {

/// A "template" is one way to finish placing a digit, without regard to the other digits: one of
/// its possible cells in each row that lacks it, no two of them in the same column or box.
///
/// Returns whether each of the `places` of a digit belongs to some template. If so, no technique
/// that looks only at this digit can remove a candidate. This test is much quicker than those
/// techniques.
bool templatesCover(CellSet places);

} // namespace lowbit::classic
