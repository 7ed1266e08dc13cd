#include "core/logic/digit_templates.h"

namespace lowbit::classic {
namespace {

/// Looks for one cell of `free` in each of the rows, so that no two cells see each other. If it
/// finds them, it removes them from `uncovered` and returns true. It tries the cells of `uncovered`
/// first, so that few templates are needed to cover all cells.
bool findTemplate(CellSet free, Places rows, CellSet& uncovered) {
    if (rows.empty())
        return true;
    const CellSet choices = free & cellsOf(Unit::row(rows.takeLowest().value() - 1));
    for (const CellSet some : {choices & uncovered, choices - uncovered}) {
        for (const Cell cell : some) {
            if (findTemplate(free - peersOf(cell), rows, uncovered)) {
                uncovered.erase(cell);
                return true;
            }
        }
    }
    return false;
}

} // namespace

bool templatesCover(CellSet places) {
    Places rows;
    for (const Digit row : allDigits)
        if (places.intersects(cellsOf(Unit::row(row.value() - 1))))
            rows.insert(row);
    for (CellSet uncovered = places; !uncovered.empty();)
        if (!findTemplate(places - peersOf(uncovered.first()), rows, uncovered))
            return false;
    return true;
}

} // namespace lowbit::classic
