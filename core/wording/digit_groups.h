#pragma once

#include "core/board/digit.h"

#include <utility>
#include <vector>

namespace lowbit {

/// Each set that is not empty, once, after the digits that have it. The lowest digit comes first.
template <typename Set>
std::vector<std::pair<DigitSet, Set>> digitsBySet(const PerDigit<Set>& sets) {
    std::vector<std::pair<DigitSet, Set>> groups;
    for (DigitSet left = DigitSet::all(); !left.empty();) {
        const Set set = sets[left.lowest()];
        DigitSet digits;
        for (const Digit digit : left)
            if (sets[digit] == set)
                digits.insert(digit);
        left -= digits;
        if (!set.empty())
            groups.emplace_back(digits, set);
    }
    return groups;
}

} // namespace lowbit
