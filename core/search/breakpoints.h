#pragma once

#include "core/search/lines.h"
#include "core/search/step_filter.h"

#include <bitset>

namespace lowbit {

/// Where playing stops.
struct Breakpoints {
    std::bitset<phaseKeywords.size()> lines{}; ///< By Phase.
    CellSet cells{};                           ///< When one is filled or emptied.
    std::optional<std::size_t> depth{};        ///< When a placement reaches it.
    bool deadEnds = false;

    bool hasLine(Phase phase) const { return lines.test(static_cast<std::size_t>(phase)); }
    void toggleLine(Phase phase) { lines.flip(static_cast<std::size_t>(phase)); }

    /// The steps that have a line to stop at.
    StepFilter landmark() const;
    /// Whether to stop at this line of the moment's step.
    bool stopAt(const Moment& moment, Phase phase) const;

    friend bool operator==(const Breakpoints&, const Breakpoints&) = default;
};

} // namespace lowbit
