#pragma once

#include <QColor>
#include <QPalette>

#include <array>

namespace lowbit {

/// Every colour of the application. Each text colour has a contrast of at least 4.5:1 against each
/// background colour.
struct Theme {
    // Background colours
    QColor window;
    QColor paper; ///< The background of cards and unshaded cells.
    QColor shade; ///< The background of every second box.
    QColor peerFill;
    QColor accentFill;
    QColor guessFill;
    QColor dangerFill;
    QColor successFill;

    // Text colours. Each can also be a background for text in the colour `paper`.
    QColor ink;
    QColor muted;
    QColor accent;
    QColor guess;
    QColor danger;
    QColor success;

    // Lines and charts
    QColor hairline;
    QColor boxLine;
    QColor chart;
    /// The backgrounds of the heat map, which colours each cell by how many placements the search
    /// made there. Text on these backgrounds has the colour `ink`.
    QColor cool;
    QColor warm;
    QColor hot;

    /// The backgrounds that a player can choose: green, yellow, orange, pink, purple and blue.
    std::array<QColor, 6> tints;

    /// Returns the heat map's colour for `share`, from `cool` at 0 to `hot` at 1.
    QColor heat(double share) const;

    static const Theme& light();
    static const Theme& dark();
    /// Returns the dark theme if the palette has light text on a dark window, or else the light
    /// theme.
    static const Theme& of(const QPalette& palette);
    /// Returns the theme that matches the application's palette.
    static const Theme& current();
};

/// Mixes two colours. A `share` of 0 gives `from`, and a `share` of 1 gives `to`.
QColor blend(const QColor& from, const QColor& to, double share);

} // namespace lowbit
