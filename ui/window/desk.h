#pragma once

#include <QWidget>

namespace lowbit {

/// The board beside its panel. The board takes the largest square that leaves the panel its least
/// width, and the panel takes what the board cannot use.
QWidget* makeDesk(QWidget* board, QWidget* panel);

} // namespace lowbit
