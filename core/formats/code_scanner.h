#pragma once

#include "core/formats/grid_assembler.h"

namespace lowbit {

constexpr bool opensList(QChar character) {
    return character == u'[' || character == u'{' || character == u'(';
}

/// Whether the line is long enough to hold a grid as lists of cells, and has the start of one.
bool holdsLists(QStringView line);

/// Finds rows in program code and JSON: each innermost list of cells is a row or a whole grid.
class CodeScanner {
public:
    explicit CodeScanner(GridAssembler& grids) : grids_(&grids) {}

    /// Takes a line that has brackets or continues an open list. Returns whether it held cells.
    bool scan(QStringView line, LineNumber number);
    /// Ends whatever list is open.
    void finish();
    bool hasFoundCells() const { return hasFoundCells_; }
    bool isInList() const { return inList_; }
    bool hasCellsInHand() const { return cells_ > 0; }
    bool tooDeep() const { return depth_ > deepestNesting; }

private:
    bool take(QStringView text, LineNumber number);
    void add(Tokens tokens, LineNumber number);
    void endList();

    GridAssembler* grids_;
    std::vector<Row> list_; ///< The open list's cells, by line.
    qsizetype cells_ = 0;
    qsizetype taken_ = 0; ///< Cells since the last bracket, in any rows.
    bool inList_ = false;
    bool afterElement_ = false; ///< A comma now would end an element, and not an empty slot.
    bool hasFoundCells_ = false;
    int depth_ = 0;
};

} // namespace lowbit
