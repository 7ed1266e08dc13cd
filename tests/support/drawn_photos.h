#pragma once

#include "core/scan/scan.h"
#include "tests/support/puzzles.h"

#include <QImage>

namespace lowbit {

/// The puzzle that was read, if the picture was not refused.
inline std::optional<Scan> accepted(const ScanResult& result) {
    const auto* found = std::get_if<Scan>(&result);
    return found != nullptr ? std::optional(*found) : std::nullopt;
}

/// Skips a test in a build without OpenCV.
#define REQUIRE_VISION()                                                                           \
    if (!LOWBIT_HAS_VISION)                                                                        \
    QSKIP("OpenCV was not found")

/// How a page is printed. Its grid is 540 pixels wide, from 80 across and 120 down.
struct PageStyle {
    QColor paper = Qt::white;
    QColor ink = Qt::black;
    QColor thinLines = Qt::gray; ///< Transparent for none.
    QColor boxLines = Qt::black;
    QColor clueFill = Qt::transparent;
    std::optional<QColor> typedEntries{}; ///< Otherwise entries are written with a pen.
    QString font = "DejaVu Sans";
};

inline constexpr QRect gridOnThePage(80, 120, 540, 540);

/// A newspaper's page: the position, text around it, and a small grid with another's solution.
QImage drawPage(const Position& position, const PageStyle& style = {});

/// Two grids side by side. The left one is the larger.
QImage drawTwoPuzzles(const Grid& left, const Grid& right);

/// A page with a grid of `size` by `size` cells, whose boxes are as square as the size allows.
/// About half of its cells hold a digit or a letter.
QImage drawGridOfSize(int size, Random& random);

/// The page on a table as a phone would see it: tilted, curved, in a shadow, and grainy.
QImage photographed(const QImage& page, Random& random);

} // namespace lowbit
