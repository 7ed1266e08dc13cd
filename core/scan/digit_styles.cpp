#include "core/scan/digit_styles.h"

#include "core/board/position.h"
#include "core/scan/cell_groups.h"

namespace lowbit {
namespace {

float lightnessOf(const Rgb& colour) {
    return (colour[0] + colour[1] + colour[2]) / 3;
}

/// Returns the colour without its lightness, so that every grey gives 0, 0, 0.
Rgb tintOf(const Rgb& colour) {
    const float lightness = lightnessOf(colour);
    return {colour[0] - lightness, colour[1] - lightness, colour[2] - lightness};
}

/// A screen gives thin black strokes a slight colour of their own.
bool isNearlyBlack(const Rgb& colour) {
    return std::ranges::max(colour) < 70;
}

bool isDarkOnLight(const CellAppearance& look) {
    return lightnessOf(look.ink) < lightnessOf(look.paper);
}

template <typename Measure>
Styles sortedBy(const Measure& measure, const Readings& readings, Styles styles) {
    std::ranges::stable_sort(styles, std::greater(),
                             [&](CellSet style) { return medianOf(readings, style, measure); });
    return styles;
}

/// Divides the digits wherever their sorted measures have a gap of at least `gap`.
template <typename Measure>
Styles splitBy(const Measure& measure, float gap, const Readings& readings, CellSet digits) {
    return sortedBy(measure, readings, groupsOf(digits, [&](Cell one, Cell other) {
                        return std::abs(measure(readings[one].look) -
                                        measure(readings[other].look)) < gap;
                    }));
}

/// Divides the digits into those with a large measure and those with a small one. Each digit is
/// compared only with its copies, because a 4 measures bolder than a 7 of the same font. The copies
/// are divided if one measure is at least `ratio` times the next smaller one.
template <typename Measure>
Styles splitCopiesBy(const Measure& measure, float ratio, const Readings& readings,
                     CellSet digits) {
    if (!isAScreenshot(readings))
        return {};
    const auto logarithm = [&](const CellAppearance& look) {
        return std::log(measure(look) + 1e-4F);
    };
    const auto middleOf = [&](CellSet cells) { return medianOf(readings, cells, logarithm); };
    CellSet large;
    CellSet small;
    Styles undivided;
    for (const Digit digit : digitsIn(readings, digits)) {
        const CellSet copies = digits & cellsWhere(readings, [&](const CellReading& cell) {
                                   return cell.likeliest() == digit;
                               });
        const Styles styles = splitBy(logarithm, std::log(ratio), readings, copies);
        if (styles.size() == 1) {
            undivided.push_back(copies);
        } else {
            large |= copies - styles.back();
            small |= styles.back();
        }
    }
    if (small.empty())
        return {};
    // If only a few digits are divided, a small step may be an error of measurement.
    const float step = middleOf(large) - middleOf(small);
    if (digitsIn(readings, small).size() < 3 && step < 2 * std::log(ratio))
        return {};
    // The clues of a puzzle hold at least eight different digits. So if two digits have only small
    // copies, the small style is that of the clues, and the large copies are highlighted.
    std::erase_if(undivided, [&, limit = middleOf(small) + step / 3](CellSet copies) {
        return middleOf(copies) > limit;
    });
    if (undivided.size() == 1)
        small |= undivided.front();
    if (undivided.size() > 1 || 2 * (digits - small).size() < fewestCluesOfAPuzzle)
        return {};
    return {digits - small, small};
}

/// Returns a function that measures how strong a digit's ink is: 0 if it is as light as the paper,
/// and nearly 1 if it is black. (On dark paper, it is nearly 1 if the ink is white.)
auto strengthMeasureFor(const Readings& readings) {
    // A shadow darkens the ink and the paper by the same factor, so a photo's ink is compared with
    // the paper of its own cell. A highlight leaves the ink as it is, so a screenshot's ink is
    // compared with the usual paper.
    const float usualPaper = lightnessOf(usualLookOf(readings, Board().cellSet()).paper);
    return [usualPaper, isEvenlyLit = isAScreenshot(readings)](const CellAppearance& look) {
        const float paper = isEvenlyLit ? usualPaper : lightnessOf(look.paper);
        return std::abs(paper - lightnessOf(look.ink)) /
               (1 + (isDarkOnLight(look) ? paper : 255 - paper));
    };
}

/// Returns the cells whose background is within the distance `alike` of that of one of `samples`.
CellSet onPaperOf(const Readings& readings, CellSet samples, float alike) {
    CellSet cells;
    for (const Cell sample : samples)
        cells |= cellsWhere(readings, [&](const CellReading& cell) {
            return distance(cell.look.paper, readings[sample].look.paper) < alike;
        });
    return cells;
}

/// Returns those of the cells that have the commonest background among them.
CellSet onCommonestPaper(const Readings& readings, CellSet cells, float alike) {
    const Styles papers = groupsOf(cells, [&](Cell one, Cell other) {
        return distance(readings[one].look.paper, readings[other].look.paper) < alike;
    });
    return std::ranges::max(papers, {}, &CellSet::size);
}

/// Many apps shade every second box. Returns whether that is all that the two groups differ in.
bool lieInAlternateBoxes(CellSet one, CellSet other) {
    CellSet evenBoxes;
    for (const int box : {0, 2, 4, 6, 8})
        evenBoxes |= classic::cellsOf(Unit::box(box));
    return (evenBoxes.containsAll(one) && !evenBoxes.intersects(other)) ||
           (evenBoxes.containsAll(other) && !evenBoxes.intersects(one));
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
    if (!plain.intersects(digits) || lieInAlternateBoxes(clues & digits, plain & digits))
        return {};
    return {clues & digits, plain & digits};
}

} // namespace

Styles stylesByColour(const Readings& readings, CellSet digits) {
    const float alike = isAScreenshot(readings) ? 20 : 30;
    const auto plainness = [](const CellAppearance& look) {
        return -distance(tintOf(look.ink), {});
    };
    return sortedBy(plainness, readings, groupsOf(digits, [&](Cell one, Cell other) {
                        const Rgb& first = readings[one].look.ink;
                        const Rgb& second = readings[other].look.ink;
                        return distance(tintOf(first), tintOf(second)) < alike ||
                               (isNearlyBlack(first) && isNearlyBlack(second));
                    }));
}

Styles stylesByShade(const Readings& readings, CellSet digits) {
    return splitBy(strengthMeasureFor(readings), 0.12F, readings, digits);
}

Styles stylesByWeight(const Readings& readings, CellSet digits) {
    // A stroke that is thinner than a pixel looks paler, not thinner.
    const auto weight = [strength = strengthMeasureFor(readings)](const CellAppearance& look) {
        return look.strokeWidth * strength(look);
    };
    return splitCopiesBy(weight, 1.1F, readings, digits);
}

Styles stylesBySize(const Readings& readings, CellSet digits) {
    return splitCopiesBy(std::mem_fn(&CellAppearance::size), 1.12F, readings, digits);
}

Styles stylesByBackground(const Readings& readings, CellSet digits) {
    constexpr float alikeInAPhoto = 14;
    constexpr float alikeOnAScreen = 4;
    const Styles clearly = splitByBackground(readings, digits, alikeInAPhoto);
    return clearly.empty() ? splitByBackground(readings, digits, alikeOnAScreen) : clearly;
}

bool differsOnlyByAHighlight(const Readings& readings, CellSet style, CellSet usualStyle) {
    constexpr float clearlyDifferent = 25;
    if (2 * (style & onPaperOf(readings, usualStyle, clearlyDifferent)).size() >= style.size())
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
    constexpr float alike = 14;
    constexpr float clearlyDifferent = 40;
    if (digits.empty())
        return {};
    const CellSet usual = onCommonestPaper(readings, digits, alike);
    return digits -
           onPaperOf(readings, usual | likeliestDigits(readings).blanks(), clearlyDifferent);
}

bool sharesABackgroundWithBlanks(const Readings& readings, CellSet cells) {
    constexpr float alike = 14;
    return onPaperOf(readings, cells, alike).intersects(likeliestDigits(readings).blanks());
}

CellSet invertedAmong(const Readings& readings, CellSet digits) {
    const CellSet dark = digits & cellsWhere(readings, [](const CellReading& cell) {
                             return isDarkOnLight(cell.look);
                         });
    return 2 * dark.size() < digits.size() ? dark : digits - dark;
}

} // namespace lowbit
