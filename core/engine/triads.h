#pragma once

// A box is three triads across and three down. To fill it is to deal its digits out twice, once to
// its rows and once to its columns, so that each row shares one digit with each column:
//
//                 columns
//             147   258   369
//           +-----------------+
//      123  |  1     2     3  |
// rows 459  |  4     5     9  |
//      678  |  7     8     6  |
//           +-----------------+
//
// A band cares only how the rows are dealt, and a stack only how the columns are.

#include "core/board/grid.h"

#include <vector>

namespace lowbit {

/// Digits for each of a box's three rows, or each of its three columns.
class Triads {
public:
    constexpr Triads() = default;

    constexpr DigitSet operator[](std::size_t triad) const {
        return DigitSet::fromMask(mask_ >> 9 * triad);
    }
    constexpr void add(std::size_t triad, DigitSet digits) {
        mask_ |= std::uint32_t{digits.mask()} << 9 * triad;
    }
    constexpr bool intersects(Triads other) const { return (mask_ & other.mask_) != 0; }
    constexpr bool isWithin(Triads other) const { return (mask_ & ~other.mask_) == 0; }
    /// What this box and another leave to the third of their band or stack.
    constexpr Triads restWith(Triads other) const {
        Triads rest;
        rest.mask_ = ~(mask_ | other.mask_) & ((1U << 27) - 1);
        return rest;
    }

    friend constexpr auto operator<=>(Triads, Triads) = default;

private:
    std::uint32_t mask_ = 0;
};

/// The rows of a band's three boxes, or the columns of a stack's. (A chute is either.)
using Chute = std::array<Triads, 3>;

/// The digits that the clues allow in each triad.
struct AllowedTriads {
    explicit AllowedTriads(const Grid& puzzle);

    std::array<Chute, 3> bands{};
    std::array<Chute, 3> stacks{};
};

/// Every way to give each triad three of its allowed digits, so that each box and each line of the
/// chute has all nine. Without clues there are 94,080. Those with the same first box are
/// neighbours.
std::vector<Chute> waysToDeal(const Chute& allowed);

/// About how many those are. It is far quicker than finding them.
double estimatedWaysToDeal(const Chute& allowed);

} // namespace lowbit
