#include "core/board/shuffle.h"

namespace lowbit {
namespace {

std::array<int, 9> shuffledLines(Random& random) {
    std::array bands{0, 3, 6};
    random.shuffle(bands);
    std::array<int, 9> lines{};
    std::size_t next = 0;
    for (const int band : bands) {
        std::array three{band, band + 1, band + 2};
        random.shuffle(three);
        for (const int line : three)
            lines[next++] = line;
    }
    return lines;
}

} // namespace

Grid shuffled(const Grid& grid, Random& random) {
    std::array digits{1, 2, 3, 4, 5, 6, 7, 8, 9};
    random.shuffle(digits);
    const auto rows = shuffledLines(random);
    const auto columns = shuffledLines(random);
    const bool transpose = random.below(2) == 1;
    Grid result;
    for (const Cell cell : allCells) {
        const int row = rows[cell.index() / 9];
        const int column = columns[cell.index() % 9];
        if (const auto digit = grid[cell])
            result.set(transpose ? Cell(column, row) : Cell(row, column),
                       Digit(digits[digit->index()]));
    }
    return result;
}

} // namespace lowbit
