#pragma once

#include <cstdint>

class QWidget;

namespace lowbit {

/// The user's choice of colours. `System` follows the desktop.
enum class Appearance : std::uint8_t { System, Light, Dark };

/// Sets the palette of the whole application. The first call also sets the style and the font.
void applyAppearance(Appearance appearance);

/// Gives a window and its dialogs a style sheet that matches the palette. Call it after all the
/// window's widgets have been added. Calling it earlier is slow: once there is a style sheet, Qt
/// restyles a widget and all its children each time the widget gets a parent.
void applyStyleSheet(QWidget& window);

} // namespace lowbit
