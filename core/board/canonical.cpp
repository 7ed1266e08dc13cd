// The smallest arrangement is built a row at a time, keeping every way to get the smallest rows so
// far. Columns that have shown only blanks are interchangeable, so their order is left open until a
// digit tells them apart. For a puzzle, that keeps the ways to a few dozen, out of 3,359,232.

#include "core/board/canonical.h"

#include <algorithm>
#include <set>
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

/// Brings the row at `other` to `place`, and with it its band if that is another.
Beginning withRow(Beginning way, std::size_t place, std::size_t other) {
    for (std::size_t row = 0; row < 3; ++row)
        std::swap(way.rows[place / 3 * 3 + row], way.rows[other / 3 * 3 + row]);
    std::swap(way.rows[place], way.rows[place / 3 * 3 + other % 3]);
    return way;
}

/// Finds the smallest next row of some beginnings, and all the ways to get it.
class NextRow {
public:
    void start() {
        ways_.clear();
        smallest_ = ~PackedRow{0};
    }
    std::vector<Beginning>& ways() { return ways_; }

    /// Tries the row at `other` in the way's order as the one at `place`.
    void consider(const Beginning& way, const Row& row, std::size_t place, std::size_t other) {
        row_ = &row;
        if (maySuffice(way))
            chooseStack(withRow(way, place, other), 0, 0, way.openStacks);
    }

private:
    std::uint8_t digitAt(const Beginning& way, std::size_t place) const {
        return (*row_)[way.columns[place]];
    }

    /// No order of its open columns makes the row's part in this stack smaller than this.
    PackedRow boundOf(const Beginning& way, std::size_t stack) const {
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

    /// A quick test that most rows fail, and most of those in their first stack.
    bool maySuffice(const Beginning& way) const {
        std::array<PackedRow, 3> bounds{boundOf(way, 0)};
        if (way.openStacks < 2 && bounds[0] > smallest_ >> 24U)
            return false;
        bounds[1] = boundOf(way, 1);
        bounds[2] = boundOf(way, 2);
        for (const std::size_t second : {1U, 2U, 1U})
            if (second < way.openStacks && bounds[second] < bounds[second - 1])
                std::swap(bounds[second], bounds[second - 1]);
        return (bounds[0] << 24U | bounds[1] << 12U | bounds[2]) <= smallest_;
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

using Lines = std::array<std::array<Row, 9>, 2>; ///< The rows, and the columns.

/// Keeps one of the ways that have the same rows still to come. Only a grid full of clashes has so
/// many ways that this pays.
void mergeAlike(std::vector<Beginning>& ways, const Lines& lines, std::size_t firstToCome) {
    constexpr std::size_t mostOfAFullGrid = std::size_t{18} * 1296;
    if (ways.size() <= mostOfAFullGrid)
        return;
    std::set<Grid::Bytes> seen;
    std::erase_if(ways, [&](const Beginning& way) {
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

    std::vector<Beginning> ways{{.transposes = false}, {.transposes = true}};
    NextRow next;
    constexpr std::size_t usualWays = 64;
    ways.reserve(usualWays);
    next.ways().reserve(usualWays);
    for (std::size_t place = 0; place < 9; ++place) {
        next.start();
        const std::size_t end = place % 3 == 0 ? 9 : place / 3 * 3 + 3;
        for (const Beginning& way : ways)
            for (std::size_t other = place; other < end; ++other)
                next.consider(way, lines[way.transposes ? 1 : 0][way.rows[other]], place, other);
        ways.swap(next.ways());
        mergeAlike(ways, lines, place + 1);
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
