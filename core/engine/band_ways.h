#pragma once

#include "core/engine/triads.h"

#include <map>

namespace lowbit {

/// The ways to deal out a band's rows, and which of them fit given columns. Each way that fits the
/// columns of all three boxes is one way to fill the band.
class BandWays {
public:
    using Word = std::uint64_t;
    /// One bit for each way.
    using Set = std::vector<Word>;

    explicit BandWays(const Chute& allowed);

    /// The ways in which each row of the box shares a digit with each of these columns. The set is
    /// empty if there are none, and lasts as long as this object.
    const Set& fitting(std::size_t box, Triads columns);

private:
    struct Box {
        /// The ways that put a digit in a row. The third row fits if the others do.
        std::array<PerDigit<Set>, 2> inRow;
        std::map<Triads, Set> fitting;
    };
    std::array<Box, 3> boxes_;
};

/// The ways that fit two boxes. Most words of that set are zero, and are left out.
class FitOfTwo {
public:
    /// Returns whether there are any.
    bool assign(const BandWays::Set& first, const BandWays::Set& second) {
        words_.resize(first.size());
        std::size_t size = 0;
        for (std::size_t index = 0; index < first.size(); ++index) {
            const BandWays::Word both = first[index] & second[index];
            words_[size] = {index, both};
            size += both != 0 ? 1 : 0;
        }
        size_ = size;
        return size > 0;
    }

    std::uint64_t countWith(const BandWays::Set& third) const {
        std::uint64_t count = 0;
        for (std::size_t at = 0; at < size_; ++at)
            count += sizeOf(words_[at].bits & third[words_[at].index]);
        return count;
    }

private:
    /// Baseline x86-64 has no instruction for this, and std::popcount would be a call.
    static constexpr std::uint64_t sizeOf(BandWays::Word bits) {
        bits -= bits >> 1 & 0x5555'5555'5555'5555;
        bits = (bits & 0x3333'3333'3333'3333) + (bits >> 2 & 0x3333'3333'3333'3333);
        return ((bits + (bits >> 4)) & 0x0F0F'0F0F'0F0F'0F0F) * 0x0101'0101'0101'0101 >> 56;
    }

    struct PlacedWord {
        std::size_t index;
        BandWays::Word bits;
    };
    std::vector<PlacedWord> words_;
    std::size_t size_ = 0;
};

} // namespace lowbit
