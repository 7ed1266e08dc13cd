#include "core/scan/pencil_marks.h"

#include "core/scan/cell_groups.h"

namespace lowbit {
namespace {

/// Returns a number that grows with the differences in size and in ink. A difference of a tenth in
/// size counts about as much as a clearly different colour.
float unlikeness(const CellAppearance& one, const CellAppearance& other) {
    return std::abs(std::log(one.size / other.size)) + distance(one.ink, other.ink) / 1000;
}

} // namespace

Readings adjustedForPencilMarks(const Readings& readings) {
    const CellSet drawn =
        cellsWhere(readings, [](const CellReading& cell) { return cell.look.hasAShape(); });
    const CellSet digits = drawn & likeliestDigits(readings).filled();
    if (digits.empty() || !isAScreenshot(readings))
        return readings;

    const CellAppearance digit = usualLookOf(readings, digits);
    const CellSet marks = (drawn - digits) & cellsWhere(readings, [&](const CellReading& cell) {
                              return cell.look.size < digit.size;
                          });
    constexpr int fewestMarks = 5;
    const std::optional<CellAppearance> mark =
        marks.size() >= fewestMarks ? std::optional(usualLookOf(readings, marks)) : std::nullopt;

    Readings adjusted = readings;
    for (const Cell cell : drawn) {
        const CellAppearance& look = readings[cell].look;
        const bool isTiny = look.size < 0.68F * digit.size;
        const bool isLikeTheMarks = mark && look.size < 0.95F * digit.size &&
                                    unlikeness(look, *mark) < unlikeness(look, digit) / 2;
        if (isTiny || isLikeTheMarks) {
            adjusted[cell].blank = 1;
            adjusted[cell].digits = {};
        }
    }
    return adjusted;
}

} // namespace lowbit
