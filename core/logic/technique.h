#pragma once

#include "core/logic/rating.h"

#include <span>

namespace lowbit {

/// The methods by which a person solves a Sudoku. The techniques up to HiddenQuad work on any
/// board. rowOf() gives the facts about each.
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
    AlignedPairExclusion,
    UniqueRectangle1,
    UniqueRectangle2,
    UniqueRectangle3,
    UniqueRectangle4,
    UniqueLoop,
    BugPlusOne,
    BugPlusN,
    XYCycle,
    XYChain,
    NiceLoop,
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

class Board;
namespace classic {
struct Board;
} // namespace classic
namespace finders {
template <typename BoardType>
struct Task;
} // namespace finders

/// The facts about one technique.
struct TechniqueRow {
    enum class Kind : std::uint8_t {
        Single,
        Pattern,
        /// A pattern that is never the easiest deduction, because a slightly easier technique
        /// always gives the same result.
        NeverEasiest,
        Chain,
        /// A chain with patterns or other chains inside it. It is tried only when nothing else
        /// applies, and only in a puzzle with exactly one solution.
        Nested,
    };
    /// The function that looks for the technique, and the settings to call it with.
    struct Finder {
        Rating rating{}; ///< The rating of the easiest deduction that it can give.
        void (*find)(const finders::Task<classic::Board>&) = nullptr;
        int size = 0;  ///< The size of the pattern, if the function handles several sizes.
        int reach = 0; ///< For a nested chain, how much work it may do (see hypothesis.h).

        bool findsTheSameAs(const Finder& other) const {
            return find == other.find && size == other.size && reach == other.reach;
        }
    };

    Technique technique;
    std::string_view keyword; ///< The name on the command line, such as "xy-wing".
    const char* name;         ///< The English name, such as "XY-wing". LogicText translates it.
    std::string_view anchor;  ///< The technique's section in the manual's techniques.md.
    Kind kind;
    Finder finder;
    /// A second finder, for hard cases that are too slow to look for along with the easy cases.
    Finder harderFinder{};

    /// Returns the rating of the technique's easiest case.
    Rating lowestRating() const { return finder.rating; }
    /// Returns whether hints use the technique on every board, and not only on the classic board.
    bool suitsAnyBoard() const { return technique <= Technique::HiddenQuad; }
    /// Returns whether the technique looks at one digit only, and is harder than a swordfish.
    bool isHardWithOneDigit() const {
        return (technique >= Technique::Jellyfish && technique <= Technique::XChain) ||
               technique == Technique::Nishio;
    }
    bool isSingle() const { return kind == Kind::Single; }
    bool isChain() const { return kind == Kind::Chain || isNested(); }
    bool isNested() const { return kind == Kind::Nested; }
};

/// Returns all techniques in the order in which menus list them. Techniques with equal ratings are
/// also tried in this order.
std::span<const TechniqueRow> techniqueTable();
const TechniqueRow& rowOf(Technique technique);

inline std::string_view keywordOf(Technique technique) {
    return rowOf(technique).keyword;
}

} // namespace lowbit
