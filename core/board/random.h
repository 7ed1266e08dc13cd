#pragma once

#include "core/board/grid.h"

#include <random>
#include <utility>

namespace lowbit {

/// Random choices that one seed repeats on every platform. The standard fixes the output of its
/// engines but not that of its distributions or of std::shuffle, so neither is used.
class Random {
public:
    explicit Random(std::uint64_t seed) : engine_(seed) {}

    template <typename Count>
    Count below(Count bound) {
        return static_cast<Count>(engine_() % static_cast<std::uint64_t>(bound));
    }
    Cell cell() { return Cell(below(cellCount)); }
    Digit digit() { return Digit(1 + below(9)); }
    /// One member of a DigitSet or a CellSet, which must not be empty.
    template <typename Set>
    auto pick(Set set) {
        for (int skip = below(set.size()); skip > 0; --skip)
            ++set;
        return *set;
    }
    template <typename Range>
    void shuffle(Range& range) {
        for (std::size_t size = range.size(); size > 1; --size)
            std::swap(range[size - 1], range[below(size)]);
    }

private:
    std::mt19937_64 engine_;
};

} // namespace lowbit
