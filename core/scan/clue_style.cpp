// Each function here returns evidence that a style of digits is that of the clues. Evidence is the
// logarithm of odds, so pieces of it can be added: 0 says nothing, 1 makes the style nearly three
// times as likely, and -1 makes it a third as likely.

#include "core/scan/clue_style.h"

#include "core/board/position.h"
#include "core/engine/engine.h"
#include "core/scan/cell_groups.h"
#include "core/scan/colours.h"

namespace lowbit {
namespace {

using Evidence = float;

/// Most puzzles have 22 to 40 clues. Those that people type into a solver may have very few.
Evidence fromCount(int digits, bool isFinished) {
    const auto count = static_cast<float>(digits);
    return -std::max({0.0F, (isFinished ? 0.1F : 0.4F) * (22 - count), 0.14F * (count - 40),
                      1.5F * (5 - count)});
}

/// Several solutions are only weak evidence against a style, because many apps make such puzzles.
/// One solution is strong evidence for a small style, because few digits seldom have one by chance.
Evidence fromRules(const Readings& readings, CellSet style, CellSet hidden) {
    // An estimate of how often so many digits, picked at random from a solution, have only that
    // solution: almost never for 25 digits, and usually for 50.
    const auto byChance = [](CellSet cells) {
        return 0.85F / (1 + std::exp(static_cast<float>(41 - cells.size()) / 3.3F));
    };
    const SolutionCount solutions = solutionsOf(readings, style);
    if (solutions == 0)
        return -4;
    for (const CellSet cells : {style, style | hidden})
        if (solutionsOf(readings, cells) == 1)
            return std::log(0.7F / byChance(cells));
    return std::log(0.3F / (1 - byChance(style)));
}

/// Clues are spread over the grid. A player or a solver fills one part after another.
Evidence fromSpread(CellSet style) {
    const auto emptyUnits = std::ranges::count_if(
        classic::allUnits, [&](Unit unit) { return !style.intersects(classic::cellsOf(unit)); });
    // A style with few digits leaves units empty by chance.
    const float expected = 27 * std::pow(1 - static_cast<float>(style.size()) / 81, 9.0F);
    return -0.7F * std::max(static_cast<float>(emptyUnits) - expected - 1, 0.0F);
}

/// Clues are often bolder and larger than entries, and green often says that an entry is right.
Evidence fromLooks(const CellAppearance& look, const CellAppearance& others) {
    const auto largerIn = [&](float CellAppearance::* measure) {
        return std::clamp(3 * std::log((look.*measure + 1e-3F) / (others.*measure + 1e-3F)), -0.8F,
                          0.8F);
    };
    return (areOnOnePaper(look, others) ? largerIn(&CellAppearance::strokeWidth) : 0) +
           largerIn(&CellAppearance::size) - (isGreen(look.ink) || isGreen(look.paper) ? 1.5F : 0);
}

/// The copies of one or two digits are highlighted, and are not all the clues.
Evidence fromVariety(const Readings& readings, CellSet style) {
    return digitsIn(readings, style).size() <= 2 ? -10 : 0;
}

/// Some digits of a style may already be known as handwriting.
Evidence fromHandwriting(const Readings& readings, CellSet style) {
    const Rgb ink = usualLookOf(readings, style).ink;
    const CellSet alike = cellsWhere(readings, [&](const CellReading& cell) {
        return cell.likeliest() && cell.entry >= sure && distance(cell.look.ink, ink) < 30;
    });
    return alike.size() >= 3 ? -5 : 0;
}

} // namespace

ClueStyle clueStyleAmong(const Styles& styles, const Readings& readings, CellSet hidden) {
    constexpr Evidence forTheFirst = 1.3F; // Styles come in the order of how clues usually look.
    constexpr Evidence clearLead = 1.8F;
    const bool isFinished = likeliestDigits(readings).blanks().empty();
    CellSet all;
    for (const CellSet style : styles)
        all |= style;
    const auto evidenceFor = [&](CellSet style) {
        return (style == styles.front() ? forTheFirst : 0) +
               fromCount((style | hidden).size(), isFinished) + fromRules(readings, style, hidden) +
               fromSpread(style | hidden) + fromHandwriting(readings, style) +
               fromVariety(readings, style) +
               fromLooks(usualLookOf(readings, style), usualLookOf(readings, all - style));
    };
    std::vector<std::pair<Evidence, CellSet>> ranked;
    for (const CellSet style : styles)
        ranked.emplace_back(evidenceFor(style), style);
    std::ranges::stable_sort(ranked, std::greater(), &std::pair<Evidence, CellSet>::first);
    const auto [best, clues] = ranked[0];
    const auto [next, rival] = ranked[1];
    // In a finished grid, any large style has one solution. Only a small one proves anything.
    const bool isUnproven =
        isFinished && (clues.size() > rival.size() || solutionsOf(readings, clues | hidden) != 1);
    const bool couldBeClues =
        rival.size() >= (isFinished ? 5 : 10) && digitsIn(readings, rival).size() > 2;
    return {clues, couldBeClues && (isUnproven || best - next < clearLead)};
}

} // namespace lowbit
