#pragma once

#include "core/search/whole_tree.h"
#include "ui/parts/figure.h"

namespace lowbit {

/// Draws every placement of a small search, from left to right. The placements that are still to
/// come are only outlined.
class WholeTreeView : public Figure {
    Q_OBJECT

public:
    WholeTreeView();

    /// Shows the tree as it is after this step.
    void setTree(WholeTree tree, const Board& board, StepCount step);

protected:
    void paintFigure(QPainter& painter, QSize size, const Theme& theme) const override;

private:
    void paintPlacement(QPainter& painter, const QRectF& rect,
                        const WholeTree::Placement& placement, const Theme& theme) const;

    WholeTree tree_;
    Board board_;
    StepCount step_ = 0;
};

} // namespace lowbit
