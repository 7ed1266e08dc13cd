#pragma once

#include <QWidget>

namespace lowbit {

/// Makes a screen reader say the text, and sets it as the widget's accessible name. If the widget
/// has that name already, nothing is said.
void announce(QWidget& widget, const QString& text);
/// Like announce(), but also repeats a text that has not changed.
void announceAgain(QWidget& widget, const QString& text);

} // namespace lowbit
