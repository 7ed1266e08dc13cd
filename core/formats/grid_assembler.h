#pragma once

#include "core/formats/raw_grid.h"
#include "core/formats/row.h"

#include <functional>
#include <vector>

namespace lowbit {

/// A grid has ended once this many empty lines, borders and comments follow a row.
inline constexpr std::size_t mostLinesBetweenRows = 100;

/// Groups rows into grids of nine rows. It leaves out row and column labels, borders, and a
/// spreadsheet's empty rows and columns around the grid.
///
/// A "paragraph" is a series of rows with no empty line or border between them. A grid may consist
/// of several paragraphs, for example one for each band. But a paragraph is cut into several grids
/// only if its number of rows is a multiple of nine. So a grid with a missing row becomes an error,
/// and does not take a row from the next grid.
class GridAssembler {
public:
    using Sink = std::function<void(RawGrid)>;

    explicit GridAssembler(Sink sink) : sink_(std::move(sink)) {}

    void add(Row row);
    /// Call this at an empty line or a border.
    void endParagraph();
    /// Call this at a line that is neither a row, nor an empty line, nor a border. An incomplete
    /// grid becomes an error.
    void finish();
    /// Whether every row that was added has gone into a grid.
    bool isIdle() const { return paragraph_.empty() && earlier_.empty(); }

private:
    void emitGrids();

    Sink sink_;
    std::vector<Row> paragraph_;
    std::vector<Row> earlier_; ///< Rows of earlier paragraphs that do not make a grid yet.
};

} // namespace lowbit
