#pragma once

// Paints the colours that a player gives to cells and candidates. Each colour also has its own
// pattern for cells and its own shape for candidates, so that colour-blind players can tell them
// apart.

#include "core/game/notes.h"
#include "ui/theme/theme.h"

#include <QIcon>
#include <QPainter>

namespace lowbit {

void paintCellColour(QPainter& painter, const QRectF& cell, Colour colour, const Theme& theme);
void paintCandidateColour(QPainter& painter, QPointF centre, qreal radius, Colour colour,
                          const Theme& theme);
/// Returns an icon of the colour. The icon changes with the theme.
QIcon iconOf(Colour colour);

} // namespace lowbit
