#pragma once

#include "core/replay/log.h"

namespace lowbit {

/// Whether a log counts rows and columns from 0 or from 1.
enum class Base : std::uint8_t { Zero, One };

/// The rule that turns the numbers in a log into cells.
struct Numbering {
    Base numbers = Base::One; ///< The base of plain numbers such as `0 2`, and of cell indices.
    Base names = Base::One;   ///< The base of names such as `r1c3`.

    /// Returns the step's cell, or nothing for an undo that names no cell. The cell must be on the
    /// board under this numbering.
    std::optional<Cell> cellOf(const LoggedStep& step) const;

    /// Returns the numberings under which every step of the log is on the board. There are two if
    /// no `base` is given and the plain numbers fit both bases, and otherwise there is one.
    ///
    /// Names count from 1 unless a name contains a 0. A given `base` applies to the plain numbers,
    /// and applies to the names only if the log has no plain numbers.
    static std::variant<std::vector<Numbering>, LogError> fitting(const Log& log,
                                                                  std::optional<Base> base);
};

} // namespace lowbit
