#pragma once

#include "core/board/digit.h"

#include <utility>
#include <vector>

namespace lowbit {

/// Groups the digits that have equal sets, and leaves out the digits whose set is empty. The groups
/// are sorted by their lowest digit. For example, suppose that the digits 1 and 3 have the set A,
/// and the digit 2 has the set B. Then the result is the two pairs ({1, 3}, A) and ({2}, B).
template <typename Set>
std::vector<std::pair<DigitSet, Set>> digitsBySet(const PerDigit<Set>& sets) {
    std::vector<std::pair<DigitSet, Set>> groups;
    for (DigitSet left = DigitSet::upTo(largestSize); !left.empty();) {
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
