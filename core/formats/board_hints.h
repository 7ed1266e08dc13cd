#pragma once

#include "core/board/board.h"

#include <QStringList>

namespace lowbit {

/// The name of each of the Symbols in files and on the command line.
inline constexpr auto symbolsKeywords =
    std::to_array<std::string_view>({"digits", "letters", "hex", "numbers"});

inline QString keywordOf(Symbols symbols) {
    return QString::fromUtf8(symbolsKeywords.at(static_cast<std::size_t>(symbols)));
}

inline QString keywordOf(Rules rules) {
    return QString::fromUtf8(rulesKeywords.at(static_cast<std::size_t>(rules)));
}

/// Returns a size's name in files and on the command line, such as "8x8".
inline QString keywordOfSize(qsizetype size) {
    return QString("%1x%1").arg(size);
}

/// What is known about the next puzzle's board before its cells are read.
struct BoardHints {
    /// The size and the symbols that the user asked for. A size of 0 means any size.
    int size = 0;
    std::optional<Symbols> symbols{};
    Rules rules = Rules::Classic; ///< The rules that the user or a title named.

    /// The size of the previous puzzle, or 0 if there is none.
    int lastSize = 0;
    /// The symbols of the latest puzzle that was larger than 9 by 9.
    std::optional<Symbols> lastSymbols{};
    /// The text says that a whole puzzle follows, so it cannot be a piece of a 9 by 9 puzzle.
    bool isAnnounced = false;
    /// The text around the cells suggests that they belong to a 9 by 9 puzzle.
    bool isAmongClassic = false;

    /// Whether there is a good reason to expect a puzzle of this size.
    bool expects(int some) const { return isAnnounced || size == some || lastSize == some; }

    /// Returns the names for ReadOptions::only that choose a size or symbols, and not a layout.
    static QStringList choices();
    /// Returns the hints for one of the choices(). Any other name gives no hints.
    static BoardHints forChoice(const QString& name);
};

} // namespace lowbit
