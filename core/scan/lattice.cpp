#include "core/scan/lattice.h"

#include <QLineF>

#include <algorithm>

namespace lowbit {

std::optional<Corners> clockwiseIfConvex(Corners corners) {
    const QPointF centre = (corners[0] + corners[1] + corners[2] + corners[3]) / 4;
    const QLineF left({}, {-1, 0});
    std::ranges::sort(corners, {},
                      [&](QPointF corner) { return QLineF(centre, corner).angleTo(left); });
    for (std::size_t index = 0; index < corners.size(); ++index) {
        const QLineF before(corners[index], corners[(index + 3) % 4]);
        const QLineF after(corners[index], corners[(index + 1) % 4]);
        if (const qreal angle = after.angleTo(before);
            angle < 195 || angle > 345 || after.length() < 18)
            return std::nullopt;
    }
    return corners;
}

Lattice Lattice::turned() const {
    Lattice result;
    for (std::size_t row = 0; row < lines; ++row)
        for (std::size_t column = 0; column < lines; ++column)
            result.rows[row][column] = rows[column][lines - 1 - row];
    return result;
}

} // namespace lowbit
