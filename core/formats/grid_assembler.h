#pragma once

#include "core/formats/raw_grid.h"
#include "core/formats/row.h"

#include <functional>
#include <vector>

namespace lowbit {

/// A grid has ended once this many empty lines, borders and comments follow a row.
inline constexpr std::size_t mostLinesBetweenRows = 100;

/// Groups rows into grids of nine, leaving out headers, labels, borders and padding.
///
/// A paragraph is a run of rows with no empty line or border in it. A grid may span several
/// paragraphs, but a paragraph is divided only if it consists of whole grids. So a grid that lacks
/// a row does not take one from the next grid.
class GridAssembler {
public:
    using Sink = std::function<void(RawGrid)>;

    explicit GridAssembler(Sink sink) : sink_(std::move(sink)) {}

    void add(Row row);
    /// Call this at an empty line or a border.
    void endParagraph();
    /// Call this at a line that is not a row, an empty line or a border. An incomplete grid becomes
    /// an error.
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
