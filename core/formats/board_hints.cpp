#include "core/formats/board_hints.h"

namespace lowbit {

QStringList BoardHints::choices() {
    QStringList names;
    for (const int size : Board::sizesFor(Rules::Classic))
        if (size != 9)
            names << keywordOfSize(size);
    for (const Symbols symbols : allSymbols)
        names << keywordOf(symbols);
    return names;
}

BoardHints BoardHints::forChoice(const QString& name) {
    if (name.isEmpty())
        return {};
    for (const int size : Board::sizesFor(Rules::Classic))
        if (name == keywordOfSize(size))
            return {.size = size};
    for (const Symbols symbols : allSymbols)
        if (name == keywordOf(symbols))
            return {.symbols = symbols};
    return {};
}

} // namespace lowbit
