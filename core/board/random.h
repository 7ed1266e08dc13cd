#pragma once

#include "core/board/grid.h"

#include <cassert>
#include <random>
#include <utility>

namespace lowbit {

/// Makes random choices that are the same on every platform for the same seed. The C++ standard
/// fixes the output of std::mt19937_64, but not the output of its distributions or of std::shuffle,
/// so this class uses neither.
class Random {
public:
    explicit Random(std::uint64_t seed) : engine_(seed) {}

    /// Returns a number from 0 to `bound - 1`.
    template <typename Count>
    Count below(Count bound) {
        assert(bound > 0);
        return static_cast<Count>(engine_() % static_cast<std::uint64_t>(bound));
    }
    Cell cell(const Board& board = {}) { return board.cells()[below(board.cellCount())]; }
    Digit digit(const Board& board = {}) { return Digit(1 + below(board.size())); }
    /// Returns a random member of a DigitSet or a CellSet, which must not be empty.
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
