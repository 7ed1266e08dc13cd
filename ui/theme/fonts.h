#pragma once

#include <QFontDatabase>

#include <algorithm>

namespace lowbit {

inline QFont scaledFont(QFont font, qreal factor, QFont::Weight weight = QFont::Normal) {
    font.setPointSizeF(font.pointSizeF() * factor);
    font.setWeight(weight);
    return font;
}

/// A font of fixed width, as large as this one.
inline QFont codeFont(const QFont& like) {
    QFont code = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    // The system's choice for Chinese is as tall as its characters, and Qt may lose its fixed
    // width.
    if (!QFontInfo(code).fixedPitch())
        code.setFamilies({"DejaVu Sans Mono", "Consolas", "Menlo"});
    code.setStyleHint(QFont::Monospace);
    code.setPointSizeF(like.pointSizeF());
    return code;
}

/// For painting, where the size follows the geometry.
inline QFont pixelFont(QFont font, qreal pixels, QFont::Weight weight = QFont::Normal) {
    font.setPixelSize(std::max(1, qRound(pixels)));
    font.setWeight(weight);
    return font;
}

} // namespace lowbit
