#pragma once

#include "core/logic/rating.h"

#include <span>

namespace lowbit {

/// The order means nothing: all that is known of a technique is in its row of the table.
enum class Technique : std::uint8_t {
    HiddenSingle,
    NakedSingle,
    DirectPointing,
    DirectClaiming,
    DirectHiddenPair,
    DirectHiddenTriple,
    Pointing,
    Claiming,
    NakedPair,
    NakedTriple,
    NakedQuad,
    HiddenPair,
    HiddenTriple,
    HiddenQuad,
    XWing,
    Swordfish,
    Jellyfish,
    FinnedXWing,
    FinnedSwordfish,
    FinnedJellyfish,
    SashimiXWing,
    SashimiSwordfish,
    SashimiJellyfish,
    Skyscraper,
    TwoStringKite,
    EmptyRectangle,
    TurbotFish,
    XChain,
    XYWing,
    XYZWing,
    WWing,
    AlsXz,
    UniqueRectangle1,
    UniqueRectangle2,
    UniqueRectangle3,
    UniqueRectangle4,
    BugPlusOne,
    XYChain,
    Aic,
    Nishio,
    CellForcingChains,
    UnitForcingChains,
    DynamicForcingChains,
    ChainsWithPatterns,
    NestedChains,
    NestedForcingChains,
    NestedDynamicChains,
    DeeplyNestedChains,
};

namespace finders {
struct Task;
} // namespace finders

struct TechniqueRow {
    enum class Kind : std::uint8_t {
        Single,
        Pattern,
        /// A pattern that is never the easiest step, as another gives the same for a little less.
        Overshadowed,
        Chain,
        /// A chain that is sought only when nothing else is left, in a proper puzzle.
        Nested,
    };
    /// A search for the technique, and the rating of the easiest step that it can give.
    struct Search {
        Rating rating{};
        void (*finder)(const finders::Task&) = nullptr;
        int size = 0;  ///< Of the pattern, for a finder of several sizes.
        int reach = 0; ///< Of a nested chain, as Hypothesis::Reach counts it.

        bool findsTheSameAs(const Search& other) const {
            return finder == other.finder && size == other.size && reach == other.reach;
        }
    };

    Technique technique;
    std::string_view keyword; ///< As the command line spells it.
    const char* name;         ///< In English. LogicText translates it.
    std::string_view anchor;  ///< Of its section in the manual's page of techniques.
    Kind kind;
    Search search;
    Search harderSearch{}; ///< For cases that are too slow to look for along with the easy ones.

    bool isSingle() const { return kind == Kind::Single; }
    bool isChain() const { return kind == Kind::Chain || isNested(); }
    bool isNested() const { return kind == Kind::Nested; }
};

/// In the order in which they are listed, and in which equally rated ones are tried.
std::span<const TechniqueRow> techniqueTable();
const TechniqueRow& rowOf(Technique technique);

inline std::string_view keywordOf(Technique technique) {
    return rowOf(technique).keyword;
}

} // namespace lowbit
