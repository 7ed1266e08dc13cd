#pragma once

#include <QWidget>

namespace lowbit {

/// Has a screen reader say the text, which becomes the widget's name. It is said only once.
void announce(QWidget& widget, const QString& text);
/// The same, even if it was the last thing said.
void announceAgain(QWidget& widget, const QString& text);

} // namespace lowbit
