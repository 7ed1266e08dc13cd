#include "core/scan/digit_styles.h"

#include "core/board/position.h"
#include "core/scan/cell_groups.h"
#include "core/scan/colours.h"

namespace lowbit {
namespace {

/// A screen gives thin black strokes a slight colour of their own.
bool isNearlyBlack(const Rgb& colour) {
    return std::ranges::max(colour) < 70;
}

bool isDarkOnLight(const CellAppearance& look) {
    return lightnessOf(look.ink) < lightnessOf(look.paper);
}

/// A thin stroke lets the paper show through, so on different papers one ink has different tints.
/// Each ink is therefore also compared as it would be with less of its paper.
bool haveOneTint(const CellAppearance& one, const CellAppearance& other, float alike) {
    const auto deepened = [](const CellAppearance& look, float factor) {
        Rgb ink{};
        for (std::size_t channel = 0; channel < ink.size(); ++channel)
            ink[channel] =
                std::clamp(std::lerp(look.paper[channel], look.ink[channel], factor), 0.0F, 255.0F);
        return tintOf(ink);
    };
    return (isNearlyBlack(one.ink) && isNearlyBlack(other.ink)) ||
           std::ranges::any_of(std::array{1.0F, 1.15F, 1.3F}, [&](float factor) {
               return distance(deepened(one, factor), deepened(other, factor)) < alike;
           });
}

/// Divides the digits wherever their sorted measures have a gap of at least `gap`.
template <typename Measure>
Styles splitBy(const Measure& measure, float gap, const Readings& readings, CellSet digits) {
    return sortedBy(measure, readings, groupsOf(digits, [&](Cell one, Cell other) {
                        return std::abs(measure(readings[one].look) -
                                        measure(readings[other].look)) < gap;
                    }));
}

/// Returns how many times the usual step two styles must be apart. A small step may be an error of
/// measurement if the styles are on different backgrounds, or if only a few digits are divided.
float leastStepsBetween(const Readings& readings, CellSet large, CellSet small) {
    if (!areOnOnePaper(usualLookOf(readings, large), usualLookOf(readings, small)))
        return 4;
    return digitsIn(readings, small).size() < 3 ? 2 : 0;
}

/// Returns a value that two thirds of the spreads are below.
float noiseIn(std::vector<float> spreads) {
    std::ranges::sort(spreads);
    return spreads.empty() ? 0 : spreads[spreads.size() * 2 / 3];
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
    std::vector<float> spreads; // How much the copies within each group differ.
    for (const Digit digit : digitsIn(readings, digits)) {
        const CellSet copies = digits & cellsWhere(readings, [&](const CellReading& cell) {
                                   return cell.likeliest() == digit;
                               });
        const Styles styles = splitBy(logarithm, std::log(ratio), readings, copies);
        for (const CellSet style : styles)
            if (style.hasSeveral())
                spreads.push_back(rangeOf(readings, style, logarithm));
        if (styles.size() == 1) {
            undivided.push_back(copies);
        } else {
            large |= copies - styles.back();
            small |= styles.back();
        }
    }
    if (small.empty())
        return {};
    const float step = middleOf(large) - middleOf(small);
    if (step < std::max(leastStepsBetween(readings, large, small) * std::log(ratio),
                        2.5F * noiseIn(spreads)))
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
        const float range = isDarkOnLight(look) ? paper : 255 - paper;
        return std::abs(paper - lightnessOf(look.ink)) / std::max(range, isEvenlyLit ? 200.0F : 1);
    };
}

} // namespace

Styles stylesByColour(const Readings& readings, CellSet digits) {
    const float alike = isAScreenshot(readings) ? 20 : 30;
    const auto plainness = [](const CellAppearance& look) { return plainnessOf(look.ink); };
    return sortedBy(plainness, readings, groupsOf(digits, [&](Cell one, Cell other) {
                        return haveOneTint(readings[one].look, readings[other].look, alike);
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

CellSet invertedAmong(const Readings& readings, CellSet digits) {
    const CellSet dark = digits & cellsWhere(readings, [](const CellReading& cell) {
                             return isDarkOnLight(cell.look);
                         });
    const CellSet fewer = 2 * dark.size() < digits.size() ? dark : digits - dark;
    // A vivid ink is lighter than some backgrounds, and darker than others.
    CellSet inverted = fewer;
    for (const Cell usual : digits - fewer)
        inverted -= cellsWhere(readings, [&](const CellReading& cell) {
            return distance(cell.look.ink, readings[usual].look.ink) < 40;
        });
    return inverted;
}

} // namespace lowbit
