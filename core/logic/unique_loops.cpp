// A unique loop is a deadly pattern (see deadly_pattern.h) of two digits. Every unit has two of its
// cells or none, and the cells can be coloured so that the two cells of each unit differ. One
// colour then takes one digit, and the other colour takes the other digit, in either order.
//
//     A . . | B . .       The smallest loop has four cells,      A B . | . . . | . . .
//     B . . | A . .       and is called a unique rectangle.      ------+-------+------
//                                                                B . . | A . . | . . .
//                         The loop on the right has six.         . A . | B . . | . . .

#include "core/logic/deadly_pattern.h"

namespace lowbit::classic::finders {
namespace {

/// Finds the loops of one pair of digits, by adding one cell after another.
class LoopFinder {
public:
    /// `usable` are the cells that a loop may use. Their number is limited to `mostCells`.
    LoopFinder(const Task& task, DigitSet pair, CellSet usable, int mostCells)
        : task_(&task), pair_(pair), usable_(usable), mostCells_(mostCells) {}

    /// Every loop that gives a deduction has a cell with exactly the two digits, and starts there.
    void findFrom(CellSet starts) {
        for (const Cell start : starts) {
            extend(with({}, start, 0));
            usable_.erase(start); // All loops through this cell have been found.
        }
    }

private:
    /// A part of a loop.
    struct Path {
        CellSet cells;
        int size = 0;
        /// For each colour, one bit for each unit that has a cell of that colour.
        std::array<std::uint32_t, 2> units{};
        /// For each colour, the cells that see a cell of that colour.
        std::array<CellSet, 2> seeing{};
        CellSet roof;
        DigitSet extraDigits;
    };

    Path with(Path path, Cell cell, std::size_t colour) const {
        path.cells.insert(cell);
        ++path.size;
        for (const Unit unit : unitsOf(cell))
            path.units[colour] |= 1U << unit.index();
        path.seeing[colour] |= peersOf(cell);
        if (const DigitSet digits = task_->candidates.digitsIn(cell); digits != pair_) {
            path.roof.insert(cell);
            path.extraDigits |= digits - pair_;
        }
        return path;
    }

    void extend(const Path& path) const {
        // A larger roof gives a deduction only if all its extras are the same digit.
        if (path.extraDigits.hasSeveral() && path.roof.size() > 2)
            return;
        const std::uint32_t unitsWithOneCell = path.units[0] ^ path.units[1];
        if (unitsWithOneCell == 0) {
            report(path);
        } else if (path.size < mostCells_) {
            const auto index = static_cast<std::size_t>(std::countr_zero(unitsWithOneCell));
            const std::size_t colour = path.units[0] >> index & 1U; // The colour that it lacks.
            for (const Cell cell :
                 (usable_ & cellsOf(allUnits[index])) - path.cells - path.seeing[colour])
                extend(with(path, cell, colour));
        }
    }

    void report(const Path& loop) const {
        using enum Technique;
        constexpr std::array rectangles{UniqueRectangle1, UniqueRectangle2, UniqueRectangle3,
                                        UniqueRectangle4};
        constexpr std::array loops{UniqueLoop, UniqueLoop, UniqueLoop, UniqueLoop};
        const int extraTenths = loop.size < 10 ? (loop.size - 4) / 2 : 5;
        avoid(*task_, {.cells = loop.cells,
                       .digits = pair_,
                       .roof = loop.roof,
                       .extras = task_->candidates.among(loop.roof, loop.extraDigits),
                       .rating = task_->rating + extraTenths,
                       .techniques = loop.size == 4 ? rectangles : loops});
    }

    const Task* task_;
    DigitSet pair_;
    CellSet usable_;
    int mostCells_;
};

/// Calls `visit` once for each pair of digits that are the only candidates of some cell. `visit`
/// gets the pair, the places of its two digits, and all cells with exactly these candidates.
template <typename Visit>
void forEachPair(const Candidates& candidates, const Visit& visit) {
    for (CellSet left = candidates.isUnique() ? candidates.withCount(2) : CellSet{};
         !left.empty();) {
        const DigitSet pair = candidates.digitsIn(left.first());
        const CellSet one = candidates.placesOf(pair.lowest());
        const CellSet other = candidates.placesOf((pair - DigitSet{pair.lowest()}).lowest());
        visit(pair, one, other, left & one & other);
        left -= one & other;
    }
}

} // namespace

void uniqueLoops(const Task& task) {
    forEachPair(task.candidates, [&](DigitSet pair, CellSet one, CellSet other, CellSet exact) {
        LoopFinder(task, pair, one & other, 18).findFrom(exact);
    });
}

/// A corner of a rectangle may have lost one of the two digits to an earlier deduction, and the
/// argument still holds. But if a Sukaku does not allow the digit there, swapping the two digits
/// would give no second solution, so that cell cannot be a corner.
void incompleteRectangles(const Task& task) {
    forEachPair(task.candidates, [&](DigitSet pair, CellSet one, CellSet other, CellSet exact) {
        const CellSet usable = (one & other) | ((one | other) - task.candidates.restricted());
        if (exact.hasSeveral())
            LoopFinder(task, pair, usable, 4).findFrom(exact);
    });
}

} // namespace lowbit::classic::finders
