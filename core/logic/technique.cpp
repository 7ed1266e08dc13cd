#include "core/logic/technique.h"

#include "core/logic/finders.h"

// Qt's lupdate finds the names to translate by looking for these two macros. They are defined here
// so that the installed library needs no Qt.
#define Q_DECLARE_TR_FUNCTIONS(context)
#define QT_TR_NOOP(text) text

namespace lowbit {
using namespace finders;
using namespace classic::finders;

/// Holds the table of techniques. Qt files each translation under a class name, and LogicText looks
/// up the techniques' names under the name of this struct.
///
/// The ratings are written in tenths (42 means 4.2), and come from the program Sukaku Explainer.
/// That program does not have finned fish, W-wings, general ALS-XZ and incomplete unique
/// rectangles, so each of these gets about the rating of the chain that it would find instead.
struct Techniques {
    Q_DECLARE_TR_FUNCTIONS(Techniques)

    using enum Technique;
    using enum TechniqueRow::Kind;

    // clang-format off
    static constexpr auto rows = std::to_array<TechniqueRow>({
        {HiddenSingle, "hidden-single", QT_TR_NOOP("Hidden single"),
         "hidden-single", Single, {{10}, hiddenSingles}},
        {NakedSingle, "naked-single", QT_TR_NOOP("Naked single"),
         "naked-single", Single, {{23}, nakedSingles}},
        {DirectPointing, "direct-pointing", QT_TR_NOOP("Direct pointing"),
         "pointing-and-claiming", Pattern, {{17}, directPointing}},
        {DirectClaiming, "direct-claiming", QT_TR_NOOP("Direct claiming"),
         "pointing-and-claiming", NeverEasiest, {{19}, directClaiming}},
        {DirectHiddenPair, "direct-hidden-pair", QT_TR_NOOP("Direct hidden pair"),
         "hidden-pair-triple-and-quad", Pattern, {{20}, directHiddenSubsets, 2}},
        {DirectHiddenTriple, "direct-hidden-triple", QT_TR_NOOP("Direct hidden triple"),
         "hidden-pair-triple-and-quad", Pattern, {{25}, directHiddenSubsets, 3}},
        {Pointing, "pointing", QT_TR_NOOP("Pointing"),
         "pointing-and-claiming", Pattern, {{26}, pointing}},
        {Claiming, "claiming", QT_TR_NOOP("Claiming"),
         "pointing-and-claiming", Pattern, {{28}, claiming}},
        {NakedPair, "naked-pair", QT_TR_NOOP("Naked pair"),
         "naked-pair-triple-and-quad", Pattern, {{30}, nakedSubsets, 2}},
        {NakedTriple, "naked-triple", QT_TR_NOOP("Naked triple"),
         "naked-pair-triple-and-quad", Pattern, {{36}, nakedSubsets, 3}},
        {NakedQuad, "naked-quad", QT_TR_NOOP("Naked quad"),
         "naked-pair-triple-and-quad", Pattern, {{50}, nakedSubsets, 4}},
        {HiddenPair, "hidden-pair", QT_TR_NOOP("Hidden pair"),
         "hidden-pair-triple-and-quad", Pattern, {{34}, hiddenSubsets, 2}},
        {HiddenTriple, "hidden-triple", QT_TR_NOOP("Hidden triple"),
         "hidden-pair-triple-and-quad", Pattern, {{40}, hiddenSubsets, 3}},
        {HiddenQuad, "hidden-quad", QT_TR_NOOP("Hidden quad"),
         "hidden-pair-triple-and-quad", Pattern, {{54}, hiddenSubsets, 4}},
        {XWing, "x-wing", QT_TR_NOOP("X-wing"),
         "x-wing-swordfish-and-jellyfish", Pattern, {{32}, fish, 2}},
        {Swordfish, "swordfish", QT_TR_NOOP("Swordfish"),
         "x-wing-swordfish-and-jellyfish", Pattern, {{38}, fish, 3}},
        {Jellyfish, "jellyfish", QT_TR_NOOP("Jellyfish"),
         "x-wing-swordfish-and-jellyfish", Pattern, {{52}, fish, 4}},
        {FinnedXWing, "finned-x-wing", QT_TR_NOOP("Finned X-wing"),
         "finned-and-sashimi-fish", NeverEasiest, {{43}, finnedFish, 2}},
        {FinnedSwordfish, "finned-swordfish", QT_TR_NOOP("Finned swordfish"),
         "finned-and-sashimi-fish", Pattern, {{70}, finnedFish, 3}},
        {FinnedJellyfish, "finned-jellyfish", QT_TR_NOOP("Finned jellyfish"),
         "finned-and-sashimi-fish", Pattern, {{70}, finnedFish, 4}},
        {SashimiXWing, "sashimi-x-wing", QT_TR_NOOP("Sashimi X-wing"),
         "finned-and-sashimi-fish", NeverEasiest, {{43}, finnedFish, 2}},
        {SashimiSwordfish, "sashimi-swordfish", QT_TR_NOOP("Sashimi swordfish"),
         "finned-and-sashimi-fish", Pattern, {{70}, finnedFish, 3}},
        {SashimiJellyfish, "sashimi-jellyfish", QT_TR_NOOP("Sashimi jellyfish"),
         "finned-and-sashimi-fish", Pattern, {{70}, finnedFish, 4}},
        {Skyscraper, "skyscraper", QT_TR_NOOP("Skyscraper"),
         "skyscraper-kite-and-turbot-fish", Pattern, {{40}, turbotFish}},
        {TwoStringKite, "two-string-kite", QT_TR_NOOP("Two-string kite"),
         "skyscraper-kite-and-turbot-fish", Pattern, {{41}, turbotFish}},
        {EmptyRectangle, "empty-rectangle", QT_TR_NOOP("Empty rectangle"),
         "empty-rectangle", Pattern, {{43}, turbotFish}},
        {TurbotFish, "turbot-fish", QT_TR_NOOP("Turbot fish"),
         "skyscraper-kite-and-turbot-fish", Pattern, {{41}, turbotFish}},
        {XChain, "x-chain", QT_TR_NOOP("X-chain"),
         "x-chain", Pattern, {{54}, xChains}},
        {XYWing, "xy-wing", QT_TR_NOOP("XY-wing"),
         "xy-wing-and-xyz-wing", Pattern, {{42}, wings, 2}},
        {XYZWing, "xyz-wing", QT_TR_NOOP("XYZ-wing"),
         "xy-wing-and-xyz-wing", Pattern, {{44}, wings, 3}},
        {WWing, "w-wing", QT_TR_NOOP("W-wing"),
         "w-wing", Pattern, {{70}, wWings}},
        {AlsXz, "als-xz", QT_TR_NOOP("ALS-XZ"),
         "als-xz", Pattern, {{55}, alsWings}, {{80}, alsXz}},
        {AlignedPairExclusion, "aligned-pair-exclusion", QT_TR_NOOP("Aligned pair exclusion"),
         "aligned-pair-exclusion", Pattern, {{62}, alignedPairs}},
        {UniqueRectangle1, "unique-rectangle-1", QT_TR_NOOP("Unique rectangle 1"),
         "unique-rectangles", Pattern, {{45}, uniqueLoops}, {{70}, incompleteRectangles}},
        {UniqueRectangle2, "unique-rectangle-2", QT_TR_NOOP("Unique rectangle 2"),
         "unique-rectangles", Pattern, {{45}, uniqueLoops}, {{70}, incompleteRectangles}},
        {UniqueRectangle3, "unique-rectangle-3", QT_TR_NOOP("Unique rectangle 3"),
         "unique-rectangles", Pattern, {{45}, uniqueLoops}, {{70}, incompleteRectangles}},
        {UniqueRectangle4, "unique-rectangle-4", QT_TR_NOOP("Unique rectangle 4"),
         "unique-rectangles", Pattern, {{45}, uniqueLoops}, {{70}, incompleteRectangles}},
        {UniqueLoop, "unique-loop", QT_TR_NOOP("Unique loop"),
         "unique-loop", Pattern, {{46}, uniqueLoops}},
        {BugPlusOne, "bug-plus-1", QT_TR_NOOP("BUG+1"),
         "bug1-and-bugn", Pattern, {{56}, bugs}},
        {BugPlusN, "bug-plus-n", QT_TR_NOOP("BUG+N"),
         "bug1-and-bugn", Pattern, {{57}, bugs}},
        {XYCycle, "xy-cycle", QT_TR_NOOP("XY-cycle"),
         "xy-cycle-and-nice-loop", Pattern, {{65}, xyCycles}},
        {XYChain, "xy-chain", QT_TR_NOOP("XY-chain"),
         "xy-chain-and-alternating-inference-chain", Chain, {{70}, alternatingChains}},
        {NiceLoop, "nice-loop", QT_TR_NOOP("Nice loop"),
         "xy-cycle-and-nice-loop", Pattern, {{70}, alternatingChains}},
        {Aic, "aic", QT_TR_NOOP("Alternating inference chain"),
         "xy-chain-and-alternating-inference-chain", Chain, {{70}, alternatingChains}},
        {Nishio, "nishio", QT_TR_NOOP("Nishio"),
         "forcing-chains", Chain, {{75}, nishio}},
        {CellForcingChains, "cell-forcing-chains", QT_TR_NOOP("Cell forcing chains"),
         "forcing-chains", Chain, {{80}, forcingChains}},
        {UnitForcingChains, "unit-forcing-chains", QT_TR_NOOP("Unit forcing chains"),
         "forcing-chains", Chain, {{80}, forcingChains}},
        {DynamicForcingChains, "dynamic-forcing-chains", QT_TR_NOOP("Dynamic forcing chains"),
         "forcing-chains", Chain, {{85}, dynamicForcingChains}},
        {ChainsWithPatterns, "chains-with-patterns", QT_TR_NOOP("Chains with patterns"),
         "nested-chains", Nested, {.rating = {90}, .find = nestedChains, .reach = 0}},
        {NestedChains, "nested-chains", QT_TR_NOOP("Nested chains"),
         "nested-chains", Nested, {.rating = {95}, .find = nestedChains, .reach = 1}},
        {NestedForcingChains, "nested-forcing-chains", QT_TR_NOOP("Nested forcing chains"),
         "nested-chains", Nested, {.rating = {100}, .find = nestedChains, .reach = 2}},
        {NestedDynamicChains, "nested-dynamic-chains", QT_TR_NOOP("Nested dynamic chains"),
         "nested-chains", Nested, {.rating = {105}, .find = nestedChains, .reach = 3}},
        {DeeplyNestedChains, "deeply-nested-chains", QT_TR_NOOP("Deeply nested chains"),
         "nested-chains", Nested, {.rating = {106}, .find = nestedChains, .reach = 4}},
    });
    // clang-format on
};

#undef QT_TR_NOOP
#undef Q_DECLARE_TR_FUNCTIONS

static constexpr auto rowsByTechnique = [] {
    std::array<const TechniqueRow*, Techniques::rows.size()> rows{};
    for (const TechniqueRow& row : Techniques::rows)
        rows.at(static_cast<std::size_t>(row.technique)) = &row;
    return rows;
}();

std::span<const TechniqueRow> techniqueTable() {
    return Techniques::rows;
}

const TechniqueRow& rowOf(Technique technique) {
    return *rowsByTechnique.at(static_cast<std::size_t>(technique));
}

} // namespace lowbit
