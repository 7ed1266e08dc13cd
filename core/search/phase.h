#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace lowbit {

/// A line of the recursive solver that the code pane shows.
enum class Phase : std::uint8_t {
    Start,   ///< bool solve() {
    Choose,  ///<     cell = chooseCell();
    Check,   ///<     if (cell == none) return true;
    Mask,    ///<     x = row & column & box;
    Loop,    ///<     while (x != 0) {
    Lowbit,  ///<         bit = x & -x;
    Place,   ///<         place(cell, bit);
    Recurse, ///<         if (solve()) return true;
    Undo,    ///<         undo(cell, bit);
    Drop,    ///<         x -= bit; }
    Fail,    ///<     return false; }
};

/// As the listings' tags spell them, in the order of the enumeration.
inline constexpr auto phaseKeywords =
    std::to_array<std::string_view>({"start", "choose", "check", "mask", "loop", "lowbit", "place",
                                     "recurse", "undo", "drop", "fail"});

} // namespace lowbit
