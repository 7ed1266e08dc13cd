#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <string>
#include <string_view>

namespace lowbit {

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
};

/// As the command line spells them, in the order of the enumeration.
inline constexpr auto techniqueKeywords = std::to_array<std::string_view>({
    "hidden-single",
    "naked-single",
    "direct-pointing",
    "direct-claiming",
    "direct-hidden-pair",
    "direct-hidden-triple",
    "pointing",
    "claiming",
    "naked-pair",
    "naked-triple",
    "naked-quad",
    "hidden-pair",
    "hidden-triple",
    "hidden-quad",
    "x-wing",
    "swordfish",
    "jellyfish",
    "finned-x-wing",
    "finned-swordfish",
    "finned-jellyfish",
    "sashimi-x-wing",
    "sashimi-swordfish",
    "sashimi-jellyfish",
    "skyscraper",
    "two-string-kite",
    "empty-rectangle",
    "turbot-fish",
    "x-chain",
    "xy-wing",
    "xyz-wing",
    "w-wing",
    "als-xz",
    "unique-rectangle-1",
    "unique-rectangle-2",
    "unique-rectangle-3",
    "unique-rectangle-4",
    "bug-plus-1",
    "xy-chain",
    "aic",
    "nishio",
    "cell-forcing-chains",
    "unit-forcing-chains",
    "dynamic-forcing-chains",
});

constexpr std::string_view keywordOf(Technique technique) {
    return techniqueKeywords.at(static_cast<std::size_t>(technique));
}

/// The member of a family for a pattern of this size, given the member for size 2.
constexpr Technique ofSize(Technique pair, int size) {
    return static_cast<Technique>(static_cast<int>(pair) + size - 2);
}

enum class Level : std::uint8_t { Easy, Medium, Hard, Expert, Extreme };

inline constexpr std::array allLevels{Level::Easy, Level::Medium, Level::Hard, Level::Expert,
                                      Level::Extreme};
inline constexpr auto levelKeywords =
    std::to_array<std::string_view>({"easy", "medium", "hard", "expert", "extreme"});

/// A difficulty on Sukaku Explainer's scale.
struct Rating {
    std::uint8_t tenths = 0;

    constexpr Rating operator+(int more) const {
        return {static_cast<std::uint8_t>(tenths + more)};
    }
    constexpr Level level() const {
        return tenths <= 15   ? Level::Easy
               : tenths <= 25 ? Level::Medium
               : tenths <= 44 ? Level::Hard
               : tenths <= 70 ? Level::Expert
                              : Level::Extreme;
    }
    /// "4.2"
    std::string toString() const {
        return std::to_string(tenths / 10) + '.' + std::to_string(tenths % 10);
    }

    friend constexpr auto operator<=>(Rating, Rating) = default;
};

/// From here on, steps take far longer to find.
inline constexpr Rating easiestChain{70};

} // namespace lowbit
