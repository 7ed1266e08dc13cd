#pragma once

#include "core/replay/log.h"

namespace lowbit {

/// The "base" of a log says whether the log counts rows and columns from 0 or from 1. A log is the
/// list of steps that a user's solver program printed.
enum class Base : std::uint8_t { Zero, One };

/// Says how the numbers in a log are converted to cells.
struct Numbering {
    /// The base for cells that are written as plain numbers: a row and a column (`0 2`), or one
    /// index in reading order (`20`).
    Base numbers = Base::One;
    Base names = Base::One; ///< The base of names such as `r1c3`.
    int size = 9;           ///< The number of columns, which turns an index into a cell.

    /// Returns the step's cell, or nothing for an undo that names no cell. The cell must be on the
    /// board under this numbering.
    std::optional<Cell> cellOf(const LoggedStep& step) const;

    /// Returns the numberings with which every step of the log is on the board. Usually there is
    /// one. There are two if `base` is empty and the plain numbers could count from either 0 or 1.
    ///
    /// Names such as `r1c3` count from 1, unless some name contains a 0. If `base` is given, it
    /// applies to the plain numbers. It applies to the names only if the log has no plain numbers.
    static std::variant<std::vector<Numbering>, LogError>
    fitting(const Log& log, const Board& board, std::optional<Base> base);
};

} // namespace lowbit
