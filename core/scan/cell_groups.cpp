#include "core/scan/cell_groups.h"

namespace lowbit {

CellAppearance usualLookOf(const Readings& readings, CellSet cells) {
    const auto usualColour = [&](Rgb CellAppearance::* part) {
        Rgb colour{};
        for (std::size_t channel = 0; channel < colour.size(); ++channel)
            colour[channel] = medianOf(
                readings, cells, [&](const CellAppearance& look) { return (look.*part)[channel]; });
        return colour;
    };
    return {.paper = usualColour(&CellAppearance::paper),
            .ink = usualColour(&CellAppearance::ink),
            .size = medianOf(readings, cells, &CellAppearance::size),
            .strokeWidth = medianOf(readings, cells, &CellAppearance::strokeWidth)};
}

DigitSet digitsIn(const Readings& readings, CellSet cells) {
    DigitSet digits;
    for (const Cell cell : cells)
        if (const auto digit = readings[cell].likeliest())
            digits.insert(*digit);
    return digits;
}

bool isAScreenshot(const Readings& readings) {
    constexpr int fewestCells = 20;
    const auto paperOf = [](const CellReading& cell) { return cell.look.paper; };
    return std::ranges::any_of(readings.items, [&](const CellReading& cell) {
        return std::ranges::count(readings.items, paperOf(cell), paperOf) >= fewestCells;
    });
}

} // namespace lowbit
