#pragma once

// The terms and types that band_count.h uses to count solutions.
//
// A band is three boxes side by side, and a stack is three boxes on top of each other. A chute is a
// band or a stack. A triad is the three cells in which a row or a column crosses a box.
//
// To "split" a box is to divide its nine digits among three triads, without saying which cell takes
// which digit. Filling a box is the same as splitting it twice, once among its rows and once among
// its columns, so that each row shares exactly one digit with each column:
//
//                 columns
//             147   258   369
//           +-----------------+
//      123  |  1     2     3  |
// rows 459  |  4     5     9  |
//      678  |  7     8     6  |
//           +-----------------+
//
// Whether each row of the grid has all nine digits depends only on the row splits. Whether each
// column has them depends only on the column splits.

#include "core/board/grid.h"

#include <vector>

namespace lowbit::classic {

/// A set of digits for each of a box's three rows, or for each of its three columns, in one word:
///
///     bits 26 to 18   bits 17 to 9   bits 8 to 0
///     triad 2         triad 1        triad 0        Each is the mask of a DigitSet.
class Triads {
public:
    constexpr Triads() = default;

    constexpr DigitSet operator[](std::size_t triad) const {
        return DigitSet::fromMask(mask_ >> 9 * triad) & allDigits;
    }
    constexpr void add(std::size_t triad, DigitSet digits) {
        mask_ |= std::uint32_t{digits.mask()} << 9 * triad;
    }
    constexpr bool intersects(Triads other) const { return (mask_ & other.mask_) != 0; }
    constexpr bool isWithin(Triads other) const { return (mask_ & ~other.mask_) == 0; }
    /// Given the splits of two boxes of a chute, returns the digits left for the third box.
    constexpr Triads restWith(Triads other) const {
        Triads rest;
        rest.mask_ = ~(mask_ | other.mask_) & ((1U << 27) - 1);
        return rest;
    }

    friend constexpr auto operator<=>(Triads, Triads) = default;

private:
    std::uint32_t mask_ = 0;
};

/// The row triads of a band's three boxes, or the column triads of a stack's three boxes.
using Chute = std::array<Triads, 3>;

/// The digits that the clues allow in each triad.
struct AllowedTriads {
    explicit AllowedTriads(const Grid& puzzle);

    std::array<Chute, 3> bands{};
    std::array<Chute, 3> stacks{};
};

/// Returns every way to give each triad three of its allowed digits, so that each box and each row
/// (or column) of the chute has all nine digits. Without clues there are 94,080 ways. Splits that
/// have the same first box are next to each other in the result.
std::vector<Chute> waysToSplit(const Chute& allowed);

/// Estimates how many splits waysToSplit() would return, in far less time.
double estimatedWaysToSplit(const Chute& allowed);

} // namespace lowbit::classic
