#pragma once

#include "core/formats/block.h"
#include "core/formats/row.h"

#include <functional>
#include <vector>

namespace lowbit {

/// After so many empty lines, borders and comments, a grid is taken to have ended.
inline constexpr std::size_t mostLinesBetweenRows = 100;

/// Groups rows into grids of nine, leaving out headers, labels, borders and padding.
///
/// A grid may span several paragraphs, but never ends inside one unless the paragraph is whole
/// grids. That is what keeps a grid with a missing row from borrowing one from the next.
class GridAssembler {
public:
    using Sink = std::function<void(Block)>;

    explicit GridAssembler(Sink sink) : sink_(std::move(sink)) {}

    void add(Row row);
    /// At an empty line or a border.
    void endParagraph();
    /// At anything else that is not a row: what is incomplete now is an error.
    void finish();
    /// Whether it holds no row that is not yet in a grid.
    bool isIdle() const { return paragraph_.empty() && earlier_.empty(); }

private:
    void emitGrids();

    Sink sink_;
    std::vector<Row> paragraph_;
    std::vector<Row> earlier_; ///< Rows of earlier paragraphs that do not make a grid yet.
};

} // namespace lowbit
