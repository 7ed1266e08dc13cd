#include "core/board/shuffle.h"

namespace lowbit {
namespace {

Arrangement::Order shuffledLines(Random& random) {
    std::array bands{0, 3, 6};
    random.shuffle(bands);
    Arrangement::Order lines{};
    std::size_t next = 0;
    for (const int band : bands) {
        std::array three{band, band + 1, band + 2};
        random.shuffle(three);
        for (const int line : three)
            lines[next++] = static_cast<std::uint8_t>(line);
    }
    return lines;
}

} // namespace

Arrangement randomArrangement(Random& random) {
    Arrangement arrangement;
    random.shuffle(arrangement.digits);
    arrangement.rows = shuffledLines(random);
    arrangement.columns = shuffledLines(random);
    arrangement.transposes = random.below(2) == 1;
    if (arrangement.transposes)
        std::swap(arrangement.rows, arrangement.columns);
    return arrangement;
}

} // namespace lowbit
