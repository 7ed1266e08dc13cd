#pragma once

#include "core/formats/record.h"

#include <QMap>

namespace lowbit {

/// The members of a JSON object or the attributes of an XML element, by name in lower case.
using Properties = QMap<QString, QString>;

/// Builds puzzles from cells that are each a JSON object or an XML element, such as `{"row": 0,
/// "col": 2, "value": 4}`. Cells without coordinates are placed in the order given.
class CellList {
public:
    /// Whether the properties have a key such as "value" or "digit".
    static bool isCell(const Properties& properties);

    /// Adds a cell, and ignores anything else. `isInBox` says that the cells are grouped by boxes.
    /// Returns the previous puzzle if this cell starts a new one.
    std::optional<Record> add(const Properties& cell, bool isInBox, LineNumber line);
    std::size_t size() const { return cells_.size(); }
    /// Marks the end of a list or an element, at whose start size() was `sizeBefore`. Returns a
    /// puzzle if that group had coordinates and enough cells. A single row does not end a puzzle.
    std::optional<Record> finishGroup(std::size_t sizeBefore);
    /// Returns the puzzle, an error if the cells are ambiguous, or nothing if they have too few
    /// digits.
    std::optional<Record> finish();

private:
    std::optional<Cell> placeOf(std::size_t index, int base) const;
    bool hidesWhichAreClues() const;

    std::vector<Properties> cells_;
    LineNumber line_ = 0;
    bool isByBoxes_ = false;
};

} // namespace lowbit
