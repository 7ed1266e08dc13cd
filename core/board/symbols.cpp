#include "core/board/symbols.h"

namespace lowbit {

std::string symbolOf(Digit digit, Symbols symbols) {
    if (symbols == Symbols::Numbers)
        return std::to_string(digit.value());
    constexpr std::array<std::string_view, 3> alphabets{"123456789ABCDEFG", "ABCDEFGHIJKLMNOP",
                                                        "0123456789ABCDEF"};
    return {alphabets.at(static_cast<std::size_t>(symbols))[digit.index()]};
}

std::optional<Digit> digitOf(std::string_view text, Symbols symbols) {
    std::string upper(text);
    for (char& character : upper)
        if (character >= 'a' && character <= 'z')
            character = static_cast<char>(character - 'a' + 'A');
    for (const Digit digit : DigitSet::upTo(largestSize))
        if (symbolOf(digit, symbols) == upper)
            return digit;
    return std::nullopt;
}

} // namespace lowbit
