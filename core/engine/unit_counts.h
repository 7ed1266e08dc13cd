#pragma once

#include "core/engine/unit_mask.h"

namespace lowbit::unit_solver {

/// Counts one digit's places in all units at once.
///
/// Each count is stored minus one, so that 1 to 16 places fit into four bits. These four bits lie
/// in four different words, and each word has one bit for each unit:
///
///     unit            ...  3  2  1  0
///     places               1  6  2  3
///     ---------------------------------
///     bits_[0] (1s)        0  1  1  0
///     bits_[1] (2s)        0  0  0  1
///     bits_[2] (4s)        0  1  0  0
///     bits_[3] (8s)        0  0  0  0
///
/// Adding and subtracting work as on paper, with a carry, but on all units in the same step.
class UnitCounts {
public:
    /// Counts a new place, which lies in these units.
    void add(UnitMask units) {
        for (UnitMask& bit : bits_) {
            bit ^= units;
            units &= ~bit;
        }
    }
    /// Takes away a place that lies in these units. Returns the units that now have no place.
    UnitMask remove(UnitMask units) {
        for (UnitMask& bit : bits_) {
            bit ^= units;
            units &= bit;
        }
        return units;
    }

    UnitMask withOne() const { return withUpToTwo() & ~bits_[0]; }
    UnitMask withUpToTwo() const { return withUpToFour() & ~bits_[1]; }
    UnitMask withUpToThree() const { return withUpToFour() & ~(bits_[0] & bits_[1]); }

private:
    UnitMask withUpToFour() const { return ~(bits_[2] | bits_[3]); }

    static constexpr UnitMask all = ~UnitMask{0};
    std::array<UnitMask, 4> bits_{all, all, all, all}; ///< No places: 0 minus 1 is 1111 in binary.
};

} // namespace lowbit::unit_solver
