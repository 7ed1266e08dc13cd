#include "core/scan/backgrounds.h"

#include "core/board/position.h"
#include "core/scan/cell_groups.h"
#include "core/scan/colours.h"

namespace lowbit {
namespace {

/// Two backgrounds that are nearer than this look the same, even in a photo.
constexpr float usuallyAlike = 14;

/// Returns the cells whose background is within the distance `alike` of that of one of `samples`.
CellSet onPaperOf(const Readings& readings, CellSet samples, float alike) {
    CellSet cells;
    for (const Cell sample : samples)
        cells |= cellsWhere(readings, [&](const CellReading& cell) {
            return distance(cell.look.paper, readings[sample].look.paper) < alike;
        });
    return cells;
}

Styles groupedByPaper(const Readings& readings, CellSet cells, float alike) {
    return groupsOf(cells, [&](Cell one, Cell other) {
        return distance(readings[one].look.paper, readings[other].look.paper) < alike;
    });
}

/// Returns those of the cells that have the commonest background among them.
CellSet onCommonestPaper(const Readings& readings, CellSet cells, float alike) {
    return std::ranges::max(groupedByPaper(readings, cells, alike), {}, &CellSet::size);
}

/// Many apps shade some of the boxes. Returns whether that is all that the two groups differ in.
bool lieInDifferentBoxes(CellSet one, CellSet other) {
    return std::ranges::none_of(classic::allUnits, [&](Unit unit) {
        const CellSet cells = classic::cellsOf(unit);
        return !unit.isLine() && cells.intersects(one) && cells.intersects(other);
    });
}

/// Many apps highlight the row, the column and the box of the cursor.
bool liesAroundOneCell(CellSet cells) {
    return std::ranges::any_of(classic::allCells, [&](Cell cursor) {
        return (CellSet{cursor} | classic::peersOf(cursor)).containsAll(cells);
    });
}

/// `alike` is the distance below which two backgrounds count as the same.
Styles splitByBackground(const Readings& readings, CellSet digits, float alike) {
    const CellSet all = Board().cellSet();
    const CellSet blanks = likeliestDigits(readings).blanks();
    // In a grid that is nearly full, most cells hold entries.
    const CellSet unshaded = blanks.size() <= 2 ? onCommonestPaper(readings, all, alike) : blanks;
    const CellSet shaded = all - onPaperOf(readings, unshaded, alike);
    // If many backgrounds are neither clearly alike nor clearly different, the differences probably
    // come from a shadow. If whole boxes or lines are shaded, it is a decoration or a highlight.
    const CellSet inBetween = shaded & onPaperOf(readings, unshaded, 1.85F * alike);
    const auto shadedUnits = std::ranges::count_if(
        classic::allUnits, [&](Unit unit) { return shaded.containsAll(classic::cellsOf(unit)); });
    if (inBetween.size() > 2 || shadedUnits >= 2 || (shaded & digits).size() < fewestCluesOfAPuzzle)
        return {};
    // If clues have two shades, a highlight is translucent. Otherwise it hides whether a cell is
    // shaded, so the highlighted digits get no style.
    const CellSet usuallyShaded = onCommonestPaper(readings, shaded, alike);
    const bool seesThroughHighlights = (shaded - usuallyShaded).hasSeveral();
    const CellSet clues = seesThroughHighlights ? shaded : usuallyShaded;
    const CellSet plain = onPaperOf(
        readings, seesThroughHighlights ? unshaded : onCommonestPaper(readings, unshaded, alike),
        alike);
    if (!plain.intersects(digits) || digitsIn(readings, clues).size() < 5 ||
        ((plain & digits).size() > 4 && lieInDifferentBoxes(clues & digits, plain & digits)))
        return {};
    // A cell under the mouse pointer is often a little darker than the others of its style.
    const auto nearlyOn = [&](CellSet style, CellSet other) {
        return onPaperOf(readings, style, 2 * alike) - onPaperOf(readings, other, 5 * alike);
    };
    return {(clues | nearlyOn(clues, plain)) & digits, (plain | nearlyOn(plain, clues)) & digits};
}

} // namespace

Styles stylesByBackground(const Readings& readings, CellSet digits) {
    constexpr float alikeOnAScreen = 4;
    const Styles clearly = splitByBackground(readings, digits, usuallyAlike);
    if (!clearly.empty())
        return clearly;
    // A faint shade counts only if most shaded cells have exactly that colour.
    const Styles faintly = splitByBackground(readings, digits, alikeOnAScreen);
    const bool isEven =
        !faintly.empty() &&
        3 * onCommonestPaper(readings, faintly.front(), 1.5F).size() > 2 * faintly.front().size();
    return isEven ? faintly : Styles();
}

Styles stylesByFill(const Readings& readings, CellSet digits) {
    constexpr int fewestDigits = 12;
    const CellSet filled =
        digits - onPaperOf(readings, likeliestDigits(readings).blanks(), usuallyAlike);
    Styles styles = groupedByPaper(readings, filled, usuallyAlike);
    std::erase_if(styles, [](CellSet style) { return style.size() < fewestDigits; });
    if (!isAScreenshot(readings) || styles.size() != 2 ||
        lieInDifferentBoxes(styles[0], styles[1]) || std::ranges::any_of(styles, liesAroundOneCell))
        return {};
    const auto plainness = [](const CellAppearance& look) { return plainnessOf(look.paper); };
    return sortedBy(plainness, readings, styles);
}

bool mayBeHighlighted(const Readings& readings, CellSet digits) {
    constexpr int mostOfAnyKind = 12;
    return digits.size() <= mostOfAnyKind || digitsIn(readings, digits).size() <= 2 ||
           liesAroundOneCell(digits);
}

bool differsOnlyByAHighlight(const Readings& readings, CellSet style, CellSet usualStyle) {
    constexpr float clearlyDifferent = 25;
    if (!mayBeHighlighted(readings, style) ||
        2 * (style & onPaperOf(readings, usualStyle, clearlyDifferent)).size() >= style.size())
        return false;
    const CellAppearance look = usualLookOf(readings, style);
    const CellAppearance usual = usualLookOf(readings, usualStyle);
    const float change = distance(look.paper, usual.paper);
    return std::ranges::any_of(std::array{0.15F, 0.3F, 0.45F, 0.6F}, [&](float opacity) {
        Rgb tinted = usual.ink;
        for (std::size_t channel = 0; channel < tinted.size(); ++channel)
            tinted[channel] += opacity * (look.paper[channel] - usual.paper[channel]);
        return distance(look.ink, tinted) < std::max(clearlyDifferent, change / 4);
    });
}

CellSet onAnUnusualBackground(const Readings& readings, CellSet digits) {
    constexpr float clearlyDifferent = 40;
    if (digits.empty())
        return {};
    const CellSet usual = onCommonestPaper(readings, digits, usuallyAlike);
    return digits -
           onPaperOf(readings, usual | likeliestDigits(readings).blanks(), clearlyDifferent);
}

bool areShadedAlike(const Readings& readings, CellSet digits) {
    return likeliestDigits(readings).blanks().size() > 2 &&
           !sharesABackgroundWithBlanks(readings, digits) &&
           onCommonestPaper(readings, digits, usuallyAlike) == digits;
}

bool sharesABackgroundWithBlanks(const Readings& readings, CellSet cells) {
    return onPaperOf(readings, cells, usuallyAlike).intersects(likeliestDigits(readings).blanks());
}

} // namespace lowbit
