// The canonical form of a grid is the rearranged copy that comes first in dictionary order (see
// canonical.h). It is built one row at a time. After each row, we keep every partial arrangement
// (called a "way" below) that gives the smallest rows so far.
//
// A band is three boxes side by side, and a stack is three boxes on top of each other. Digits get
// new labels in the order in which they appear, so the first digit always becomes 1.
//
// Columns that have held only blanks so far are interchangeable. Their order stays "open"
// (undecided) until a later row has a digit in one of them. For a typical puzzle, we therefore keep
// only a few dozen of the 3,359,232 ways to move the cells.

#include "core/board/canonical.h"

#include <algorithm>
#include <set>
#include <utility>
#include <vector>

namespace lowbit::classic {
namespace {

using Order = std::array<std::uint8_t, 9>;
constexpr Order unchanged{0, 1, 2, 3, 4, 5, 6, 7, 8};
using Row = std::array<std::uint8_t, 9>;
/// The nine labels of a row, four bits each, so that rows compare as numbers.
using PackedRow = std::uint64_t;

/// An arrangement of which only the first rows are decided.
struct PartialArrangement {
    bool transposes = false;
    Order rows = unchanged; ///< The grid's rows, in their new order.
    Order columns = unchanged;
    /// The new label of each digit, or 0 if the digit has not appeared yet. A blank stays 0.
    std::array<std::uint8_t, 10> labels{};
    std::uint8_t labelCount = 0;
    /// How many stacks, and how many columns of each stack, still have an open order. Blanks sort
    /// first, so these are always the leftmost stacks and the leftmost columns of a stack.
    std::uint8_t openStacks = 3;
    std::array<std::uint8_t, 3> openColumns{3, 3, 3};
};

/// Swaps the row at position `other` into position `place`. If the row comes from another band, the
/// two bands swap as well.
PartialArrangement withRow(PartialArrangement way, std::size_t place, std::size_t other) {
    for (std::size_t row = 0; row < 3; ++row)
        std::swap(way.rows[place / 3 * 3 + row], way.rows[other / 3 * 3 + row]);
    std::swap(way.rows[place], way.rows[place / 3 * 3 + other % 3]);
    return way;
}

/// Given some partial arrangements, finds the smallest next row that any of them can give, and
/// every way to get that row.
class NextRow {
public:
    void start() {
        ways_.clear();
        smallest_ = ~PackedRow{0};
    }
    std::vector<PartialArrangement>& ways() { return ways_; }

    /// Tries to extend `way` by moving its row at position `other` to position `place`.
    void consider(const PartialArrangement& way, const Row& row, std::size_t place,
                  std::size_t other) {
        row_ = &row;
        if (mayBeSmallest(way))
            chooseStack(withRow(way, place, other), 0, 0, way.openStacks);
    }

private:
    std::uint8_t digitAt(const PartialArrangement& way, std::size_t place) const {
        return (*row_)[way.columns[place]];
    }

    /// Returns a lower bound for the row's three labels in this stack, over all orders of the
    /// stack's open columns.
    PackedRow lowerBoundOf(const PartialArrangement& way, std::size_t stack) const {
        PackedRow bound = 0;
        for (std::size_t place = 0; place < 3; ++place) {
            const std::uint8_t digit = digitAt(way, 3 * stack + place);
            if (place < way.openColumns[stack])
                bound = digit == 0 ? bound : bound << 4U | 1U;
            else if (digit == 0 || way.labels[digit] != 0)
                bound = bound << 4U | way.labels[digit];
            else
                bound = bound << 4U | (way.labelCount + 1U);
        }
        return bound;
    }

    /// Returns false if the row is sure to be larger than the smallest row so far. This quick test
    /// rejects most rows, usually by their first stack alone.
    bool mayBeSmallest(const PartialArrangement& way) const {
        std::array<PackedRow, 3> bounds{lowerBoundOf(way, 0)};
        if (way.openStacks < 2 && bounds[0] > smallest_ >> 24U)
            return false;
        bounds[1] = lowerBoundOf(way, 1);
        bounds[2] = lowerBoundOf(way, 2);
        for (const std::size_t second : {1U, 2U, 1U})
            if (second < way.openStacks && bounds[second] < bounds[second - 1])
                std::swap(bounds[second], bounds[second - 1]);
        return (bounds[0] << 24U | bounds[1] << 12U | bounds[2]) <= smallest_;
    }

    /// Tries each stack that may stand at position `stack`, and recurses for the next position.
    /// `row` holds the labels so far. The first `open` stacks may still be reordered.
    void chooseStack(const PartialArrangement& way, std::size_t stack, PackedRow row,
                     std::size_t open) {
        if (stack == 3) {
            if (row < std::exchange(smallest_, row))
                ways_.clear();
            ways_.push_back(way);
            return;
        }
        const auto isBlank = [&](std::size_t other) {
            return (digitAt(way, 3 * other) | digitAt(way, 3 * other + 1) |
                    digitAt(way, 3 * other + 2)) == 0;
        };
        std::size_t blank = stack;
        while (blank < open && !isBlank(blank))
            ++blank;
        const std::size_t first = blank < open ? blank : stack;
        const std::size_t end = blank < open || stack >= open ? first + 1 : open;
        for (std::size_t other = first; other < end; ++other) {
            PartialArrangement next = way;
            for (std::size_t place = 0; place < 3; ++place)
                std::swap(next.columns[3 * stack + place], next.columns[3 * other + place]);
            if (blank < open) {
                chooseStack(next, stack + 1, row << 12U, open);
            } else {
                next.openStacks = std::min(next.openStacks, static_cast<std::uint8_t>(stack));
                orderColumns(next, stack, row, open);
            }
        }
    }

    /// Among the stack's open columns, puts the columns with a blank in this row first. Then it
    /// tries every order of the columns with a digit.
    void orderColumns(PartialArrangement& way, std::size_t stack, PackedRow row, std::size_t open) {
        std::uint8_t* const first = way.columns.data() + 3 * stack;
        std::uint8_t* const last = first + way.openColumns[stack];
        std::uint8_t* const filled =
            std::partition(first, last, [&](std::uint8_t column) { return (*row_)[column] == 0; });
        way.openColumns[stack] = static_cast<std::uint8_t>(filled - first);
        while (last - filled > 1 && std::next_permutation(filled, last))
            continue; // After the last permutation, the columns are in ascending order.
        for (bool more = true; more; more = std::next_permutation(filled, last)) {
            PartialArrangement next = way;
            PackedRow longer = row;
            for (std::size_t place = 3 * stack; place < 3 * stack + 3; ++place) {
                const std::uint8_t digit = digitAt(next, place);
                if (digit != 0 && next.labels[digit] == 0)
                    next.labels[digit] = ++next.labelCount;
                longer = longer << 4U | next.labels[digit];
            }
            if (longer <= smallest_ >> (12 * (2 - stack)))
                chooseStack(next, stack + 1, longer, open);
        }
    }

    const Row* row_ = nullptr;
    PackedRow smallest_ = 0;
    std::vector<PartialArrangement> ways_;
};

using Lines = std::array<std::array<Row, 9>, 2>; ///< The grid's rows, and then its columns.

/// If several ways would give identical remaining rows, keeps only the first of these ways. The
/// comparison is slow, so it is done only when there are more ways than a valid grid can have. That
/// happens only in a grid with many clashes.
void mergeAlike(std::vector<PartialArrangement>& ways, const Lines& lines,
                std::size_t firstToCome) {
    constexpr std::size_t mostOfAFullGrid = std::size_t{18} * 1296;
    if (ways.size() <= mostOfAFullGrid)
        return;
    std::set<Grid::Bytes> seen;
    std::erase_if(ways, [&](const PartialArrangement& way) {
        Grid::Bytes toCome{};
        for (std::size_t place = 9 * firstToCome; place < cellCount; ++place) {
            const std::uint8_t digit =
                lines[way.transposes ? 1 : 0][way.rows[place / 9]][way.columns[place % 9]];
            toCome[place] =
                way.labels[digit] != 0 ? way.labels[digit] : static_cast<std::uint8_t>(16 * digit);
        }
        return !seen.insert(toCome).second;
    });
}

} // namespace

Arrangement canonicalArrangementOf(const Grid& grid) {
    Lines lines{};
    for (const Cell cell : allCells) {
        const std::size_t row = cell.index() / 9;
        const std::size_t column = cell.index() % 9;
        lines[0][row][column] = lines[1][column][row] = grid.bytes()[cell.index()];
    }

    std::vector<PartialArrangement> ways{{.transposes = false}, {.transposes = true}};
    NextRow next;
    constexpr std::size_t usualWays = 64;
    ways.reserve(usualWays);
    next.ways().reserve(usualWays);
    for (std::size_t place = 0; place < 9; ++place) {
        next.start();
        const std::size_t end = place % 3 == 0 ? 9 : place / 3 * 3 + 3;
        for (const PartialArrangement& way : ways)
            for (std::size_t other = place; other < end; ++other)
                next.consider(way, lines[way.transposes ? 1 : 0][way.rows[other]], place, other);
        ways.swap(next.ways());
        mergeAlike(ways, lines, place + 1);
    }

    PartialArrangement& best = ways.front();
    Arrangement arrangement{best.transposes};
    for (const std::uint8_t place : unchanged) {
        arrangement.rows[best.rows[place]] = place;
        arrangement.columns[best.columns[place]] = place;
    }
    for (const Digit digit : allDigits) {
        const std::uint8_t label = best.labels[digit.index() + 1];
        arrangement.digits[digit.index()] = label != 0 ? label - 1 : best.labelCount++;
    }
    return arrangement;
}

} // namespace lowbit::classic
