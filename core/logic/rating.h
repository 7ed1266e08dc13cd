#pragma once

#include <algorithm>
#include <array>
#include <compare>
#include <cstdint>
#include <string>
#include <string_view>

namespace lowbit {

enum class Level : std::uint8_t { Easy, Medium, Hard, Expert, Extreme };

inline constexpr std::array allLevels{Level::Easy, Level::Medium, Level::Hard, Level::Expert,
                                      Level::Extreme};
inline constexpr auto levelKeywords =
    std::to_array<std::string_view>({"easy", "medium", "hard", "expert", "extreme"});

/// The highest rating of each level, in tenths.
inline constexpr std::array<std::uint8_t, 5> levelLimits{15, 25, 44, 70, 254};

/// A difficulty on Sukaku Explainer's scale.
struct Rating {
    std::uint8_t tenths = 0;

    constexpr Rating operator+(int more) const {
        return {static_cast<std::uint8_t>(tenths + more)};
    }
    constexpr Level level() const {
        return static_cast<Level>(std::ranges::lower_bound(levelLimits, tenths) -
                                  levelLimits.begin());
    }
    /// "4.2"
    std::string toString() const {
        return std::to_string(tenths / 10) + '.' + std::to_string(tenths % 10);
    }

    friend constexpr auto operator<=>(Rating, Rating) = default;
};

/// Above every rating.
inline constexpr Rating noCeiling{255};

/// Just above every rating of the level.
constexpr Rating ceilingOf(Level level) {
    return Rating{levelLimits.at(static_cast<std::size_t>(level))} + 1;
}

} // namespace lowbit
