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

/// Returns the position of an item when `count` items are arranged in lines, as nearly square as
/// possible.
QPointF placeInBlock(int item, int count) {
    const int columns = count > 9 ? 4 : count > 4 ? 3 : std::min(count, 2);
    const int rows = (count + columns - 1) / columns;
    const qreal spacing = columns == 4 ? 0.23 : columns == 3 ? 0.29 : 0.4;
    const int row = item / columns;
    return spacing * QPointF(item % columns - (columns - 1) / 2.0, row - (rows - 1) / 2.0);
}

/// On a large board, a place for each of the digits would make the marks too small to read. So a
/// cell spreads only the marks that it has over its whole area.
bool isPacked(const Board& board) {
    return board.size() > 9;
}

} // namespace

DigitSet centreMarksOf(const CellLook& look) {
    DigitSet marked = look.stressed | look.denied | look.struck | look.linked;
    for (const Digit digit : DigitSet::upTo(largestSize))
        if (look.candidateColours[digit])
            marked.insert(digit);
    return look.candidates | (marked - look.corners);
}

QPointF cornerPlace(DigitSet corners, Digit digit) {
    // The four corners are used first, and then places along the edges.
    constexpr std::array<QPointF, largestSize> places{{{-2, -2},
                                                       {2, -2},
                                                       {-2, 2},
                                                       {2, 2},
                                                       {0, -2},
                                                       {0, 2},
                                                       {-1, -2},
                                                       {1, -2},
                                                       {-1, 2},
                                                       {1, 2},
                                                       {-2, 0},
                                                       {2, 0},
                                                       {-2, -1},
                                                       {2, -1},
                                                       {-2, 1},
                                                       {2, 1}}};
    return 0.165 * places.at(static_cast<std::size_t>(rankIn(corners, digit)));
}

QPointF markPlace(const CellLook& look, Digit digit, const Board& board) {
    const DigitSet centre = centreMarksOf(look);
    if (look.corners.contains(digit) && !centre.contains(digit))
        return cornerPlace(look.corners, digit);
    const DigitSet shown = centre | DigitSet{digit};
    if (look.centred && shown.size() <= 9)
        return placeInRun(shown, digit);
    return isPacked(board) ? placeInBlock(rankIn(shown, digit), shown.size())
                           : placeInBlock(digit.value() - 1, board.size());
}

qreal markSize(const CellLook& look, const Board& board) {
    if (!isPacked(board) || look.centred)
        return 0.215;
    const int count = centreMarksOf(look).size();
    return count > 9 ? 0.24 : count > 4 ? 0.3 : 0.36;
}

Digit markAt(const CellLook& look, QPointF place, const Board& board) {
    const auto nearestOf = [place](DigitSet digits, qreal reach, auto placeOf) {
        std::optional<Digit> nearest;
        for (const Digit digit : digits) {
            if (const qreal distance = QLineF(place, placeOf(digit)).length(); distance < reach) {
                nearest = digit;
                reach = distance;
            }
        }
        return nearest;
    };
    if (const auto corner = nearestOf(
            look.corners, 0.12, [&](Digit digit) { return cornerPlace(look.corners, digit); }))
        return *corner;
    if (const auto drawn = nearestOf(centreMarksOf(look), 0.56 * markSize(look, board),
                                     [&](Digit digit) { return markPlace(look, digit, board); }))
        return *drawn;
    return nearestOf(board.digits(), 9,
                     [&](Digit digit) { return placeInBlock(digit.value() - 1, board.size()); })
        .value();
}

} // namespace lowbit
