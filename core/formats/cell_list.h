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

    /// Adds a cell. Does nothing if isCell() is false for `cell`. `isInBox` says that the cells are
    /// listed box by box, and not row by row. Returns the previous puzzle if this cell starts a new
    /// puzzle.
    std::optional<Record> add(const Properties& cell, bool isInBox, LineNumber line);
    std::size_t size() const { return cells_.size(); }
    /// Call this at the end of a JSON list or an XML element. `sizeBefore` is what size() returned
    /// at the start of that list or element. Ends the puzzle and returns it if the cells added
    /// since then have coordinates and are enough for a puzzle. Returns nothing if, for example,
    /// they are only one row.
    std::optional<Record> finishGroup(std::size_t sizeBefore);
    /// Ends the current puzzle and returns its record. The record holds an error if it is unclear
    /// where the cells belong or which of them are clues. Returns nothing if the cells have too few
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
