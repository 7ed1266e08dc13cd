#pragma once

#include "core/board/classic.h"
#include "core/logic/proof.h"

namespace lowbit::classic {

inline constexpr std::size_t claimCount = cellCount * 9 * 2;

/// Returns a number below `claimCount` that differs for each claim, for use in tables.
inline std::size_t indexOf(Claim claim) {
    return (claim.candidate.cell.index() * 9 + claim.candidate.digit.index()) * 2 +
           (claim.truth ? 1 : 0);
}

} // namespace lowbit::classic
