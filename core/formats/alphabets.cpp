#include "core/formats/alphabets.h"

#include <algorithm>

namespace lowbit {
namespace {

/// Returns the alphabets that have the most of the grid's symbols, the likeliest first.
std::vector<Symbols> closestAlphabets(const WrittenCells& cells, const Board& board) {
    using enum Symbols;
    const bool isSpaced =
        cells[0].line != cells[1].line || cells[0].span.end() < cells[1].span.start;
    const bool hasLetters =
        std::ranges::count(cells, WrittenCell::Kind::Letter, &WrittenCell::kind) > 0;
    std::vector<Symbols> closest;
    std::ptrdiff_t most = -1;
    for (const Symbols symbols : hasLetters ? std::array{Letters, Digits, Hex, Numbers}
                                 : isSpaced ? std::array{Numbers, Digits, Hex, Letters}
                                            : std::array{Digits, Hex, Letters, Numbers}) {
        const Board written = board.withSymbols(symbols);
        const auto known = std::ranges::count_if(
            cells, [&](const WrittenCell& cell) { return cell.digitsOn(written).has_value(); });
        if (known > most)
            closest.clear();
        most = std::max(most, known);
        if (known == most && (isSpaced || symbols != Numbers))
            closest.push_back(symbols);
    }
    return closest;
}

} // namespace

Alphabets alphabetsOf(const WrittenCells& cells, const Board& board, const BoardHints& hints) {
    if (hints.symbols)
        return {{*hints.symbols}};
    const auto zeros = std::ranges::count_if(cells, &WrittenCell::isZero);
    const auto blanks = std::ranges::count(cells, WrittenCell::Kind::Blank, &WrittenCell::kind);
    // If the blanks are written in some other way, a few zeros must be digits.
    if (blanks > 0 && zeros > 0 && zeros <= board.size())
        return {{Symbols::Hex}};

    std::vector<Symbols> fitting = closestAlphabets(cells, board);
    const auto hex = std::ranges::find(fitting, Symbols::Hex);
    if (hex != fitting.end() && zeros > 0 && fitting.size() > 1) {
        if (blanks > 0)
            return {{fitting.front(), Symbols::Hex}, true};
        // Without any other blank, the grid in Symbols::Hex is full. It then has one 0 in each row.
        if (zeros == board.size())
            std::rotate(fitting.begin(), hex, hex + 1);
        else
            fitting.erase(hex);
    }
    // A file keeps to one alphabet, and an empty grid is the same in all alphabets.
    if (hints.lastSymbols && std::ranges::count(fitting, *hints.lastSymbols) > 0)
        return {{*hints.lastSymbols}};
    if (zeros + blanks == std::ssize(cells))
        fitting.resize(1);
    return {fitting};
}

} // namespace lowbit
