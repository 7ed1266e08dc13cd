#include "core/board/shuffle.h"

#include <numeric>

namespace lowbit {
namespace {

std::vector<int> shuffledNumbers(int count, Random& random) {
    std::vector<int> numbers(static_cast<std::size_t>(count));
    std::iota(numbers.begin(), numbers.end(), 0);
    random.shuffle(numbers);
    return numbers;
}

/// Shuffles groups of `groupSize` neighbouring items, and the items inside each group.
Arrangement::Order shuffledInGroups(int size, int groupSize, Random& random) {
    Arrangement::Order order = Arrangement::unchanged;
    std::size_t next = 0;
    for (const int group : shuffledNumbers(size / groupSize, random))
        for (const int item : shuffledNumbers(groupSize, random))
            order[next++] = static_cast<std::uint8_t>(group * groupSize + item);
    return order;
}

} // namespace

Arrangement randomArrangement(Random& random, const Board& board) {
    const int size = board.size();
    Arrangement arrangement{.digits = shuffledInGroups(size, size, random)};
    if (board.rules() == Rules::Classic) {
        arrangement.rows = shuffledInGroups(size, board.boxHeight(), random);
        arrangement.columns = shuffledInGroups(size, size / board.boxHeight(), random);
    } else {
        for (Arrangement::Order* lines : {&arrangement.rows, &arrangement.columns})
            *lines = random.below(2) == 1 ? Arrangement::reversed(size) : Arrangement::unchanged;
    }
    const bool hasOblongBoxes =
        board.boxHeight() != 0 && board.boxHeight() * board.boxHeight() != size;
    arrangement.transposes = !hasOblongBoxes && random.below(2) == 1;
    if (arrangement.transposes)
        std::swap(arrangement.rows, arrangement.columns);
    return arrangement;
}

} // namespace lowbit
