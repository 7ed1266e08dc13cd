#pragma once

#include "core/engine/triads.h"

#include <map>

namespace lowbit::classic {

/// Lists the ways to "split" a band's rows: to decide which three digits each row holds in each box
/// (see triads.h). A split "fits" given columns of a box if each row shares one digit with each
/// column.
///
/// The splits are numbered, and a set of splits has one bit for each. A split that fits the columns
/// of all three boxes is exactly one way to fill the band:
///
///     split number          0 1 2 3 4 5 ...
///     fits the left box     1 0 1 1 0 1
///     fits the centre box   1 1 0 1 0 0
///     fits the right box    0 1 1 1 0 1
///     AND                   0 0 0 1 0 0      one way to fill the band
class BandWays {
public:
    using Word = std::uint64_t;
    /// A set of row splits, with one bit for each.
    using Set = std::vector<Word>;

    explicit BandWays(const Chute& allowed);

    /// Returns the row splits in which each row of the box shares a digit with each of these
    /// columns. The vector is empty if there are none. The reference stays valid as long as this
    /// object.
    const Set& fitting(std::size_t box, Triads columns);

private:
    struct Box {
        /// `inRow[row][digit]` holds the splits that put the digit in that row of the box. Two rows
        /// are enough, because the third row fits whenever the first two do.
        std::array<PerDigit<Set>, 2> inRow;
        std::map<Triads, Set> fitting;
    };
    std::array<Box, 3> boxes_;
};

/// The row splits that fit two boxes of a band. Most 64-bit words of such a set are zero, so only
/// the words that are not zero are stored.
class FitOfTwo {
public:
    /// Stores the intersection of the two sets. Returns false if it is empty.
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

    /// Returns how many of the stored splits are also in `third`.
    std::uint64_t countWith(const BandWays::Set& third) const {
        std::uint64_t count = 0;
        for (std::size_t at = 0; at < size_; ++at)
            count += sizeOf(words_[at].bits & third[words_[at].index]);
        return count;
    }

private:
    /// Counts the set bits. The oldest x86-64 processors have no instruction for this, so
    /// std::popcount would be a function call. Neighbouring groups of bits are added in place:
    ///
    ///     bits         1 1 0 1 0 0 1 0
    ///     in each 2      2   1   0   1
    ///     in each 4          3       1
    ///     in each 8                  4     The multiplication adds all bytes into the top byte.
    static constexpr std::uint64_t sizeOf(BandWays::Word bits) {
        bits -= bits >> 1 & 0x5555'5555'5555'5555;
        bits = (bits & 0x3333'3333'3333'3333) + (bits >> 2 & 0x3333'3333'3333'3333);
        return ((bits + (bits >> 4)) & 0x0F0F'0F0F'0F0F'0F0F) * 0x0101'0101'0101'0101 >> 56;
    }

    /// A word that is not zero, and its index in the whole set.
    struct PlacedWord {
        std::size_t index;
        BandWays::Word bits;
    };
    std::vector<PlacedWord> words_;
    std::size_t size_ = 0;
};

} // namespace lowbit::classic
