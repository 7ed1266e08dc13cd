#include "ui/board/mark_places.h"

#include <QLineF>

#include <algorithm>

namespace lowbit {
namespace {

/// Returns how many of `digits` are lower than `digit`.
int rankIn(DigitSet digits, Digit digit) {
    return DigitSet::fromMask(digits.mask() & (DigitSet{digit}.mask() - 1U)).size();
}

/// Returns the position of `digit` when the pencil marks in `run` are written side by side in the
/// cell's centre. Five or more marks are written on two lines.
QPointF placeInRun(DigitSet run, Digit digit) {
    const int above = run.size() > 4 ? (run.size() + 1) / 2 : run.size();
    const int rank = rankIn(run, digit);
    const bool isBelow = rank >= above;
    const int inLine = isBelow ? run.size() - above : above;
    const qreal spacing = above > 4 ? 0.18 : 0.225;
    return {((isBelow ? rank - above : rank) - (inLine - 1) / 2.0) * spacing, above == run.size()
                                                                                  ? 0
                                                                              : isBelow ? 0.115
                                                                                        : -0.115};
}

} // namespace

DigitSet centreMarksOf(const CellLook& look) {
    DigitSet marked = look.stressed | look.denied | look.struck | look.linked;
    for (const Digit digit : DigitSet::all())
        if (look.candidateColours[digit])
            marked.insert(digit);
    return look.candidates | (marked - look.corners);
}

QPointF cornerPlace(DigitSet corners, Digit digit) {
    // The four corners are used first, and then places along the top and the bottom edge.
    constexpr std::array<QPointF, 9> places{
        {{-2, -2}, {2, -2}, {-2, 2}, {2, 2}, {0, -2}, {0, 2}, {-1, -2}, {1, -2}, {-1, 2}}};
    return 0.165 * places.at(static_cast<std::size_t>(rankIn(corners, digit)));
}

QPointF markPlace(const CellLook& look, Digit digit) {
    const DigitSet centre = centreMarksOf(look);
    if (look.corners.contains(digit) && !centre.contains(digit))
        return cornerPlace(look.corners, digit);
    if (look.centred)
        return placeInRun(centre | DigitSet{digit}, digit);
    return 0.29 * QPointF(QPoint((digit.value() - 1) % 3 - 1, (digit.value() - 1) / 3 - 1));
}

Digit markAt(const CellLook& look, QPointF place) {
    const auto isNear = [place](QPointF mark) { return QLineF(place, mark).length() < 0.12; };
    for (const Digit digit : look.corners)
        if (isNear(cornerPlace(look.corners, digit)))
            return digit;
    std::optional<Digit> nearest;
    const auto distanceTo = [&](Digit digit) {
        return QLineF(place, markPlace(look, digit)).length();
    };
    for (const Digit digit : centreMarksOf(look))
        if (isNear(markPlace(look, digit)) &&
            (!nearest || distanceTo(digit) < distanceTo(*nearest)))
            nearest = digit;
    const auto third = [](qreal offset) {
        return std::clamp(static_cast<int>((offset + 0.5) * 3), 0, 2);
    };
    return nearest.value_or(Digit(3 * third(place.y()) + third(place.x()) + 1));
}

} // namespace lowbit
