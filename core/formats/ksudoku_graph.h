#pragma once

#include "core/formats/record.h"

#include <QXmlStreamAttributes>

namespace lowbit {

/// Returns the cell with this index in a file of the program KSudoku, which numbers the cells
/// column by column.
inline Cell cellByColumns(int index, const Board& board) {
    return {index % board.size(), index / board.size()};
}

/// The <graph> element of a KSudoku file, which describes the board. It either names the board, or
/// lists its units. KSudoku calls a unit a "clique".
class KSudokuGraph {
public:
    KSudokuGraph() = default;
    explicit KSudokuGraph(const QXmlStreamAttributes& graph);

    /// Takes a <sudokugroups> element, which stands for rows, columns and perhaps boxes.
    void addGroups(const QXmlStreamAttributes& groups);
    /// Takes the text of a <clique> element, which lists the indices of its cells.
    void addClique(QStringView text);
    /// Returns the puzzle in a <values> element: "_" is a blank, "b" is 1, "c" is 2 and so on.
    Record recordOf(QStringView values, LineNumber line) const;

private:
    std::optional<Board> board() const;
    std::optional<Board> boardWithCliques() const;

    int size_ = 9;
    QString name_ = "Plain";
    bool listsUnits_ = false;
    bool isOneSquare_ = true; ///< False for a cube, and for several grids that overlap.
    bool hasBoxes_ = false;
    std::vector<std::vector<int>> cliques_;
};

} // namespace lowbit
