#pragma once

#include "core/board/digit.h"

#include <optional>
#include <string>
#include <string_view>

namespace lowbit {

/// How the digits of a board are written. Boards of up to nine digits always use `Digits`.
enum class Symbols : std::uint8_t {
    Digits,  ///< 1 to 9, and then A to G
    Letters, ///< A to P
    Hex,     ///< 0 to 9, and then A to F
    Numbers, ///< 1 to 16, which need spaces between them
};
inline constexpr std::array allSymbols{Symbols::Digits, Symbols::Letters, Symbols::Hex,
                                       Symbols::Numbers};

std::string symbolOf(Digit digit, Symbols symbols);
/// Returns the digit that the text stands for, in either letter case, or nothing if there is none.
std::optional<Digit> digitOf(std::string_view text, Symbols symbols);

} // namespace lowbit
