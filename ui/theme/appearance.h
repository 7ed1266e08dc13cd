#pragma once

#include <cstdint>

class QWidget;

namespace lowbit {

enum class Appearance : std::uint8_t { System, Light, Dark };

/// Gives the whole application a theme's palette, at once.
void applyAppearance(Appearance appearance);

/// Dresses a window and its dialogs to match the palette. Call it once the window is built: under a
/// style sheet, Qt restyles a widget and all that it holds each time that it gets a parent.
void applyStyleSheet(QWidget& window);

} // namespace lowbit
