#pragma once

#include <algorithm>
#include <array>
#include <compare>
#include <cstdint>
#include <string>
#include <string_view>

namespace lowbit {

/// The five named ranges of ratings.
enum class Level : std::uint8_t { Easy, Medium, Hard, Expert, Extreme };

inline constexpr std::array allLevels{Level::Easy, Level::Medium, Level::Hard, Level::Expert,
                                      Level::Extreme};
/// The levels as the command line spells them.
inline constexpr auto levelKeywords =
    std::to_array<std::string_view>({"easy", "medium", "hard", "expert", "extreme"});

/// The highest rating of each level, in tenths: 15 means the rating 1.5.
inline constexpr std::array<std::uint8_t, 5> levelLimits{15, 25, 44, 70, 254};

/// How hard a deduction or a puzzle is, from 1.0 to about 12. The scale is that of the program
/// Sukaku Explainer.
struct Rating {
    std::uint8_t tenths = 0; ///< 42 means the rating 4.2.

    /// Adds `more` tenths.
    constexpr Rating operator+(int more) const {
        return {static_cast<std::uint8_t>(tenths + more)};
    }
    constexpr Level level() const {
        return static_cast<Level>(std::ranges::lower_bound(levelLimits, tenths) -
                                  levelLimits.begin());
    }
    /// Returns text such as "4.2".
    std::string toString() const {
        return std::to_string(tenths / 10) + '.' + std::to_string(tenths % 10);
    }

    friend constexpr auto operator<=>(Rating, Rating) = default;
};

/// A ceiling is a limit that ratings must stay below. This ceiling lets every rating pass.
inline constexpr Rating noCeiling{255};

/// Returns the ceiling that lets this level and the easier levels pass.
constexpr Rating ceilingOf(Level level) {
    return Rating{levelLimits.at(static_cast<std::size_t>(level))} + 1;
}

} // namespace lowbit
