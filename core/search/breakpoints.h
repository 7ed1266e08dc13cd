#pragma once

#include "core/search/lines.h"
#include "core/search/step_filter.h"

#include <bitset>

namespace lowbit {

/// The conditions under which playback pauses, like the breakpoints of a debugger.
struct Breakpoints {
    /// Pause at these lines of the listing. There is one bit for each line, as named in phase.h.
    std::bitset<phaseKeywords.size()> lines{};
    CellSet cells{};                    ///< Pause when one of these cells is filled or emptied.
    std::optional<std::size_t> depth{}; ///< Pause when a placement brings the search to this depth.
    bool deadEnds = false;              ///< Pause at every dead end.

    bool hasLine(Phase phase) const { return lines.test(static_cast<std::size_t>(phase)); }
    void toggleLine(Phase phase) { lines.flip(static_cast<std::size_t>(phase)); }

    /// Returns a filter that matches exactly the steps in which stopAt() is true for some line.
    StepFilter stepFilter() const;
    /// Returns whether playback must pause at the line `phase` of the listing, during the step that
    /// `moment` has just taken.
    bool stopAt(const Moment& moment, Phase phase) const;

    friend bool operator==(const Breakpoints&, const Breakpoints&) = default;
};

} // namespace lowbit
