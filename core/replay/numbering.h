#pragma once

#include "core/replay/log.h"

namespace lowbit {

/// The number of the first row and the first column.
enum class Base : std::uint8_t { Zero, One };

/// How a log's numbers name cells.
struct Numbering {
    Base numbers = Base::One; ///< Also of indices.
    Base names = Base::One;

    /// None for a bare undo. The step must be on the board.
    std::optional<Cell> cellOf(const LoggedStep& step) const;

    /// The one or two that keep every step of the log on the board. A name such as `r1c3` counts
    /// from 1 unless the log shows otherwise, or `base` is given and names are all that it has.
    static std::variant<std::vector<Numbering>, LogError> fitting(const Log& log,
                                                                  std::optional<Base> base);
};

} // namespace lowbit
