#pragma once

#include "core/formats/grid_assembler.h"

namespace lowbit {

/// Finds rows in program code and JSON: each innermost list of cells is a row or a whole grid.
class CodeScanner {
public:
    explicit CodeScanner(GridAssembler& grids) : grids_(&grids) {}

    /// Takes a line that has brackets or continues an open list. Returns whether it held cells.
    bool scan(QStringView line, LineNumber number);
    /// Ends whatever list is open.
    void finish();
    bool hasFoundCells() const { return hasFoundCells_; }
    bool tooDeep() const { return depth_ > deepestNesting; }

private:
    bool take(QStringView text, LineNumber number);
    void endList();

    GridAssembler* grids_;
    std::vector<Row> list_; ///< The open list's cells, by line.
    qsizetype cells_ = 0;
    bool inList_ = false;
    bool hasFoundCells_ = false;
    int depth_ = 0;
};

} // namespace lowbit
