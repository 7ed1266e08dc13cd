#pragma once

#include "core/formats/grid_assembler.h"

namespace lowbit {

constexpr bool opensList(QChar character) {
    return character == u'[' || character == u'{' || character == u'(';
}

/// Whether the line is long enough to hold a whole grid as a program's lists, and has the start of
/// such a list, as in "[5, 3, 0".
bool holdsLists(QStringView line);

/// Finds rows in program code and JSON: each innermost list of cells is a row or a whole grid.
class CodeScanner {
public:
    explicit CodeScanner(GridAssembler& grids) : grids_(&grids) {}

    /// Takes a line that has brackets or continues an open list. Returns whether it held cells.
    bool scan(QStringView line, LineNumber number);
    /// Ends the list that is being read, if there is such a list.
    void finish();
    bool hasFoundCells() const { return hasFoundCells_; }
    bool isInList() const { return inList_; }
    bool hasPendingCells() const { return cells_ > 0; }
    bool tooDeep() const { return depth_ > deepestNesting; }

private:
    /// Adds the cells in `text`, which is a view into `line`. Returns false if too much of the text
    /// is not cells.
    bool take(QStringView line, QStringView text, LineNumber number);
    void add(Tokens tokens, LineNumber number);
    void endList();

    GridAssembler* grids_;
    std::vector<Row> list_; ///< The open list's cells, one Row for each line.
    qsizetype cells_ = 0;
    qsizetype taken_ = 0; ///< The number of cells since the last bracket.
    bool inList_ = false;
    /// True if the last text ended in an element. A comma then only ends that element, and does not
    /// stand for an empty cell.
    bool afterElement_ = false;
    bool hasFoundCells_ = false;
    int depth_ = 0;
};

} // namespace lowbit
