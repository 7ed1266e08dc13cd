#include "core/engine/band_ways.h"

#include <algorithm>

namespace lowbit::classic {

BandWays::BandWays(const Chute& allowed) {
    const std::vector<Chute> ways = waysToSplit(allowed);
    for (std::size_t box = 0; box < 3; ++box) {
        for (std::size_t row = 0; PerDigit<Set> & withDigit : boxes_[box].inRow) {
            withDigit.items.fill(Set((ways.size() + 63) / 64));
            for (std::size_t way = 0; way < ways.size(); ++way)
                for (const Digit digit : ways[way][box][row])
                    withDigit[digit][way / 64] |= Word{1} << way % 64;
            ++row;
        }
    }
}

const BandWays::Set& BandWays::fitting(std::size_t box, Triads columns) {
    const auto [entry, isNew] = boxes_[box].fitting.try_emplace(columns);
    Set& set = entry->second;
    if (!isNew)
        return set;
    for (const PerDigit<Set>& withDigit : boxes_[box].inRow) {
        for (std::size_t column = 0; column < 3; ++column) {
            DigitSet digits = columns[column];
            const Set& first = withDigit[digits.takeLowest()];
            const Set& second = withDigit[digits.takeLowest()];
            const Set& third = withDigit[digits.takeLowest()];
            set.resize(first.size(), ~Word{0});
            for (std::size_t word = 0; word < set.size(); ++word)
                set[word] &= first[word] | second[word] | third[word];
        }
    }
    if (std::ranges::all_of(set, [](Word word) { return word == 0; }))
        set = Set();
    return set;
}

} // namespace lowbit::classic
