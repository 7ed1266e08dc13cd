#pragma once

#include <QColor>
#include <QPalette>

#include <array>

namespace lowbit {

/// Every colour of the application. Each ink has 4.5:1 contrast on each surface.
struct Theme {
    // Surfaces
    QColor window;
    QColor paper; ///< Cards and unshaded cells.
    QColor shade; ///< Every second box.
    QColor peerFill;
    QColor accentFill;
    QColor guessFill;
    QColor dangerFill;
    QColor successFill;

    // Inks, which also make solid surfaces under text in `paper`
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
    QColor cool; ///< These three are the heat map's, under text in `ink`.
    QColor warm;
    QColor hot;

    /// A player's colours, as surfaces: green, yellow, orange, pink, purple and blue.
    std::array<QColor, 6> tints;

    /// For a share from 0 to 1.
    QColor heat(double share) const;

    static const Theme& light();
    static const Theme& dark();
    /// The theme that suits the palette's lightness.
    static const Theme& of(const QPalette& palette);
    /// The theme of the application's palette.
    static const Theme& current();
};

/// The colour a share of the way from one to the other.
QColor blend(const QColor& from, const QColor& to, double share);

} // namespace lowbit
