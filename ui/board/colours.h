#pragma once

// A player's colours. Each also has a pattern for cells and a shape for candidates.

#include "core/game/notes.h"
#include "ui/theme/theme.h"

#include <QIcon>
#include <QPainter>

namespace lowbit {

void paintCellColour(QPainter& painter, const QRectF& cell, Colour colour, const Theme& theme);
void paintCandidateColour(QPainter& painter, QPointF centre, qreal radius, Colour colour,
                          const Theme& theme);
/// It follows the theme.
QIcon iconOf(Colour colour);

} // namespace lowbit
