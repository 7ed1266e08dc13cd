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
    Lattice result{.columnParts = rowParts};
    std::ranges::transform(columnParts, result.rowParts.rbegin(), [](Part part) {
        return Part{1 - part.start - part.length, part.length, part.padding};
    });
    for (std::size_t row = 0; row < lines; ++row)
        for (std::size_t column = 0; column < lines; ++column)
            result.rows[row][column] = rows[column][lines - 1 - row];
    return result;
}

Lattice Lattice::transposed() const {
    Lattice result{.columnParts = rowParts, .rowParts = columnParts};
    for (std::size_t row = 0; row < lines; ++row)
        for (std::size_t column = 0; column < lines; ++column)
            result.rows[row][column] = rows[column][row];
    return result;
}

double cellSideOf(const Lattice& lattice) {
    const Corners corners = lattice.corners();
    double perimeter = 0;
    for (std::size_t index = 0; index < corners.size(); ++index)
        perimeter += QLineF(corners[index], corners[(index + 1) % corners.size()]).length();
    return perimeter / 36;
}

QPointF pointAt(const Lattice& lattice, double x, double y) {
    const auto column = static_cast<std::size_t>(std::clamp(x, 0.0, 8.0));
    const auto row = static_cast<std::size_t>(std::clamp(y, 0.0, 8.0));
    const auto within = [](const Lattice::Parts& parts, std::size_t index, double place) {
        const auto [start, length, padding] = parts[index];
        const double inCell = place - static_cast<double>(index);
        return start + length * (padding > 0
                                     ? std::clamp((inCell - padding) / (1 - 2 * padding), 0.0, 1.0)
                                     : inCell);
    };
    const auto along = [&](std::size_t line) {
        const auto& points = lattice.rows[line];
        return points[column] +
               (points[column + 1] - points[column]) * within(lattice.columnParts, column, x);
    };
    const QPointF above = along(row);
    return above + (along(row + 1) - above) * within(lattice.rowParts, row, y);
}

bool overlap(const Lattice& one, const Lattice& other) {
    const auto holdsMiddleOf = [](const Lattice& outer, const Lattice& inner) {
        const Corners corners = outer.corners();
        const QPointF middle = pointAt(inner, 4.5, 4.5);
        int onTheRight = 0; // How many sides have the centre on their right.
        for (std::size_t index = 0; index < corners.size(); ++index) {
            const QLineF side(corners[index], corners[(index + 1) % corners.size()]);
            onTheRight += side.angleTo(QLineF(side.p1(), middle)) > 180 ? 1 : 0;
        }
        return onTheRight == 0 || onTheRight == 4;
    };
    return holdsMiddleOf(one, other) || holdsMiddleOf(other, one);
}

bool isNew(const Lattice& lattice, const std::vector<Lattice>& known) {
    const double tolerance = 0.2 * cellSideOf(lattice);
    return std::ranges::none_of(known, [&](const Lattice& other) {
        return std::ranges::all_of(lattice.corners(), [&](QPointF corner) {
            return std::ranges::any_of(other.corners(), [&](QPointF match) {
                return QLineF(corner, match).length() < tolerance;
            });
        });
    });
}

} // namespace lowbit
