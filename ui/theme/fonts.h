#pragma once

#include <QFontDatabase>

#include <algorithm>

namespace lowbit {

inline QFont scaledFont(QFont font, qreal factor, QFont::Weight weight = QFont::Normal) {
    font.setPointSizeF(font.pointSizeF() * factor);
    font.setWeight(weight);
    return font;
}

/// Returns a fixed-width font of the same size as `like`.
inline QFont codeFont(const QFont& like) {
    QFont code = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    // In a Chinese locale the system picks a font with very tall lines, which Qt may not treat as
    // fixed-width. In that case, ask for common fixed-width fonts by name.
    if (!QFontInfo(code).fixedPitch())
        code.setFamilies({"DejaVu Sans Mono", "Consolas", "Menlo"});
    code.setStyleHint(QFont::Monospace);
    code.setPointSizeF(like.pointSizeF());
    return code;
}

/// Returns the font with its size set in pixels. Use it for text that must grow and shrink with the
/// area that it is drawn in.
inline QFont pixelFont(QFont font, qreal pixels, QFont::Weight weight = QFont::Normal) {
    font.setPixelSize(std::max(1, qRound(pixels)));
    font.setWeight(weight);
    return font;
}

} // namespace lowbit
