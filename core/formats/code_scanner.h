#pragma once

#include "core/formats/grid_assembler.h"

namespace lowbit {

constexpr bool opensList(QChar character) {
    return character == u'[' || character == u'{' || character == u'(';
}

/// Whether the line may hold a whole grid as lists in program code. It must have more than 160
/// characters, at least 80 commas, and the start of a list, such as "[5, 3, 0".
bool holdsLists(QStringView line);

/// Finds rows in program code and JSON: each innermost list of cells is a row or a whole grid.
class CodeScanner {
public:
    explicit CodeScanner(GridAssembler& grids) : grids_(&grids) {}

    /// Reads a line that has brackets, or that continues a list from an earlier line. Returns
    /// whether the line held cells.
    bool scan(QStringView line, LineNumber number);
    /// Ends the list that is being read, if there is such a list.
    void finish();
    bool hasFoundCells() const { return hasFoundCells_; }
    bool isInList() const { return inList_; }
    bool hasPendingCells() const { return cells_ > 0; }
    bool tooDeep() const { return depth_ > deepestNesting; }

private:
    /// Adds the cells in `text`, which is a view into `line`, to the current list. Returns false if
    /// too many elements of `text` are not cells.
    bool take(QStringView line, QStringView text, LineNumber number);
    void add(Tokens tokens, LineNumber number);
    void endList();

    GridAssembler* grids_;
    /// The cells of the list that is being read, with one Row for each line of text.
    std::vector<Row> list_;
    qsizetype cells_ = 0;
    qsizetype taken_ = 0; ///< The number of cells since the last bracket.
    bool inList_ = false;
    /// True if the text read so far ends with a list element. A comma at the start of the next line
    /// then only separates two elements, and does not stand for a blank.
    bool afterElement_ = false;
    bool hasFoundCells_ = false;
    int depth_ = 0;
};

} // namespace lowbit
