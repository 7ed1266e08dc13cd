#pragma once

#include "core/board/grid.h"
#include "core/program/code_text.h"

namespace lowbit {

/// A puzzle that is written in a source, as 81 numbers or characters, or as strings.
struct WrittenBoard {
    /// A literal that holds one cell, or a string that holds whole rows.
    struct Literal {
        qsizetype start = 0;
        qsizetype end = 0;
        int firstCell = 0;
    };
    enum class Kind : std::uint8_t { Numbers, Characters, Strings };

    Kind kind = Kind::Numbers;
    std::vector<Literal> literals{};
    /// How the source writes a blank, such as 0, None or '.'. For strings, it is one character.
    QString blank{};
    Grid puzzle{};

    /// Returns the source's puzzles. Solved grids, and tables that only have the size of a grid,
    /// are left out. Empty grids are included.
    static std::vector<WrittenBoard> allIn(const CodeText& code);
};

} // namespace lowbit
