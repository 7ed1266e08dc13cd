// The smallest arrangement is built a row at a time, keeping every way to get the smallest rows so
// far. Columns that have shown only blanks are interchangeable, so their order is left open until a
// digit tells them apart. That keeps the ways to a few dozen, out of 3,359,232.

#include "core/board/canonical.h"

#include <algorithm>
#include <utility>
#include <vector>

namespace lowbit {
namespace {

using Order = Arrangement::Order;
using Row = std::array<std::uint8_t, 9>;
/// A row's labels, four bits each, so that rows compare as numbers.
using PackedRow = std::uint64_t;

/// A way to get the first rows.
struct Beginning {
    bool transposes = false;
    Order rows = Arrangement::unchanged; ///< The grid's rows, in their new order.
    Order columns = Arrangement::unchanged;
    std::array<std::uint8_t, 10> labels{}; ///< For each digit met so far. A blank stays 0.
    std::uint8_t labelCount = 0;
    /// Blanks sort first, so what is still open is the first stacks, and in each stack the first
    /// columns.
    std::uint8_t openStacks = 3;
    std::array<std::uint8_t, 3> openColumns{3, 3, 3};
};

/// Finds the smallest next row of some beginnings, and all the ways to get it.
class NextRow {
public:
    void start() {
        ways_.clear();
        smallest_ = ~PackedRow{0};
    }
    std::vector<Beginning>& ways() { return ways_; }

    void consider(const Beginning& way, const Row& row) {
        row_ = &row;
        if (boundOf(way) <= smallest_)
            chooseStack(way, 0, 0, way.openStacks);
    }

private:
    std::uint8_t digitAt(const Beginning& way, std::size_t place) const {
        return (*row_)[way.columns[place]];
    }

    /// No order of the open columns makes the row smaller than this, which is quick to find.
    PackedRow boundOf(const Beginning& way) const {
        std::array<PackedRow, 3> stacks{};
        for (std::size_t stack = 0; stack < 3; ++stack) {
            for (std::size_t place = 0; place < 3; ++place) {
                const std::uint8_t digit = digitAt(way, 3 * stack + place);
                if (place < way.openColumns[stack])
                    stacks[stack] = digit == 0 ? stacks[stack] : stacks[stack] << 4U | 1U;
                else if (digit == 0 || way.labels[digit] != 0)
                    stacks[stack] = stacks[stack] << 4U | way.labels[digit];
                else
                    stacks[stack] = stacks[stack] << 4U | (way.labelCount + 1U);
            }
        }
        for (const std::size_t second : {1U, 2U, 1U})
            if (second < way.openStacks && stacks[second] < stacks[second - 1])
                std::swap(stacks[second], stacks[second - 1]);
        return stacks[0] << 24U | stacks[1] << 12U | stacks[2];
    }

    /// Decides which stack comes at this place. Those before `open` may still change places.
    void chooseStack(const Beginning& way, std::size_t stack, PackedRow row, std::size_t open) {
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
            Beginning next = way;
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

    void orderColumns(Beginning& way, std::size_t stack, PackedRow row, std::size_t open) {
        std::uint8_t* const first = way.columns.data() + 3 * stack;
        std::uint8_t* const last = first + way.openColumns[stack];
        std::uint8_t* const filled =
            std::partition(first, last, [&](std::uint8_t column) { return (*row_)[column] == 0; });
        way.openColumns[stack] = static_cast<std::uint8_t>(filled - first);
        while (last - filled > 1 && std::next_permutation(filled, last))
            continue; // On to the first order.
        for (bool more = true; more; more = std::next_permutation(filled, last)) {
            Beginning next = way;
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
    std::vector<Beginning> ways_;
};

/// Brings the row at `other` to `place`, and with it its band if that is another.
Beginning withRow(Beginning way, std::size_t place, std::size_t other) {
    for (std::size_t row = 0; row < 3; ++row)
        std::swap(way.rows[place / 3 * 3 + row], way.rows[other / 3 * 3 + row]);
    std::swap(way.rows[place], way.rows[place / 3 * 3 + other % 3]);
    return way;
}

} // namespace

Arrangement canonicalArrangementOf(const Grid& grid) {
    std::array<std::array<Row, 9>, 2> lines{}; // The rows, and the columns.
    for (const Cell cell : allCells) {
        const std::size_t row = cell.index() / 9;
        const std::size_t column = cell.index() % 9;
        lines[0][row][column] = lines[1][column][row] = grid.bytes()[cell.index()];
    }

    std::vector<Beginning> ways{{.transposes = false}, {.transposes = true}};
    NextRow next;
    for (std::size_t place = 0; place < 9; ++place) {
        next.start();
        const std::size_t end = place % 3 == 0 ? 9 : place / 3 * 3 + 3;
        for (const Beginning& way : ways)
            for (std::size_t other = place; other < end; ++other)
                next.consider(withRow(way, place, other),
                              lines[way.transposes ? 1 : 0][way.rows[other]]);
        ways.swap(next.ways());
    }

    Beginning& best = ways.front();
    Arrangement arrangement{best.transposes, inverted(best.rows), inverted(best.columns)};
    for (const Digit digit : DigitSet::all()) {
        const std::uint8_t label = best.labels[digit.index() + 1];
        arrangement.digits[digit.index()] = label != 0 ? label - 1 : best.labelCount++;
    }
    return arrangement;
}

} // namespace lowbit
