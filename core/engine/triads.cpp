#include "core/engine/triads.h"

namespace lowbit::classic {
namespace {

/// Calls `visit` with every subset of three digits.
template <typename Visit>
void forEachThreeOf(DigitSet digits, const Visit& visit) {
    for (DigitSet afterFirst = digits; const Digit first : digits) {
        ++afterFirst;
        for (DigitSet afterSecond = afterFirst; const Digit second : afterFirst) {
            ++afterSecond;
            for (const Digit third : afterSecond)
                visit(DigitSet{first, second, third});
        }
    }
}

std::vector<Triads> waysToSplitBox(Triads allowed) {
    std::vector<Triads> ways;
    forEachThreeOf(allowed[0], [&](DigitSet first) {
        forEachThreeOf(allowed[1] - first, [&](DigitSet second) {
            Triads box;
            box.add(0, first);
            box.add(1, second);
            box.add(2, allDigits - (first | second));
            if (box.isWithin(allowed))
                ways.push_back(box);
        });
    });
    return ways;
}

} // namespace

AllowedTriads::AllowedTriads(const Grid& puzzle) {
    for (const Cell cell : allCells) {
        const std::optional<Digit> clue = puzzle[cell];
        const DigitSet digits = clue ? DigitSet{*clue} : puzzle.candidates(cell);
        const std::size_t row = cell.index() / 9;
        const std::size_t column = cell.index() % 9;
        bands[row / 3][column / 3].add(row % 3, digits);
        stacks[column / 3][row / 3].add(column % 3, digits);
    }
}

std::vector<Chute> waysToSplit(const Chute& allowed) {
    std::vector<Chute> ways;
    const std::vector<Triads> seconds = waysToSplitBox(allowed[1]);
    for (const Triads first : waysToSplitBox(allowed[0]))
        for (const Triads second : seconds)
            if (!first.intersects(second) && first.restWith(second).isWithin(allowed[2]))
                ways.push_back({first, second, first.restWith(second)});
    return ways;
}

double estimatedWaysToSplit(const Chute& allowed) {
    // Without clues, a band or stack has 94,080 splits (see triads.h). A digit takes a different
    // row (or column) in each of the three boxes, and there are six ways to choose these rows. For
    // each digit, the total is multiplied by the fraction of the six ways that the clues allow.
    double ways = 94'080;
    for (const Digit digit : allDigits) {
        int open = 0;
        for (std::size_t first = 0; first < 3; ++first)
            for (std::size_t second = 0; second < 3; ++second)
                if (first != second && allowed[0][first].contains(digit) &&
                    allowed[1][second].contains(digit) &&
                    allowed[2][3 - first - second].contains(digit))
                    ++open;
        ways *= open / 6.0;
    }
    return ways;
}

} // namespace lowbit::classic
