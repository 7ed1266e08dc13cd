#pragma once

#include "core/formats/record.h"

#include <QMap>

namespace lowbit {

/// What a JSON object or an XML element says about itself, by names in lower case.
using Properties = QMap<QString, QString>;

/// Makes puzzles of cells that are each a JSON object or an XML element, such as
/// `{"row": 0, "col": 2, "value": 4}`. Cells that do not say where they stand come in order.
class CellList {
public:
    /// Whether it has a value under one of the names that cells use.
    static bool isCell(const Properties& properties);

    /// Passes over anything that is no cell. `isInBox` says that the cells are grouped
    /// by boxes. Returns the puzzle that is now complete, if one is.
    std::optional<Record> add(const Properties& cell, bool isInBox, LineNumber line);
    std::size_t size() const { return cells_.size(); }
    /// Ends the list if its cells say where they stand, and it has grown by a puzzle's worth since
    /// it had this size. That tells two puzzles apart, and keeps the rows of one together.
    std::optional<Record> finishGroup(std::size_t sizeBefore);
    /// Ends the list. Cells with digits enough give a puzzle, or an error if they leave any doubt.
    std::optional<Record> finish();

private:
    std::optional<Cell> placeOf(std::size_t index, int base) const;
    bool hidesWhichAreClues() const;

    std::vector<Properties> cells_;
    LineNumber line_ = 0;
    bool isByBoxes_ = false;
};

} // namespace lowbit
