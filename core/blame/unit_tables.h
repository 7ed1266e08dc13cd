#pragma once

#include "core/blame/evidence.h"

namespace lowbit {

/// Many solvers note the used digits in three tables, such as rows[9], cols[9] and boxes[9]. An
/// element may be a mask, a set, or a list of flags.
struct UnitTable {
    /// The indexes that choose an element: {4} for boxes[4], or {1, 1} for boxes[1][1].
    using Key = std::vector<qint64>;

    /// A read or a change of the table.
    struct Use {
        VisitIndex visit = 0;
        SlotIndex slot = 0;
        Key key{};
        bool isChange = false;
        /// The cell that the program works on, if that is known.
        std::optional<Cell> cell{};
        bool hasNumbersAsKey = true; ///< False if a map is indexed by texts or pairs.
    };

    QString name{};
    std::vector<Use> uses{}; ///< Sorted by time.

    /// Finds the program's table for each kind of unit, in the order of Unit::Kind. The names of
    /// the tables do not matter. A table is for rows if the program changes the same element for
    /// all cells of a row, and another element for another row.
    static std::array<std::optional<UnitTable>, 3> findAll(const Evidence& evidence);
};

} // namespace lowbit
