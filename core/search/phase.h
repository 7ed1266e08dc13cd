#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace lowbit {

/// Names a line of solve() in the listings that the code pane shows. Every listing with
/// bitmasks has each of these lines once, in this order.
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

/// How a listing finds the digits to try. A plain listing has no bitmask: it loops over all digits,
/// and tests each. That test takes the place of Phase::Lowbit, and there is no Mask and no Drop.
enum class ListingStyle : std::uint8_t { Bitmask, Plain };

/// The keyword of each Phase, in the order of the enumeration. A line in resources/listings names
/// its phase with a tag such as `// @lowbit`.
inline constexpr auto phaseKeywords =
    std::to_array<std::string_view>({"start", "choose", "check", "mask", "loop", "lowbit", "place",
                                     "recurse", "undo", "drop", "fail"});

} // namespace lowbit
