#pragma once

#include "ui/search/tree_layout.h"
#include "ui/theme/theme.h"

#include <QPainter>

namespace lowbit {

/// Draws the part of the tree that lies in `visible`, in the tree's own coordinates.
void paintTree(QPainter& painter, const TreeLayout& tree, const QRectF& visible,
               const Theme& theme);
QImage imageOf(const TreeLayout& tree, const Theme& theme);

} // namespace lowbit
