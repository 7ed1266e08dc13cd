#pragma once

#include "ui/charts/tree_layout.h"
#include "ui/parts/figure.h"

#include <QPainter>

namespace lowbit {

/// Draws the part of the tree that lies in `visible`, in the tree's own coordinates.
void paintTree(QPainter& painter, const TreeLayout& tree, const QRectF& visible,
               const Theme& theme);
/// Returns the whole tree as a picture to export.
Drawing drawingOf(const TreeLayout& tree);

} // namespace lowbit
